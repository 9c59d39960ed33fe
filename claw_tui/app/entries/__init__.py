"""Traces, grades and tasks as the entries of an outline."""
