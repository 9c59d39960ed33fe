"""The API that Claw-Anything's grader.py files import: Claw-Eval's, with checks of state, rules and answer sheets.

Class, function and parameter names are fixed by those files. The package runs in the confined process.
"""
