import math
from typing import Any

from mock_services.kernel import Context, Record, Refusal, Service

service = Service("answer", "Takes the facts that a task asks for as typed values, so that no prose is searched.")

questions = service.table("questions", {"type": str, "description": str, "choices": list[str]}, key="name")
answers = service.table("answers", {}, key="name", harmless=True)

SCHEMAS: dict[str, Record] = {
    "text": {"type": "string"},
    "number": {"type": "number"},
    "boolean": {"type": "boolean"},
    "date": {"type": "string", "format": "date"},
    "time": {"type": "string", "format": "date-time"},
    "list": {"type": "array", "items": {"type": "string"}},
}


def schema_of(asked: list[Record]) -> Record:
    """The arguments of `submit` in a task that asks these questions."""
    properties = {}
    for question in asked:
        schema = SCHEMAS[question["type"]] | {"description": question["description"]}
        if choices := question.get("choices"):
            schema |= {"items": {"type": "string", "enum": choices}} if "items" in schema else {"enum": choices}
        properties[question["name"]] = schema
    return {"type": "object", "properties": properties, "required": list(properties)}


def _typed(ctx: Context, question: Record, value: Any) -> Any:
    kind = question.get("type") or "text"
    match kind, value:
        case "text", str() | int() | float():
            return _chosen(question, str(value))
        case "list", list() if all(isinstance(item, str | int | float) for item in value):
            return [_chosen(question, str(item)) for item in value]
        case "number", str() | int() | float() if not isinstance(value, bool):
            try:
                if math.isfinite(number := float(value)):
                    return number if isinstance(value, str) else value
            except ValueError:
                pass
        case "boolean", bool() | "true" | "false":
            return value in (True, "true")
        case "date", str():
            return ctx.day(value).isoformat()
        case "time", str():
            return ctx.instant(value).isoformat()
    raise Refusal(f"{question['name']} must be a plain {kind} value, not {value!r}")


def _chosen(question: Record, text: str) -> str:
    choices: list[str] = question.get("choices") or [text]
    for choice in choices:
        if choice.casefold().strip() == text.casefold().strip():
            return choice
    raise Refusal(f"{question['name']} takes only: {', '.join(choices)}")


@service.tool("/submit", writes="submissions")
def submit(ctx: Context, **values: Any) -> Record:
    """Hand in the facts that were asked for. Call it before your closing message; a later call replaces this one."""
    if missing := [question["name"] for question in ctx.all(questions) if values.get(question["name"]) is None]:
        raise Refusal(f"Nothing was recorded, because these are missing: {', '.join(missing)}")
    typed = {question["name"]: _typed(ctx, question, values[question["name"]]) for question in ctx.all(questions)}
    for name, value in typed.items():
        ctx.insert(answers, {"value": value}, row_id=name)
    ctx.audit_entry = typed
    return {"status": "recorded", "answer": typed}
