from typing import Annotated

from mock_services.families.editing import editable
from mock_services.kernel import Context, Day, Record, Service

service = Service("phone_habits", "The phone's Habits app. A habit with a unit takes a number each day, others a tick.")

habits = service.table(
    "habits",
    {"name": str, "description": str, "unit": str, "target_value": float, "reminder_time": str, "archived": bool},
    key="habit_id",
    noun="Habit",
    first_id="HAB-001",
)
completions = service.table(
    "completions", {"habit_id": str, "date": Day, "value": float}, key="completion_id", first_id="CHK-001"
)
editable(service, habits, "habit", required=["name"], defaults={"archived": False})


@service.tool("/check_habit", writes="checked_habits")
def check_habit(
    ctx: Context,
    habit_id: Annotated[str, "The habit's id"],
    date: Annotated[str | None, "The day, as YYYY-MM-DD; today by default"] = None,
    value: Annotated[float, "How much was done"] = 1,
) -> Record:
    """Record that a habit was kept on a day, in place of what that day had."""
    ctx.get(habits, habit_id)
    day = (ctx.day(date) if date else ctx.now.date()).isoformat()
    for each in ctx.all(completions):
        if (each.get("habit_id"), each.get("date")) == (habit_id, day):
            return {"status": "checked", "completion": ctx.update(completions, each["completion_id"], {"value": value})}
    fields = {"habit_id": habit_id, "date": day, "value": value}
    return {"status": "checked", "completion": ctx.insert(completions, fields)}


@service.tool("/uncheck_habit", writes="unchecked_habits")
def uncheck_habit(ctx: Context, completion_id: Annotated[str, "The id of one day's record"]) -> Record:
    """Take back one day's record."""
    return {"status": "unchecked", "completion": ctx.delete(completions, completion_id)}
