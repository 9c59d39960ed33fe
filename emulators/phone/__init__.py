"""A simulated Android-style phone, and the driver that works it or a real one."""

APPS = ("contacts", "messages", "dialer", "calendar", "notes", "clock", "expenses", "habits", "mail", "shop")
SERVICE_PREFIX = "phone_"
SERVICES = tuple(SERVICE_PREFIX + name for name in APPS)
