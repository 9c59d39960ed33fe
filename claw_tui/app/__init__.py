"""The terminal UI. It knows runs only through `claw.runs.controller.Controller`."""
