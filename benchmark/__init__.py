"""The shipped suites and the worlds that they share, as data."""
