"""A handler's parameters, as a validator of requests and as the JSON Schema that a model is shown."""

import inspect
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, Field, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from mock_services.kernel.records import InvalidArguments, Record

# Every JSON reader keeps whole numbers up to this size exact.
_LARGEST_INT = 2**53


class _PlainSchema(GenerateJsonSchema):
    """No titles and no unions: they cost tokens, and some servers reject `anyOf`."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def union_schema(self, schema: core_schema.UnionSchema) -> JsonSchemaValue:
        """Only the first choice is shown. The others are what a tool also puts up with."""
        first = schema["choices"][0]
        return self.generate_inner(first[0] if isinstance(first, tuple) else first)

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)


def _field(hint: Any, default: Any) -> tuple[Any, Any]:
    """In `Annotated[type, ...]`, text is the description and a `range` bounds a number."""
    kind, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    settings: dict[str, Any] = {}
    for note in notes:
        settings |= {"ge": note.start, "le": note.stop - 1} if isinstance(note, range) else {"description": note}
    return kind, Field(... if default is inspect.Parameter.empty else default, **settings)


class Arguments:
    def __init__(self, name: str, handler: Callable[..., Record]) -> None:
        hints = get_type_hints(handler, include_extras=True)
        _context, *parameters = inspect.signature(handler).parameters.values()
        fields: dict[str, Any] = {
            each.name: _field(hints[each.name], each.default) for each in parameters if each.kind != each.VAR_KEYWORD
        }
        takes_any = len(fields) < len(parameters)
        config = ConfigDict(extra="allow" if takes_any else "ignore", allow_inf_nan=False)
        self._model = create_model(name, __config__=config, **fields)

    @cached_property
    def schema(self) -> Record:
        schema = self._model.model_json_schema(schema_generator=_PlainSchema)
        return {"type": "object", "properties": schema["properties"], "required": schema.get("required", [])}

    def validate(self, arguments: object) -> Record:
        """The request with its defaults filled in. Raises InvalidArguments, whose reply has FastAPI's shape."""
        try:
            valid = self._model.model_validate(arguments)
        except ValidationError as error:
            raise InvalidArguments(
                [_problem(each["type"], each["loc"], each["msg"], each["input"]) for each in error.errors()]
            ) from None
        request: Record = vars(valid) | (valid.model_extra or {})
        for name, value in request.items():
            if type(value) is int and abs(value) > _LARGEST_INT:
                raise InvalidArguments([_problem("int_parsing_size", (name,), "Input is too large", str(value))])
        return request


def _problem(kind: str, location: tuple[int | str, ...], message: str, value: object) -> Record:
    return {"type": kind, "loc": ["body", *location], "msg": message, "input": value}
