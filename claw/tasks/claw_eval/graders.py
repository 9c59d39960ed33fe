"""What a task's grader.py needs, worked out from its text. Graders are untrusted, so nothing here executes one.

Patterns are used instead of `ast` because every task is scanned at every start, and parsing takes several times longer.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from claw.tasks.sources import Sources

_ORACLE = "fixtures/oracle.json"

# A comment or a string. Closing quotes are optional so that a broken file is still scanned only once.
_PROSE = "|".join(
    [r"\#.*"]
    + [rf"{q * 3}(?:[^{q}\\]++|\\[\s\S]|{q}(?!{q * 2}))*+(?:{q * 3})?" for q in "\"'"]
    + [rf"{q}(?:[^{q}\\\n]++|\\[\s\S])*+{q}?" for q in "\"'"]
)
_ARGUMENTS = r"\((?:[^()]++|\([^()]*+\))*+\)"

_PEER_CALL_OR_PROSE = re.compile(rf"load_peer_grader\s*(\([^()]*+\)?)|{_PROSE}")
_QUOTED_ARGUMENT = re.compile(r"""\(\s*(?:task_id\s*=\s*)?(["'])([^"']*)\1[\s,]*\)""")
_FOLDER_NAME = re.compile(r"(?!\.\.?\Z)[^/\\\x00-\x1f]+")

_PROSE_BUT_JUDGE_KEY = re.compile(rf"""(?=["'#])(?:["'](judge)["']|{_PROSE})""")  # kwargs["judge"] is a use
_HANDING_ON = re.compile(rf"(?:def\s+\w+|\.grade)\s*{_ARGUMENTS}")
_JUDGE = re.compile(r"\bjudge\b")
_JUDGING_BASES = ("DynamicWebpageGrader", "ImageReproductionGrader", "UserAgentClarifyGraderBase")


def grader_files(folder: Path) -> dict[str, Path]:
    """The files needed to grade the task in `folder`, by their path under the tasks root, its own grader first.

    A grader that is absent is listed all the same, for the caller to report.
    """
    files: dict[str, Path] = {}
    pending = [folder.name]
    while pending:
        if (key := f"{pending.pop()}/grader.py") not in files:
            files[key] = folder.parent / key
            pending += _peers(files[key])
    if (folder / _ORACLE).is_file():
        files[f"{folder.name}/{_ORACLE}"] = folder / _ORACLE
    return files


def grader_texts(sources: Sources) -> dict[str, str]:
    """What those files hold, for the task of `sources`."""
    folder = sources.file.parent
    try:
        named = grader_files(folder)
    except ValueError as error:
        raise sources.error("grader.py", str(error)) from None
    return {name: sources.text(sources.inside(path, folder.parent, "grader.py")) for name, path in named.items()}


def needs_judge(sources: Iterable[str]) -> bool:
    """Whether grading can call the judge, given the text of a task's grader and of its peers, in any order."""
    graders = [_PROSE_BUT_JUDGE_KEY.sub(r"\1", source) for source in sources]
    heirs = [code for code in graders if "load_peer_grader(" in code]
    # In a single line of descent, nothing of the first ancestor's runs once an heir has replaced `grade`.
    if all(code.count("load_peer_grader(") == 1 for code in heirs) and any(map(_replaces_grade, heirs)):
        graders = heirs
    return any(map(_uses_judge, graders))


def _peers(grader: Path) -> list[str]:
    source = grader.read_text(encoding="utf-8", errors="replace") if grader.is_file() else ""
    if "load_peer_grader" not in source:
        return []
    names = []
    for arguments in filter(None, _PEER_CALL_OR_PROSE.findall(source)):
        quoted = _QUOTED_ARGUMENT.fullmatch(arguments)
        if not (quoted and _FOLDER_NAME.fullmatch(quoted[2])):
            raise ValueError(
                f"{grader}: load_peer_grader{arguments} does not name a folder beside this task's; "
                "give it a plain folder name in quotes"
            )
        names.append(quoted[2])
    return names


def _replaces_grade(code: str) -> bool:
    return "def grade(" in code and ".grade(" not in code


def _uses_judge(code: str) -> bool:
    if any(base in code for base in _JUDGING_BASES) and not _replaces_grade(code):
        return True
    # To take the judge as a parameter, or to pass it to the parent's `grade`, is not yet to use it.
    return bool(_JUDGE.search(_HANDING_ON.sub("", code)))
