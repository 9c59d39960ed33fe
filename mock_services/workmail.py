from mock_services.families.mail import mailbox

service = mailbox("workmail", "The person's mailbox at work, apart from their own mail.", first_id="WMSG-5001")
