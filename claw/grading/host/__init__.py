"""What runs in the confined process that hosts foreign graders."""
