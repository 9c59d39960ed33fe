"""Simulated lives, and the tasks that are made from them."""
