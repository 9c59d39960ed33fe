"""Planning, running, storing and steering runs."""
