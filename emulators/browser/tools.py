"""The browser's tools, as an agent is shown them. `hands` carries them out."""

from typing import Any

from attrs import frozen

from mock_services.kernel.records import object_schema


@frozen
class BrowserTool:
    action: str
    description: str
    schema: dict[str, Any]


def _tool(action: str, purpose: str, required: int, **parameters: tuple[str, str]) -> BrowserTool:
    return BrowserTool(action, purpose, object_schema(required, parameters))


_TARGET = ("string", "The element's ref from the page's text, such as e12, or its name")

TOOLS = (
    _tool(
        "navigate",
        "Open an address. Like the other browser tools, it returns the page as text.",
        1,
        url=("string", "The address"),
    ),
    _tool(
        "snapshot",
        "Read the whole page as text. A long page comes in parts, and the reply says where the next one starts.",
        0,
        offset=("integer", "The character to start at"),
    ),
    _tool("click", "Click a link, a button, a checkbox or any other element.", 1, target=_TARGET),
    _tool(
        "click_at",
        "Click a point of the screenshot.",
        2,
        x=("number", "Pixels from the left"),
        y=("number", "Pixels from the top"),
    ),
    _tool(
        "type",
        "Replace the text of a field. A date is YYYY-MM-DD, and a time HH:MM.",
        2,
        target=_TARGET,
        text=("string", "The text"),
        submit=("boolean", "Press Enter afterwards"),
    ),
    _tool("select", "Choose from a drop-down list.", 2, target=_TARGET, option=("string", "The option's text")),
    _tool(
        "upload",
        "Put a file in a file field.",
        2,
        target=_TARGET,
        path=("string", "A file of the person's in /workspace"),
    ),
    _tool("press", "Press a key.", 1, key=("string", "A character, or a key such as Enter, Tab, Escape or ArrowDown")),
    _tool("scroll", "Scroll the page.", 1, pixels=("integer", "How far down; a negative number is up")),
    _tool("back", "Go back to the page before.", 0),
    _tool(
        "switch_tab",
        "Bring a tab to the front. Replies list the tabs when there are several.",
        1,
        tab=("integer", "Its number"),
    ),
    _tool("screenshot", "See the screen as a picture.", 0),
)
