"""As much of a shell as GUI agents use: quoting, `;`, `&&`, `||`, pipes and `>`. It expands nothing."""

import re
import shlex
from collections.abc import Iterator

from emulators.phone.adb.commands import COMMANDS, Failure, Invocation
from emulators.phone.handset import Handset

MOST_COMMANDS = 16
MOST_CHARACTERS = 64 * 1024
_TOKEN = re.compile(
    r"""(&&|\|\||[;|\n]|2>&1|2?>)|((?:[^\s;|&>'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*+")++)|[ \t\r]+|(.)""", re.DOTALL
)
_JOINTS = ("&&", "||", ";", "|", "\n")


def _commands(line: str) -> Iterator[tuple[str, list[str], dict[str, str]]]:
    """Each with the joint before it, its words and its redirections. Raises ValueError."""
    joint, words, redirections, pending = ";", list[str](), dict[str, str](), ""
    for operator, word, stray in _TOKEN.findall(line + ";"):
        if stray:
            raise ValueError(f"unexpected {stray!r}")
        if operator in _JOINTS:
            if words:
                yield joint, words, redirections
            joint, words, redirections = operator, [], {}
        elif operator:
            redirections[operator], pending = "", operator * (operator != "2>&1")
        elif word and pending:
            redirections[pending], pending = "".join(shlex.split(word)), ""
        elif word:
            words.append("".join(shlex.split(word)))


class Shell:
    def __init__(self, phone: Handset) -> None:
        self._phone = phone
        self.files: dict[str, bytes] = {}
        """What commands have written. The phone has no other files."""

    def _one(self, words: list[str], redirections: dict[str, str], given: bytes) -> tuple[bytes, bytes, int]:
        name = words[0].removeprefix("/system/bin/")
        if name not in COMMANDS:
            output, errors, code = b"", f"/system/bin/sh: {name}: inaccessible or not found\n".encode(), 127
        else:
            invocation = Invocation(self._phone, self.files, words[1:], given)
            try:
                result = COMMANDS[name](invocation)
                output, errors, code = result if isinstance(result, bytes) else result.encode(), b"", 0
                if ">" in redirections:
                    output = invocation.write(redirections[">"], output)
            except Failure as failure:
                output, errors, code = b"", f"{failure}\n".encode() * bool(str(failure)), 1
        if "2>&1" in redirections:
            return output + errors * (">" not in redirections), b"", code
        return output, errors * ("2>" not in redirections), code

    def run(self, line: str) -> tuple[bytes, bytes, int]:
        """The output, the errors and the exit code."""
        try:
            commands = list(_commands(line)) if len(line) <= MOST_CHARACTERS else []
        except ValueError as error:
            return b"", f"/system/bin/sh: syntax error: {error}\n".encode(), 2
        if not 0 < len(commands) <= MOST_COMMANDS:
            limits = f"1 to {MOST_COMMANDS} commands, of at most {MOST_CHARACTERS:,} characters"
            return b"", f"This phone has no interactive shell. Give {limits}.\n".encode(), 2
        outputs, errors, code, skipping = list[bytes](), b"", 0, False
        for joint, words, redirections in commands:
            skipping = skipping if joint == "|" else (joint, bool(code)) in (("&&", True), ("||", False))
            if not skipping:
                output, complaint, code = self._one(
                    words, redirections, outputs.pop() if joint == "|" and outputs else b""
                )
                outputs.append(output)
                errors += complaint
        return b"".join(outputs), errors, code
