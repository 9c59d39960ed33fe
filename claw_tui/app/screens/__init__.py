"""One screen a file. `claw_tui.app.sections` lists those that have a tab."""
