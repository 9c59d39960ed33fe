"""What a task's Automated Checks need, told from their source without running it.

Many catch a failed import or a missing program and score 0, so these needs must be known beforehand.
"""

import ast
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from attrs import frozen

from claw.tasks.pawbench.markdown import Code

_STARTERS = {"run", "call", "check_call", "check_output", "Popen"}
_RUNS_CODE = re.compile(
    r"\b(subprocess|importlib|runpy|pickle|pytest|sys\.path|os\.(system|popen))\b|(?<![.\w])(exec|eval|__import__)\("
)
_PYTHON = re.compile(r"python|sys\.executable")
_ALWAYS_THERE = {"python", "python3", "sh", "python:pip"}


@frozen
class Checks:
    code: Code
    programs: tuple[str, ...]
    """A Python package is python:NAME."""
    runs_code: bool
    """They may execute what the agent wrote."""


def _parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def _texts(nodes: list[ast.expr]) -> list[str]:
    return [each.value if isinstance(each, ast.Constant) and isinstance(each.value, str) else "" for each in nodes]


def _needs(tree: ast.AST) -> Iterator[str]:
    """Also those of a test file that is held in a string, and of `python -m NAME`."""
    for node in ast.walk(tree):
        match node:
            case ast.Name() | ast.Load():  # most nodes
                pass
            case ast.Import(names):
                yield from (f"python:{each.name}" for each in names)
            case ast.ImportFrom(str(module), level=0):
                yield f"python:{module}"
            case ast.Constant(str(text)) if "import " in text and "\n" in text.strip():
                with suppress(SyntaxError, ValueError):
                    yield from _needs(_parse(text))
            case ast.List([first, *rest]) if "-m" in _texts(rest) and _PYTHON.search(ast.unparse(first)):
                yield from (f"python:{name}" for flag, name in pairwise(_texts(rest)) if flag == "-m" and name)
            case ast.Call(ast.Attribute(attr=name), [ast.List([ast.Constant(str(program)), *_]), *_]):
                if name in _STARTERS and re.fullmatch(r"[\w.+-]+", program):
                    yield program


def examine(code: Code, in_workspace: Callable[[str], bool]) -> Checks:
    """`in_workspace` tells a module that the task provides or asks for. Raises ValueError if they cannot run at all."""
    try:
        tree = _parse(code.source)
    except SyntaxError as error:
        raise ValueError(f"are not valid Python (line {code.line + (error.lineno or 1) - 1}: {error.msg})") from None
    except (ValueError, RecursionError, MemoryError):
        raise ValueError(f"are not valid Python (from line {code.line})") from None
    if not re.search(r"^\s*(def grade\b|grade\s*=)", code.source, re.MULTILINE):
        raise ValueError("define no grade(transcript, workspace_path)")
    needs = set(_needs(tree))
    modules = {name.removeprefix("python:").partition(".")[0] for name in needs if name.startswith("python:")}
    programs = {name for name in needs if not name.startswith("python:")}
    programs |= {f"python:{name}" for name in modules - sys.stdlib_module_names if not in_workspace(name)}
    return Checks(code, tuple(sorted(programs - _ALWAYS_THERE)), bool(_RUNS_CODE.search(code.source)))
