"""A real Chromium for each trial, with a recorder that sees every request before it leaves."""
