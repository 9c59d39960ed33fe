"""The shell and file tools, as an agent is shown them. `claw.sandbox.guest` carries them out."""

from claw.tasks.task import WORKSPACE_ROUTE, TaskTool
from mock_services.kernel.records import object_schema


def _tool(name: str, purpose: str, required: int, **parameters: tuple[str, str]) -> TaskTool:
    return TaskTool(name, purpose, object_schema(required, parameters), WORKSPACE_ROUTE + name)


def _widened(tool: TaskTool, more: str, **parameters: tuple[str, str]) -> TaskTool:
    properties = tool.schema["properties"] | object_schema(0, parameters)["properties"]
    return TaskTool(tool.name, tool.description + more, tool.schema | {"properties": properties}, tool.route)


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

_READ, _WRITE, _EDIT, _GLOB, _GREP = FILE_TOOLS
_PAGES = ("string", "Of a PDF, such as 3 or 1-4,9; the first 8 by default")

MEDIA_SANDBOX = (
    SHELL,
    _widened(_READ, " An image or a PDF is shown to you.", pages=_PAGES),
    _WRITE,
    _EDIT,
    _GLOB,
    _widened(
        _GREP,
        "",
        before_context=("integer", "Lines to show before each match"),
        after_context=("integer", "Lines to show after each match"),
        multiline=("boolean", "Let a match span lines"),
    ),
    _tool(
        "BrowserScreenshot",
        "See a page as a browser draws it, at 1080x720. Several frames show how it moves. It has no internet.",
        1,
        url=("string", "Such as file:///workspace/page.html"),
        wait_seconds=("number", "The time over which the frames are taken; 2 by default"),
        frame_count=("integer", "4 by default, and up to 16"),
    ),
    _tool(
        "ReadMedia",
        "See an image, frames of a video or pages of a PDF. Where fps would give more than max_frames, the frames are "
        "spread evenly from start_time to end_time.",
        1,
        path=_FILE,
        media_type=("string", "auto (the default), image, video or pdf"),
        max_frames=("integer", "8 by default, and up to 64"),
        fps=("number", "Frames for each second of video; 1 by default"),
        start_time=("number", "In seconds"),
        end_time=("number", "In seconds; the video's end by default"),
        screen_size=("string", "The largest size for each picture, such as 1920x1080"),
        pages=_PAGES,
    ),
    _tool("Download", "Get a file's bytes, as base64.", 1, path=_FILE, max_bytes=("integer", "Refuse a larger file")),
)
"""The nine tools of Claw-Eval's sandbox. Reading media takes ffmpeg or Poppler there, and a screenshot Chromium."""
