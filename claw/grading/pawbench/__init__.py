"""The rule of PawBench, PinchBench and QwenClawBench."""
