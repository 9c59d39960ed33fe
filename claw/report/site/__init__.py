"""A report as a static site, which opens from disk."""
