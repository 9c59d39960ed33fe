"""A page as text, from Chromium's accessibility tree, with a ref on everything that can be operated."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from attrs import frozen

Node = dict[str, Any]

_CONTROLS = {
    *("button", "checkbox", "combobox", "link", "listbox", "menuitem", "menuitemcheckbox", "menuitemradio", "option"),
    *("radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem"),
    *("ColorWell", "Date", "DateTime", "DisclosureTriangle", "InputTime"),
}
_NAMES = {"Date": "date", "DateTime": "datetime", "DisclosureTriangle": "button", "InputTime": "time"}
_ONE_LINE = {"row": " | ", "cell": " ", "paragraph": " ", "heading": " ", "LabelText": " ", "listitem": " "}
_REGIONS = {"alert", "article", "dialog", "form", "group", "navigation", "radiogroup", "region", "status"}
_STATES = {"checked": "checked", "disabled": "disabled", "expanded": "expanded", "required": "required"}
_DEEPEST = 250


@frozen
class Control:
    ref: str
    role: str
    name: str
    node: int


def _text(node: Node, key: str) -> str:
    value = node.get(key, {}).get("value")
    return " ".join(str("" if value is None else value).encode(errors="replace").decode().split())


class Outline:
    def __init__(self, nodes: list[Node], frames: Mapping[int, list[Node]], ref_of: Callable[[int], str]) -> None:
        """`frames` are the trees inside iframes, by the iframe's node."""
        self._frames, self._ref_of = frames, ref_of
        self.controls: list[Control] = []
        self.text = "\n".join(self._tree(nodes, 0))

    def _tree(self, nodes: list[Node], depth: int) -> list[str]:
        return self._lines(nodes[0], {node["nodeId"]: node for node in nodes}, depth) if nodes else []

    def _lines(self, node: Node, tree: Mapping[str, Node], depth: int) -> list[str]:
        role, name = ("", "") if node.get("ignored") else (_text(node, "role"), _text(node, "name"))
        if depth > _DEEPEST or role in ("InlineTextBox", "ListMarker"):
            return []
        if role in ("StaticText", "image"):
            return [name if role == "StaticText" else f'image "{name}"'] if name else []
        states = {each["name"]: each["value"].get("value") for each in node.get("properties", ())}
        operable = role in _CONTROLS or (role == "generic" and states.get("focusable"))
        control = self._control(node, role, name, states) if operable and "backendDOMNodeId" in node else ""
        options = [_text(each, "name") for each in _below(node, tree, "option")] if role == "combobox" else []
        if control and role not in ("generic", "listbox") and (name or role != "link"):
            return [control + (f" options: {'; '.join(options)}" if options else "")]
        children = [tree[each] for each in node.get("childIds", ()) if each in tree]
        inner = [line for child in children for line in self._lines(child, tree, depth + 1)]
        inner = _without_labels(inner, name if role in _REGIONS else "")
        inner += self._tree(self._frames.get(node.get("backendDOMNodeId", 0), []), depth + 1)
        if control or (role in _REGIONS and name and inner):
            return [f"{control or f'{role} {name}'}:", *(f"  {line}" for line in inner)]
        if role in _ONE_LINE and inner and not any(line.startswith(" ") for line in inner):
            mark = "#" * int(states.get("level") or 1) + " " if role == "heading" else "- " * (role == "listitem")
            return [mark + _ONE_LINE[role].join(inner)]
        return inner or ["-"] * (role == "cell")

    def _control(self, node: Node, role: str, name: str, states: dict[str, Any]) -> str:
        role = "textbox" if role == "generic" and states.get("editable") else _NAMES.get(role, role)
        number = node["backendDOMNodeId"]
        self.controls.append(each := Control(self._ref_of(number), role, name, number))
        value = f' = "{text}"' if (text := _text(node, "value")) else ""
        notes = "".join(f" ({word})" for state, word in _STATES.items() if states.get(state) in (True, "true"))
        return f'[{each.ref}] {role} "{name}"{value}{notes}'

    def named(self, target: str) -> list[Control]:
        """The control with that ref, or else those with that name, or else those with it in their name."""
        wanted = " ".join(target.split()).casefold()
        return (
            [each for each in self.controls if each.ref == wanted.strip("[]@")]
            or [each for each in self.controls if each.name.casefold() == wanted]
            or [each for each in self.controls if wanted and wanted in each.name.casefold()]
        )


def _without_labels(lines: list[str], heading: str) -> list[str]:
    """A label's text is already the name of the control beside it."""
    names = ["", *(line.split('"')[1] if line.startswith("[e") and '"' in line else "" for line in lines), ""]
    return [line for n, line in enumerate(lines) if line not in (heading, names[n], names[n + 2])]


def _below(node: Node, tree: Mapping[str, Node], role: str) -> Iterator[Node]:
    for child in (tree[each] for each in node.get("childIds", ()) if each in tree):
        yield from [child] if _text(child, "role") == role else _below(child, tree, role)
