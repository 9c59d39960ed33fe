"""The tools behind an app's forms: they make, change and remove the records of one table, field for field."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from mock_services.kernel import Context, Day, Instant, Record, Service, Table, given


def _declare(
    service: Service,
    name: str,
    purpose: str,
    handler: Callable[..., Record],
    parameters: Mapping[str, Any],
    required: Sequence[str],
) -> None:
    """Give a handler that takes any arguments the signature from which its schema is read."""
    kinds = {key: str if kind in (Instant, Day) else kind for key, kind in parameters.items()}
    hints = {
        key: Annotated[kind if key in required else kind | None, f"Its {key.replace('_', ' ')}"]
        for key, kind in kinds.items()
    }
    keyword, empty = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    named = [inspect.Parameter(key, keyword, default=empty if key in required else None) for key in hints]
    signature = inspect.Signature([inspect.Parameter("ctx", inspect.Parameter.POSITIONAL_ONLY), *named])
    handler.__doc__, handler.__annotations__ = purpose, hints
    vars(handler)["__signature__"] = signature
    service.tool(f"/{name}", writes=name, name=name)(handler)


def editable(
    service: Service,
    table: Table,
    noun: str,
    *,
    required: Sequence[str],
    defaults: Record | None = None,
    tidy: Callable[[Record], Record] = lambda fields: fields,
) -> None:
    """Declares create_NOUN, update_NOUN and delete_NOUN. `tidy` may respell the given fields, or refuse them."""
    key = str(table.key)
    own = {name: kind for name, kind in table.fields.items() if name not in table.stamps}

    def stored(ctx: Context, arguments: Record, *stamps: str) -> Record:
        fields = tidy(given(**arguments))
        for name in fields:
            if own[name] is Instant:
                fields[name] = ctx.instant(fields[name]).isoformat(timespec="seconds")
            elif own[name] is Day:
                fields[name] = ctx.day(fields[name]).isoformat()
        return fields | {name: ctx.timestamp for name in stamps if name in table.stamps}

    def create(ctx: Context, /, **arguments: Any) -> Record:
        fields = (defaults or {}) | stored(ctx, arguments, "created_at", "updated_at")
        return {"status": "created", noun: ctx.insert(table, fields)}

    def update(ctx: Context, /, **arguments: Any) -> Record:
        row_id = arguments.pop(key)
        return {"status": "updated", noun: ctx.update(table, row_id, stored(ctx, arguments, "updated_at"))}

    def delete(ctx: Context, /, **arguments: Any) -> Record:
        return {"status": "deleted", noun: ctx.delete(table, arguments[key])}

    _declare(service, f"create_{noun}", f"Add one {noun}.", create, own, required)
    _declare(
        service, f"update_{noun}", f"Change one {noun}. What you leave out stays.", update, {key: str, **own}, [key]
    )
    _declare(service, f"delete_{noun}", f"Remove one {noun} for good.", delete, {key: str}, [key])
