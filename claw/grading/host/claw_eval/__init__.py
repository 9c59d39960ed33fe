"""The API that Claw-Eval's grader.py files import, so that they run unchanged.

Module, class and parameter names are fixed by those files. The package runs in the confined process, so it uses
only the standard library and relative imports.
"""
