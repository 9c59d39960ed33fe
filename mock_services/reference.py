"""The reference page of the services, rendered from their declarations."""

import json
from collections.abc import Iterable, Iterator, Sequence

from mock_services import catalog
from mock_services.kernel.declaration import Service, Table, Tool, kind_name
from mock_services.kernel.records import Record

_INTRODUCTION = """\
# Services

<!-- Generated. Change the declarations, then run: python -m mock_services.reference > docs/services.md -->

A service holds **tables** of records and offers **tools**. A tool is called by its name, or by a POST of its
arguments to its route. A record may hold more fields than are listed here, and may lack any but its id.

- A tool that writes changes a table, and each successful call joins an **audit list**. Other tools change nothing.
- A request that a service declines, such as one for an unknown id, gets status 200 and `{"error": ...}`, and changes
  nothing. Only `documents` answers those with 404 or 400. Arguments that do not fit get 422.
- An argument that a tool does not have is ignored, and the reply's `notice` names it.
- Days, and times without an offset, are in the world's time zone.
- In a list, `total` counts every match, also those beyond `max_results`.
- A ranked search puts the records with all the words of the query first, then those with some. Where a reply has
  `with_all_words`, that counts the first group. `2610` finds `2,610`.
- Some tables keep a record out of sight until the world's clock reaches its time. Claw-Eval's worlds hide nothing.
- Filters ignore letter case, and `all` filters nothing. A filter on free wording (a tag, a category, a source) matches
  by words. It is set aside if no record has those words, as is any filter on a field that no record has. The reply
  then has a `notice` that says so."""


def _grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _table(table: Table) -> Iterator[str]:
    yield f"### Table `{table.name}`"
    rows = [(f"`{table.key}`", "text, the record's id")] if table.key else []
    for name, kind in table.fields.items():
        rows.append((f"`{name}`", kind_name(kind) + (", set by the service" if name in table.stamps else "")))
    if spread := table.open_fields:
        rows.append((f"`{spread.example}` and the like", f"a value; replies gather these in `{spread.shown_as}`"))
    yield _grid(("Field", "Holds"), rows)
    if table.appears:
        yield f"A record is out of sight until its `{table.appears}`."


def _type(schema: Record) -> str:
    if "enum" in schema:
        return " or ".join(f"`{choice}`" for choice in schema["enum"])
    return f"array of {_type(schema['items'])}" if "items" in schema else str(schema.get("type", "any"))


def _tool(tool: Tool) -> Iterator[str]:
    yield f"### Tool `{tool.name}`"
    yield tool.description
    yield f"`POST {tool.route}`. " + (f"Writes; audit list `{tool.audit_list}`." if tool.writes else "Only reads.")
    schema = tool.arguments.schema
    rows = []
    for name, argument in schema["properties"].items():
        default = f"`{json.dumps(argument['default'])}`" if "default" in argument else "optional"
        default = "required" if name in schema["required"] else default
        rows.append((f"`{name}`", _type(argument), default, argument.get("description", "")))
    if rows:
        yield _grid(("Argument", "Type", "Default", "Meaning"), rows)


def _service(service: Service) -> Iterator[str]:
    yield f"## {service.name}"
    yield service.summary
    for alias, name in service.audit_aliases.items():
        yield f"The audit repeats the list `{name}` as `{alias}`."
    for table in service.tables.values():
        yield from _table(table)
    for tool in service.tools.values():
        yield from _tool(tool)


def page() -> str:
    """The text of docs/services.md."""
    services = [catalog.service(name) for name in catalog.names()]
    contents = _grid(("Service", "What it is"), ((f"[{each.name}](#{each.name})", each.summary) for each in services))
    return "\n\n".join([_INTRODUCTION, contents, *(block for each in services for block in _service(each))]) + "\n"


if __name__ == "__main__":
    print(page(), end="")
