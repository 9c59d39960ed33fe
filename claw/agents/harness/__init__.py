"""Agents that are programs of their own. Each runs in the sandbox, and reaches its model and tools through us."""
