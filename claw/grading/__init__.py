"""Grading: checks, the judge and score rules."""
