"""The core of Claw-Anything: tasks, agents, sandboxes, grading and runs."""
