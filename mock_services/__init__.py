"""Mock services: `kernel` runs them, `app` serves them, and every other module declares one."""
