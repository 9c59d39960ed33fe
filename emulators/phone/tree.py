"""The accessibility tree: as uiautomator's XML, and as lines for a model that reads only text."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from attrs import frozen

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""

_FLAGS = ("checkable", "checked", "clickable", "focused", "scrollable", "long_clickable", "selected")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ROLES = {"EditText": "Field", "Switch": "Switch", "CheckBox": "Checkbox", "RadioButton": "Option"}


@frozen
class Node:
    kind: str
    """Its Android class."""
    box: Box
    text: str = ""
    description: str = ""
    package: str = ""
    resource_id: str = ""
    children: tuple["Node", ...] = ()
    checkable: bool = False
    checked: bool = False
    clickable: bool = False
    focused: bool = False
    scrollable: bool = False
    long_clickable: bool = False
    selected: bool = False


def _element(node: Node, index: int) -> ElementTree.Element:
    left, top, right, bottom = node.box
    words = {"text": node.text, "resource-id": node.resource_id, "class": node.kind, "package": node.package}
    flags = {name.replace("_", "-"): getattr(node, name) for name in _FLAGS}
    flags |= {"enabled": True, "focusable": node.clickable, "password": False}
    element = ElementTree.Element("node", index=str(index))
    element.attrib |= {
        key: _NOT_XML.sub(".", text) for key, text in (words | {"content-desc": node.description}).items()
    }
    element.attrib |= {name: str(value).lower() for name, value in flags.items()}
    element.set("bounds", f"[{left},{top}][{right},{bottom}]")
    element.extend([_element(child, place) for place, child in enumerate(node.children)])
    return element


def as_xml(root: Node) -> bytes:
    hierarchy = ElementTree.Element("hierarchy", rotation="0")
    hierarchy.append(_element(root, 0))
    declaration = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
    return (declaration + ElementTree.tostring(hierarchy, encoding="unicode")).encode()


def _node(element: ElementTree.Element) -> Node:
    left, top, right, bottom = map(int, re.findall(r"-?\d+", element.get("bounds", "0 0 0 0")))
    words = (element.get(name, "") for name in ("text", "content-desc", "package", "resource-id"))
    text, description, package, resource_id = words
    flags = {name: element.get(name.replace("_", "-")) == "true" for name in _FLAGS}
    box, children = (left, top, right, bottom), tuple(map(_node, element))
    return Node(element.get("class", ""), box, text, description, package, resource_id, children, **flags)


def from_xml(dump: bytes) -> Node:
    """Raises ValueError."""
    try:
        return _node(ElementTree.fromstring(dump)[0])
    except (ElementTree.ParseError, IndexError) as error:
        raise ValueError(f"it is not a dump of uiautomator: {error}") from None


@frozen
class Element:
    """Something that can be read or touched. What can be touched takes in the words inside it."""

    node: Node
    labels: tuple[str, ...]

    @property
    def centre(self) -> tuple[int, int]:
        left, top, right, bottom = self.node.box
        return (left + right) // 2, (top + bottom) // 2

    @property
    def line(self) -> str:
        node = self.node
        if node.scrollable:
            return f"List {node.description}".strip() + " from y={1} to y={3}".format(*node.box)
        role = _ROLES.get(node.kind.rpartition(".")[2], "Button" if node.clickable else "Text")
        states = [
            ("on" if node.checked else "off") * node.checkable,
            "selected" * node.selected,
            "focused" * node.focused,
        ]
        state = f" ({', '.join(filter(None, states))})" if any(states) else ""
        return f"{role}{state} at {self.centre[0]},{self.centre[1]}: {' | '.join(self.labels)}"


def _own(node: Node) -> list[str]:
    return list(dict.fromkeys(filter(None, [node.description, node.text])))


def _gathered(node: Node, apart: list[Node]) -> Iterator[str]:
    yield from _own(node)
    for child in node.children:
        if child.clickable or child.scrollable:
            apart.append(child)
        else:
            yield from _gathered(child, apart)


def elements(node: Node) -> Iterator[Element]:
    """In reading order."""
    rest = list(node.children)
    if node.scrollable:
        yield Element(node, ())
    elif node.clickable or node.long_clickable:
        yield Element(node, tuple(_gathered(node, rest := [])))
    elif labels := _own(node):
        yield Element(node, tuple(labels))
    for child in rest:
        yield from elements(child)
