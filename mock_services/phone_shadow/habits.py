from typing import Annotated

from mock_services import phone_habits
from mock_services.kernel import Context, FirstDay, LastDay, Query, Record, Selection, pick
from mock_services.phone_shadow.declaration import borrowed, service

habits = borrowed(phone_habits.habits)
completions = borrowed(phone_habits.completions)

HabitId = Annotated[str, "The id from a listing"]


def _kept(ctx: Context, habit_id: str, first: str | None = None, last: str | None = None) -> list[Record]:
    found = Selection(ctx, completions).keep(lambda each: each.get("habit_id") == habit_id).days(first, last, "date")
    return [pick("date", "value")(each) for each in reversed(found.newest_first("date").records)]


@service.tool("/habits/list_habits")
def list_habits(
    ctx: Context, query: Query = None, include_archived: Annotated[bool, "Whether to list given-up ones"] = True
) -> Record:
    """List or search the habits, each with the days on which it was kept."""
    found = Selection(ctx, habits).keep(lambda habit: include_archived or not habit.get("archived"))
    found.search(query, {"name": 3, "description": 1})
    return found.page("habits", lambda habit: get_habit(ctx, habit["habit_id"]))


@service.tool("/habits/get_habit")
def get_habit(ctx: Context, habit_id: HabitId) -> Record:
    """Read one habit."""
    return ctx.get(habits, habit_id) | {"completions": _kept(ctx, habit_id)}


@service.tool("/habits/list_completions")
def list_completions(ctx: Context, habit_id: HabitId, start_date: FirstDay = None, end_date: LastDay = None) -> Record:
    """List the days on which a habit was kept."""
    days = _kept(ctx, ctx.get(habits, habit_id)["habit_id"], start_date, end_date)
    return {"habit_id": habit_id, "completions": days, "total": len(days)}
