"""Dialogs: to confirm, to choose from a list, and to pick a day or a time."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial

from emulators.phone.ui import blocks, controls
from emulators.phone.ui.context import Block, Command, Page, Ui
from emulators.phone.ui.locale import days_of, month_after
from emulators.phone.ui.views import GREY, INK, WHITE, Action, Fill, Mark, Stroke, View, around, label, outlined, tint


def _after_closing(dialog: Ui, act: Action) -> Action:
    def both() -> None:
        dialog.close()
        act()

    return both


def _decision(dialog: Ui, verb: str, act: Action) -> list[Command]:
    return [Command(dialog.t("Cancel"), dialog.close), Command(verb, _after_closing(dialog, act))]


def confirm(ui: Ui, question: str, detail: str, verb: str, act: Action) -> None:
    ui.ask(lambda dialog: Page(question, [blocks.paragraph(dialog, detail, 14, GREY)], _decision(dialog, verb, act)))


def choose(ui: Ui, title: str, choices: Sequence[str], current: str, chosen: Callable[[str], object]) -> None:
    def page(dialog: Ui) -> Page:
        ticks = [
            controls.tick(
                dialog, each, each == current, _after_closing(dialog, partial(chosen, each)), one_of_many=True
            )
            for each in choices
        ]
        return Page(title, ticks, [Command(dialog.t("Cancel"), dialog.close)])

    ui.ask(page)


def enter(ui: Ui, title: str, caption: str, current: str, entered: Callable[[str], object]) -> None:
    def page(dialog: Ui) -> Page:
        if "entry" not in dialog.values:
            dialog.put("entry", current)
            controls.focus(dialog, "entry", select_all=True)
        commands = _decision(dialog, dialog.t("OK"), lambda: entered(dialog.values["entry"].strip()))
        return Page(title, [controls.text_field(dialog, "entry", caption)], commands, on_enter=commands[-1].act)

    ui.ask(page)


def month_of(ui: Ui, start: date) -> date:
    month: date = ui.values.setdefault("month", start.replace(day=1))
    return month


def turn_month(ui: Ui, by: int) -> None:
    ui.put("month", month_after(ui.values["month"], by), to_top=True)


def month_bar(ui: Ui, month: date) -> Block:
    earlier = Command(ui.t("Previous month"), partial(turn_month, ui, -1), "chevron_left")
    later = Command(ui.t("Next month"), partial(turn_month, ui, 1), "chevron_right")
    return blocks.stepper(ui, ui.locale.month(month), earlier, later)


def month_grid(
    ui: Ui,
    month: date,
    filled: Sequence[date],
    tap: Callable[[date], object],
    notes: Mapping[date, str],
    weeks: int = 0,
) -> Block:
    """A day with a note has a dot, and the note is part of its description."""
    days, width = days_of(month), (ui.right - ui.left - 16) // 7
    height = 28 + 42 * (weeks or (month.weekday() + len(days) + 6) // 7)

    def cell(day: date, top: int) -> View:
        week, column = divmod(month.weekday() + day.day - 1, 7)
        x, y, on = ui.left + 8 + width * column + width // 2, top + 49 + 42 * week, day in filled
        marks: list[Mark] = [Fill(around(x, y, 18), ui.accent, 18)] if on else []
        if day == ui.now.date() and not on:
            marks += outlined(around(x, y, 18), ui.accent, tint(ui.accent, 0.06), 18)
        marks += label(str(day.day), x - 20, x + 20, y, 14, WHITE if on else INK, align="centre").marks
        marks += [Fill(around(x, y + 12, 2), WHITE if on else ui.accent, 2)] * (day in notes)
        described = ", ".join(filter(None, [ui.locale.day(day), notes.get(day)]))
        box = x - width // 2, y - 21, x + width // 2, y + 21
        return View("Button", box, marks, description=described, tap=partial(tap, day), selected=on)

    def at(y: int) -> View:
        lefts = [ui.left + 8 + width * column for column in range(7)]
        names = [
            label(ui.locale.initial(n), x, x + width, y + 14, 12, GREY, align="centre") for n, x in enumerate(lefts)
        ]
        marks = [mark for name in names for mark in name.marks]
        return View("GridView", (ui.left, y, ui.right, y + height), marks, [cell(day, y) for day in days])

    return Block(height, at)


def pick_day(ui: Ui, current: date, picked: Callable[[date], object]) -> None:
    def page(dialog: Ui) -> Page:
        day = dialog.values.setdefault("day", current)
        month = month_of(dialog, day)
        return Page(
            dialog.locale.full_day(day),
            [month_bar(dialog, month), month_grid(dialog, month, [day], partial(dialog.put, "day"), {}, weeks=6)],
            _decision(dialog, dialog.t("OK"), lambda: picked(dialog.values["day"])),
            on_sideways=partial(turn_month, dialog),
        )

    ui.ask(page)


def _two_digits(text: str) -> str:
    return re.sub(r"[^0-9]", "", text)[-2:]


def _digits(ui: Ui) -> Block:
    def box(name: str, left: int, y: int) -> View:
        active, shape = ui.frame.focus == name, (left, y + 4, left + 96, y + 72)
        words = label(ui.values[name], left, left + 96, y + 38, 44, ui.accent if active else INK, align="centre")
        marks = [Fill(shape, tint(ui.accent, 0.22) if active else tint(GREY, 0.12), 8), *words.marks]
        tap = partial(controls.focus, ui, name, select_all=True)
        return View("EditText", shape, marks, (), words.text, ui.t(name), tap, focused=active)

    def at(y: int) -> View:
        x = (ui.left + ui.right) // 2
        colon = label(":", x - 12, x + 12, y + 34, 44, align="centre").marks
        return View(
            "LinearLayout", (ui.left, y, ui.right, y + 80), colon, [box("Hour", x - 108, y), box("Minute", x + 12, y)]
        )

    return Block(80, at)


def _dial(ui: Ui) -> Block:
    name = ui.frame.focus or "Hour"
    numbers = range(24) if name == "Hour" else range(0, 60, 5)

    def set_to(number: int) -> None:
        ui.put(name, f"{number:02}")
        controls.focus(ui, "Minute", select_all=True)

    def at(top: int) -> View:
        x, y = (ui.left + ui.right) // 2, top + 134
        marks: list[Mark] = [Fill(around(x, y, 128), tint(GREY, 0.12), 128), Fill(around(x, y, 4), ui.accent, 4)]
        made = []
        for place, number in enumerate(numbers):
            reach, angle = (68 if place >= 12 else 106), place * math.pi / 6
            there = round(x + reach * math.sin(angle)), round(y - reach * math.cos(angle))
            on = ui.values[name].zfill(2) == f"{number:02}"
            marks += [Stroke((x, y, *there), ui.accent), Fill(around(*there, 18), ui.accent, 18)] if on else []
            words = label(
                f"{number:02}", there[0] - 18, there[0] + 18, there[1], 15, WHITE if on else INK, align="centre"
            )
            said = ui.t("{} hours" if name == "Hour" else "{} minutes", number)
            made.append(
                View("Button", around(*there, 16), words.marks, (), "", said, partial(set_to, number), selected=on)
            )
        return View("FrameLayout", (ui.left, top, ui.right, top + 268), marks, made)

    return Block(268, at)


def pick_time(ui: Ui, current: str, picked: Callable[[str], object]) -> None:
    """Times are like 07:30."""

    def page(dialog: Ui) -> Page:
        if not dialog.values:
            dialog.values.update(zip(("Hour", "Minute"), map(_two_digits, current.partition(":")[::2]), strict=True))
            controls.focus(dialog, "Hour", select_all=True)
        for name in ("Hour", "Minute"):
            controls.register(dialog, name, _two_digits)

        def accept() -> None:
            hour, minute = (int(dialog.values[name] or 0) for name in ("Hour", "Minute"))
            if hour > 23 or minute > 59:
                dialog.tell(dialog.t("Enter a valid time"))
            else:
                dialog.close()
                picked(f"{hour:02}:{minute:02}")

        commands = [Command(dialog.t("Cancel"), dialog.close), Command(dialog.t("OK"), accept)]
        return Page(dialog.t("Select time"), [_digits(dialog), _dial(dialog)], commands, on_enter=accept)

    ui.ask(page)
