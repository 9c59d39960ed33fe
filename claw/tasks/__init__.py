"""Task formats: how a folder of files becomes a task."""
