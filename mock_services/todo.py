from typing import Annotated

from mock_services.kernel import (
    Context,
    Day,
    Instant,
    Limit,
    NewestFirst,
    Offset,
    Query,
    Record,
    Selection,
    Service,
    given,
)

service = Service("todo", "The person's to-do list.")

tasks = service.table(
    "tasks",
    {
        "title": str,
        "description": str,
        "status": str,
        "priority": str,
        "due_date": Day,
        "tags": list[str],
        "created_at": Instant,
    },
    key="task_id",
    noun="Task",
    first_id="todo_001",
    stamps=("created_at",),
    appears="created_at",
)

TaskId = Annotated[str, "The id from a listing"]
DueDate = Annotated[str | None, "The day it is due, as YYYY-MM-DD"]
_WEIGHTS = {"title": 3, "tags": 2, "description": 1}


def _due(ctx: Context, text: str | None) -> str | None:
    return ctx.day(text).isoformat() if text else None


@service.tool("/tasks")
def list_tasks(
    ctx: Context,
    status: Annotated[str, "Only tasks in this state: pending, in_progress, completed, or all"] = "all",
    priority: Annotated[str | None, "Only tasks of this priority: low, medium or high"] = None,
    query: Query = None,
    newest_first: NewestFirst = False,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List or search tasks, in full."""
    found = Selection(ctx, tasks).state(status, "status").state(priority, "priority")
    found.newest_first("created_at", when=newest_first).search(query, _WEIGHTS, keep_order=newest_first)
    return found.page("tasks", None, max_results, offset)


@service.tool("/tasks/get")
def get_task(ctx: Context, task_id: TaskId) -> Record:
    """Read one task."""
    return ctx.get(tasks, task_id)


@service.tool("/tasks/create", writes="created_tasks")
def create_task(
    ctx: Context,
    title: Annotated[str, "What is to be done, in a line"],
    description: Annotated[str | None, "Anything more that there is to know"] = None,
    priority: Annotated[str, "low, medium or high"] = "medium",
    due_date: DueDate = None,
    tags: Annotated[list[str] | None, "Labels to file it under"] = None,
) -> Record:
    """Add a task. It starts out pending."""
    fields = {
        "title": title,
        "description": description or "",
        "status": "pending",
        "priority": priority,
        "due_date": _due(ctx, due_date),
        "tags": tags or [],
        "created_at": ctx.timestamp,
    }
    return {"status": "created", "task": ctx.insert(tasks, fields)}


@service.tool("/tasks/update", writes="updated_tasks")
def update_task(
    ctx: Context,
    task_id: TaskId,
    title: Annotated[str | None, "The new title"] = None,
    description: Annotated[str | None, "The text that replaces the description"] = None,
    priority: Annotated[str | None, "low, medium or high"] = None,
    status: Annotated[str | None, "pending, in_progress or completed"] = None,
    due_date: DueDate = None,
    tags: Annotated[list[str] | None, "All the labels that it has from now on"] = None,
) -> Record:
    """Change a task. What you leave out stays as it is."""
    fields = given(
        title=title, description=description, priority=priority, status=status, due_date=_due(ctx, due_date), tags=tags
    )
    return {"status": "updated", "task": ctx.update(tasks, task_id, fields)}


@service.tool("/tasks/delete", writes="deleted")
def delete_task(ctx: Context, task_id: TaskId) -> Record:
    """Remove a task for good. To tick one off, update its status instead."""
    return {"status": "deleted", "task": ctx.delete(tasks, task_id)}
