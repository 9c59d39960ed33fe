from mock_services.families.mail import mailbox

service = mailbox("stumail", "The person's mailbox at their school or university.", first_id="STUM-3001")
