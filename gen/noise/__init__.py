"""Noise and routines, in modules by the part of life that they belong to."""
