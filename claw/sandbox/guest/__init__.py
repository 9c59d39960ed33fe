"""What runs inside a sandbox. It may use the standard library alone."""
