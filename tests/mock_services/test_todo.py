import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "todo.tasks": [
                {"task_id": "t1", "status": "pending", "priority": "high"},
                {"task_id": "t2", "status": "in_progress", "priority": "high", "tags": ["kiln"]},
                {"task_id": "t3", "status": "pending", "priority": "low"},
            ]
        }
    )


def test_filters_combine_and_forgive_spelling(listed):
    assert listed("/todo/tasks") == ["t1", "t2", "t3"]
    assert listed("/todo/tasks", status="pending", priority="HIGH") == ["t1"]
    assert listed("/todo/tasks", status="In progress") == ["t2"]


def test_a_state_that_no_task_is_in_gives_none_and_names_those_in_use(ask):
    reply = ask("/todo/tasks", status="completed")
    assert reply["tasks"] == []
    assert "pending; in_progress" in reply["notice"]


def test_a_new_task_is_pending_and_can_be_read_back(host, ask):
    task = ask("/todo/tasks/create", title="Sweep", due_date="2026-03-12", tags=["shop"])["task"]
    assert task == {
        "task_id": "t4",
        "title": "Sweep",
        "description": "",
        "status": "pending",
        "priority": "medium",
        "due_date": "2026-03-12",
        "tags": ["shop"],
        "created_at": NOW,
    }
    assert ask("/todo/tasks/get", task_id="t4") == task
    assert audit("todo", host.calls)["created_tasks"] == [task]


def test_an_unreadable_due_date_is_refused(ask):
    assert "YYYY-MM-DD" in ask("/todo/tasks/create", title="Sweep", due_date="Friday")["error"]


def test_the_audit_keeps_each_update_as_it_was_then(host, ask):
    ask("/todo/tasks/update", task_id="t2", description="Half done")
    ask("/todo/tasks/update", task_id="t2", tags=[])
    updates = audit("todo", host.calls)["updated_tasks"]
    assert [(task["description"], task["tags"]) for task in updates] == [("Half done", ["kiln"]), ("Half done", [])]
