"""Tasks in the Claw-Anything format."""
