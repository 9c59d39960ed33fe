"""Real Android in place of the built-in phone."""
