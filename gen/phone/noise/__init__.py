"""What is ordinary on a phone. It writes only into the phone, through `Apps`."""
