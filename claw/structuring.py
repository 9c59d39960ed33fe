"""Turning what a person wrote into typed objects, with errors that name the file and the field."""

import math
from collections.abc import Callable, Iterator
from types import UnionType
from typing import Any, ClassVar, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn

from claw.errors import InputError, unknown

T = TypeVar("T")

converter = cattrs.Converter(forbid_extra_keys=True)

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class OpenToOtherKeys:
    """A part of another suite's file, whose keys that we do not use are no error."""

    ignores_unknown_keys: ClassVar[bool] = True


class FieldError(ValueError):
    """A problem with a field below the one being read."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(problem)
        self.field = field


def about(description: str, *, default: Any = attrs.NOTHING, least: float | None = None, **settings: Any) -> Any:
    """A field of a user's file, with the description that its JSON Schema shows."""

    def at_least(_owner: object, field: "attrs.Attribute[Any]", value: float | None) -> None:
        if least is not None and value is not None and value < least:
            raise FieldError(field.name, f"must be at least {least}, not {value}")

    return attrs.field(default=default, validator=at_least, metadata={"about": description}, **settings)


def key_of(field: "attrs.Attribute[Any]") -> str:
    """The field's name in a file: `with_` is written `with`."""
    return field.name.removesuffix("_")


def _describe(value: object) -> str:
    names: dict[type, str] = {dict: "a mapping", list: "a list", type(None): "nothing"}
    return names.get(type(value)) or repr(value)


def _text(value: object, _: object) -> str:
    if type(value) not in (str, int, float):
        raise ValueError(f"must be text, not {_describe(value)}")
    return str(value)


def _switch(value: object, _: object) -> bool:
    if str(value).lower() not in _SWITCHES:
        raise ValueError(f"must be true or false, not {_describe(value)}")
    return _SWITCHES[str(value).lower()]


def _number(value: object, kind: type[float]) -> float:
    try:
        number = float(str(value))
        if math.isfinite(number) and (kind is float or number.is_integer()):
            return kind(number)
    except ValueError:
        pass
    raise ValueError(f"must be a {'whole ' if kind is int else ''}number, not {_describe(value)}")


def _choice(value: object, kind: object) -> object:
    if value not in get_args(kind):
        raise ValueError(unknown("value", str(value), map(str, get_args(kind))))
    return value


def _sequence(kind: Any) -> Callable[[object, Any], Any]:
    each = cattrs.cols.homogenous_tuple_structure_factory(kind, converter)
    # One value where a list is wanted is a list of one, never its letters.
    return lambda value, _: each(value if isinstance(value, list) else [] if value is None else [value], kind)


def _mapping_only(hook: Callable[[Any, Any], Any]) -> Callable[[object, Any], Any]:
    def checked(value: object, kind: Any) -> Any:
        if not isinstance(value, dict | None):
            raise ValueError(f"must be a mapping of names to values, not {_describe(value)}")
        return hook(value or {}, kind)

    return checked


def _instance(kind: Any) -> Callable[[object, Any], Any]:
    fields = attrs.fields(attrs.resolve_types(kind))
    renames: dict[str, Any] = {each.name: cattrs.override(rename=key_of(each)) for each in fields}
    lenient = getattr(kind, "ignores_unknown_keys", False)
    hook = make_dict_structure_fn(kind, converter, _cattrs_forbid_extra_keys=not lenient, **renames)
    # A key that is left empty has its default, unless null is a value of its own there.
    defaulted = {key_of(each) for each in fields if each.default is not attrs.NOTHING and not _takes_null(each.type)}
    return _mapping_only(lambda value, _: hook({k: v for k, v in value.items() if v is not None or k not in defaulted}))


def _takes_null(kind: object) -> bool:
    return kind is Any or (get_origin(kind) is UnionType and type(None) in get_args(kind))


def _made_from(origin: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) is origin


converter.register_structure_hook(str, _text)
converter.register_structure_hook(bool, _switch)
converter.register_structure_hook(int, _number)
converter.register_structure_hook(float, _number)
converter.register_structure_hook_func(_made_from(Literal), _choice)
converter.register_structure_hook_factory(_made_from(tuple), _sequence)
converter.register_structure_hook_factory(
    _made_from(dict),
    lambda kind: _mapping_only(cattrs.cols.mapping_structure_factory(kind, converter)),
)
converter.register_structure_hook_factory(attrs.has, _instance)


def _problems(error: BaseException, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(error, cattrs.ClassValidationError | cattrs.IterableValidationError):
        noted, plain = error.group_exceptions()
        for inner, note in noted:
            step = note.name.removesuffix("_") if isinstance(note, cattrs.AttributeValidationNote) else note.index
            yield from _problems(inner, f"{path}[{step}]" if isinstance(step, int) else f"{path}.{step}")
        for inner in plain:
            yield from _problems(inner, path)
    elif isinstance(error, cattrs.ForbiddenExtraKeysError):
        for name in sorted(error.extra_fields):
            yield f"{path}.{name}", unknown("field", name, map(key_of, attrs.fields(error.cl)))
    elif isinstance(error, FieldError):
        yield f"{path}.{error.field}", str(error)
    else:
        yield path, "is required" if isinstance(error, KeyError) else str(error)


def structure(data: object, kind: type[T], file: object) -> T:
    try:
        return converter.structure(data, kind)
    except (cattrs.BaseValidationError, ValueError) as error:
        lines = [": ".join(filter(None, [str(file), at.lstrip("."), problem])) for at, problem in _problems(error, "")]
        raise InputError("\n".join(lines[:10])) from None
