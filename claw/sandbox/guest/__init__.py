"""What runs inside a sandbox. It may use the standard library alone, so that any image with Python will do."""
