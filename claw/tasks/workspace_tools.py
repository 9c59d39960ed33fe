"""The shell and file tools, as an agent is shown them. `claw.sandbox.guest` carries them out."""

from typing import Any

from claw.tasks.task import WORKSPACE_ROUTE, TaskTool


def _tool(name: str, purpose: str, required: int, **parameters: tuple[str, str]) -> TaskTool:
    """The first `required` parameters are required."""
    properties: dict[str, Any] = {key: {"type": kind, "description": text} for key, (kind, text) in parameters.items()}
    schema = {"type": "object", "properties": properties, "required": list(parameters)[:required]}
    return TaskTool(name, purpose, schema, WORKSPACE_ROUTE + name)


_FILE = ("string", "A path inside /workspace")
_FOLDER = ("string", "Where to look; all of /workspace by default")

SHELL = _tool(
    "Bash",
    "Run a shell command in /workspace. There is no internet. Files persist between commands; variables do not.",
    1,
    command=("string", "The command"),
    timeout=("integer", "Milliseconds until it is stopped; 30000 by default"),
)

FILE_TOOLS = (
    _tool(
        "Read",
        "Read a text file. A long file comes in pages, and the reply says where the next one starts.",
        1,
        file_path=_FILE,
        offset=("integer", "The first line to read, counting from 1"),
        limit=("integer", "How many lines to read"),
    ),
    _tool("Write", "Create or replace a text file.", 2, file_path=_FILE, content=("string", "The whole text")),
    _tool(
        "Edit",
        "Replace an exact piece of text in a file.",
        3,
        file_path=_FILE,
        old_string=("string", "The text to replace; it must occur once, unless replace_all is set"),
        new_string=("string", "What to put there"),
        replace_all=("boolean", "Replace every occurrence"),
    ),
    _tool("Glob", "List files by name.", 1, pattern=("string", "Such as **/*.csv"), path=_FOLDER),
    _tool(
        "Grep",
        "Search the lines of files.",
        1,
        pattern=("string", "A regular expression"),
        path=_FOLDER,
        glob=("string", "Search only files named like this, such as *.md"),
        case_insensitive=("boolean", "Ignore letter case"),
        output_mode=("string", "content (the default), files_with_matches or count"),
        context_lines=("integer", "Lines to show around each match"),
        head_limit=("integer", "The most lines to return; 200 by default"),
    ),
)
