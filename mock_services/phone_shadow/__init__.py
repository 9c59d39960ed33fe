from mock_services.phone_shadow import expenses, habits, lookups, mail, messages, notes
from mock_services.phone_shadow.declaration import service

__all__ = ["expenses", "habits", "lookups", "mail", "messages", "notes", "service"]
