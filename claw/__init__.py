"""The core of Claw-Anything: tasks, agents, sandboxes, grading and runs."""

__version__ = "0.1.0"
