"""Trials in other tools' formats."""
