"""Tasks in the Claw-Eval format."""
