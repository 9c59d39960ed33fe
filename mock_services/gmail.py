from mock_services.families.mail import mailbox

service = mailbox("gmail", "The person's mail: the inbox, what they sent, and their drafts.", first_id="MSG-5001")
