"""Tasks that are one Markdown file: those of PawBench, PinchBench and QwenClawBench."""
