"""Our own task format."""
