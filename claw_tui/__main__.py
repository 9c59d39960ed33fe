from claw_tui.cli import main

main(prog_name="claw")
