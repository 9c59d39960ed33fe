"""Figures that derive from trial records."""
