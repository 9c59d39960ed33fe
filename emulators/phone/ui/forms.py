"""The form: the screen on which any record is made or changed."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from attrs import frozen

from emulators.phone.ui import blocks, controls, pickers
from emulators.phone.ui.context import Block, Command, Page, Screen, Ui
from mock_services.kernel.records import Record
from mock_services.phone_clock import DAYS

_NUMBER = re.compile(r"-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,4})?")


@frozen
class Field:
    name: str
    caption: str
    """In English."""
    kind: Literal["text", "lines", "number", "day", "time", "choice", "weekdays"] = "text"
    required: bool = False
    choices: Callable[[Ui], Sequence[str]] = lambda _: ()
    moves: str = ""
    """For a time: another that keeps its distance from this one."""


def number_in(text: str) -> float | None:
    return float(text.replace(",", "")) if _NUMBER.fullmatch(text.strip()) else None


def _toggle(ui: Ui, name: str, day: str) -> None:
    ui.put(name, [each for each in DAYS if (each in ui.values[name]) != (each == day)])


def _set_time(ui: Ui, field: Field, picked: str) -> None:
    def minutes(clock: str) -> int:
        return int(clock[:2]) * 60 + int(clock[3:])

    if field.moves:
        moved = minutes(ui.values[field.moves]) + minutes(picked) - minutes(ui.values[field.name])
        ui.put(field.moves, "{:02}:{:02}".format(*divmod(min(max(moved, 0), 24 * 60 - 1), 60)))
    ui.put(field.name, picked)


def _blocks(ui: Ui, field: Field) -> list[Block]:
    name, caption, value = field.name, ui.t(field.caption), ui.values[field.name]
    put, chooser = partial(ui.put, name), partial(controls.chooser, ui, name, caption)
    match field.kind:
        case "day":
            return [chooser(ui.locale.full_day(value), "calendar", partial(pickers.pick_day, ui, value, put))]
        case "time":
            return [
                chooser(
                    value,
                    "clock_outline",
                    partial(pickers.pick_time, ui, value or "09:00", partial(_set_time, ui, field)),
                )
            ]
        case "choice":
            return [chooser(value, "menu_down", partial(pickers.choose, ui, caption, field.choices(ui), value, put))]
        case "weekdays":
            toggles = [
                Command(ui.locale.weekday(number), partial(_toggle, ui, name, day), selected=day in value)
                for number, day in enumerate(DAYS)
            ]
            return [blocks.heading(ui, caption), controls.chips(ui, toggles)]
        case "lines":
            return [controls.text_field(ui, name, caption, controls.any_text, least_lines=3)]
    return [controls.text_field(ui, name, caption)]


def _objection(ui: Ui, field: Field, value: Any) -> str | None:
    if field.required and not value:
        return ui.t("{} is required", ui.t(field.caption))
    if field.kind == "number" and value and number_in(value) is None:
        return ui.t("{} must be a number, such as 12.50", ui.t(field.caption))
    return None


def form(
    title: str,
    fields: Sequence[Field],
    start: Mapping[str, Any],
    save: Callable[[Ui, Record, Record], object],
    *,
    verb: str = "Save",
    more: Callable[[Ui], Sequence[Command]] = lambda _: (),
) -> Screen:
    """`save` gets all the values and those that were changed. The form closes if it returns something true."""
    first = {field.name: start.get(field.name) or ([] if field.kind == "weekdays" else "") for field in fields}

    def changed(ui: Ui) -> list[str]:
        return [name for name, value in first.items() if ui.values[name] != value]

    def submit(ui: Ui) -> None:
        values = {
            name: ui.values[name].strip() if isinstance(was, str) else ui.values[name] for name, was in first.items()
        }
        for field in fields:
            if objection := _objection(ui, field, values[field.name]):
                ui.put("wrong", field.name)
                return ui.tell(objection)
            if field.kind == "number":
                values[field.name] = number_in(values[field.name])
        if save(ui, values, {name: values[name] for name in changed(ui)}):
            ui.close()
            ui.tell(ui.t("Saved" if verb == "Save" else "Sent"))
        return None

    def leave(ui: Ui) -> None:
        if changed(ui):
            pickers.confirm(
                ui, ui.t("Discard changes?"), ui.t("What you entered is not kept."), ui.t("Discard"), ui.close
            )
        else:
            ui.close()

    def page(ui: Ui) -> Page:
        ui.values.update(first | ui.values)
        commands = [*more(ui), Command(ui.t(verb), partial(submit, ui))]
        body = [block for field in fields for block in _blocks(ui, field)]
        return Page(ui.t(title), body, commands, on_back=partial(leave, ui))

    return page


def saving(app: str, noun: str, key: str, record: Record) -> Callable[[Ui, Record, Record], object]:
    """For a form whose fields are the record's own. It makes a record if the given one has no id."""

    def save(ui: Ui, values: Record, changed: Record) -> object:
        if key not in record:
            return ui.call(f"{app}/create_{noun}", **{name: value for name, value in values.items() if value != ""})
        return not changed or ui.call(f"{app}/update_{noun}", **{key: record[key]}, **changed)

    return save


def deleting(ui: Ui, tool: str, name: str, /, **which: object) -> Command:
    """Asks first, and then leaves the screen."""

    def delete() -> None:
        if ui.call(tool, **which):
            ui.close()
            ui.tell(ui.t("Deleted"))

    ask = partial(pickers.confirm, ui, ui.t("Delete for good?"), name, ui.t("Delete"), delete)
    return Command(ui.t("Delete"), ask, "trash_can_outline")
