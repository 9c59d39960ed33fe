"""The objects that a grader is given and returns."""
