import pytest

from mock_services import catalog
from mock_services.kernel import Context, Record, Refusal, Service
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import audit
from mock_services.kernel.world import Arrival, index_rows

TASKS = {"todo.tasks": [{"task_id": "T-08", "title": "Oil the gate"}, {"task_id": "T-07", "title": "Buy twine"}]}


@pytest.fixture
def host(host_of):
    return host_of(TASKS)


def titles(host):
    return [task["title"] for task in host.call("/todo/tasks", {}).result["tasks"]]


def create(host, title="New"):
    return host.call("/todo/tasks/create", {"title": title}).result["task"]["task_id"]


def test_a_fork_and_its_parent_do_not_see_each_others_writes(host):
    create(host, "Before")
    twin = host.fork()
    create(host, "Parent")
    twin.call("/todo/tasks/delete", {"task_id": "T-08"})
    twin.advance("2026-03-10")
    assert titles(host) == ["Oil the gate", "Buy twine", "Before", "Parent"]
    assert titles(twin) == ["Buy twine", "Before"]
    assert host.calls[-1].at == "2026-03-09T07:00:00+08:00"
    assert [change.kind for change in twin.diff()] == ["created", "deleted"]


def test_reset_returns_to_the_world(host):
    first = create(host)
    host.reset()
    assert (host.calls, host.diff()) == ([], [])
    assert create(host) == first


def test_a_new_id_follows_the_table_and_avoids_past_present_and_future_records(host_of):
    host = host_of(TASKS, arrivals=[Arrival("2026-03-11", "todo.tasks", "T-10", {"task_id": "T-10"})])
    host.call("/todo/tasks/delete", {"task_id": "T-08"})
    assert create(host) == "T-09"
    host.call("/todo/tasks/delete", {"task_id": "T-09"})
    assert create(host) == "T-11"


@pytest.mark.parametrize("tasks", [[], [{"task_id": "unnumbered"}]])
def test_a_table_with_no_pattern_starts_at_its_declared_id(host_of, tasks):
    assert create(host_of({"todo.tasks": tasks})) == "todo_001"


def test_arrivals_apply_in_order_of_time_and_stay_out_of_the_diff(host_of):
    host = host_of(
        TASKS,
        arrivals=[
            Arrival("2026-03-09T12:00:00", "todo.tasks", "T-20", {"title": "Mow it all"}),
            Arrival("2026-03-09T09:00:00", "todo.tasks", "T-20", {"task_id": "T-20", "title": "Mow"}),
            Arrival("2026-03-10T09:00:00", "todo.tasks", "T-08", None),
        ],
    )
    host.advance("2026-03-09T08:59:59")
    assert titles(host) == ["Oil the gate", "Buy twine"]
    host.advance("2026-03-09T12:00:00")
    assert host.call("/todo/tasks/get", {"task_id": "T-20"}).result == {"task_id": "T-20", "title": "Mow it all"}
    host.advance("2026-03-11")
    assert titles(host) == ["Buy twine", "Mow it all"]
    assert host.diff() == []


def test_writes_are_stamped_by_the_worlds_clock(host, ask):
    host.advance("2026-03-10T01:30:00Z")
    assert ask("/todo/tasks/create", title="New")["task"]["created_at"] == "2026-03-10T09:30:00+08:00"


TICKETS = {
    "helpdesk.tickets": [
        {"ticket_id": "TK-1", "created_at": "2026-03-09T07:00:00"},
        {"ticket_id": "TK-2", "created_at": "2026-03-08T23:00:01Z"},
        {"ticket_id": "TK-3"},
    ]
}


def tickets(host):
    return [ticket["ticket_id"] for ticket in host.call("/helpdesk/tickets", {"status": "all"}).result["tickets"]]


def test_a_record_is_out_of_reach_until_the_clock_gets_to_it(host_of):
    host = host_of(TICKETS)
    assert tickets(host) == ["TK-1", "TK-3"]
    assert host.call("/helpdesk/tickets/get", {"ticket_id": "TK-2"}).refused
    assert host.call("/helpdesk/tickets/close", {"ticket_id": "TK-2", "resolution": "Done"}).refused
    host.advance("2026-03-09T07:00:01")
    assert (tickets(host), host.diff()) == (["TK-1", "TK-2", "TK-3"], [])


def test_a_world_may_show_what_is_dated_after_its_clock(host_of):
    assert tickets(host_of(TICKETS, hides_future=False)) == ["TK-1", "TK-2", "TK-3"]


def test_the_clock_does_not_go_back(host):
    with pytest.raises(ValueError, match="cannot go back"):
        host.advance("2026-03-08")


def test_the_diff_holds_only_what_ends_up_different(host, ask):
    ask("/todo/tasks/delete", task_id=create(host))
    ask("/todo/tasks/update", task_id="T-07", title="Buy rope")
    ask("/todo/tasks/update", task_id="T-07", title="Buy twine")
    ask("/todo/tasks/update", task_id="T-08", status="in_progress")
    ask("/todo/tasks/update", task_id="T-08", status="completed")
    [change] = host.diff()
    assert (change.id, change.kind, change.fields) == ("T-08", "updated", ["status"])
    assert change.after["status"] == "completed"


def test_faults_depend_on_the_seed_and_not_on_calls_to_other_routes(host_of):
    def statuses(seed, between=None):
        host = host_of(TASKS, faults=Faults(0.5, seed))
        for _ in range(40):
            host.call("/todo/tasks", {})
            if between:
                host.call(between, {})
        return [call.status for call in host.calls if call.route == "/todo/tasks"]

    assert set(statuses("a")) == {200, 429, 500}
    assert statuses("a") == statuses("a", between="/notes/list") != statuses("b")


def test_an_injected_fault_changes_nothing_and_is_not_audited(host_of):
    host = host_of(TASKS, faults=Faults(1.0))
    assert host.call("/todo/tasks/create", {"title": "New"}).injected_fault
    assert (host.diff(), audit("todo", host.calls)["calls"]) == ([], [])


@pytest.mark.parametrize(
    ("route", "arguments", "status"),
    [
        ("/todo/tasks/create", {}, 422),
        ("/todo/tasks/create", {"title": 5}, 422),
        ("/todo/tasks/create", ["title"], 422),
        ("/inventory/orders/create", {"product_id": "p", "quantity": 10**30}, 422),
        ("/todo/nowhere", {}, 404),
    ],
)
def test_a_request_that_reaches_no_handler_is_not_audited(host, route, arguments, status):
    call = host.call(route, arguments)
    assert (call.status, call.ok) == (status, False)
    assert not any(audit(call.service, host.calls).values())


def test_a_422_names_the_argument(ask):
    [problem] = ask("/todo/tasks/create")["detail"]
    assert (problem["type"], problem["loc"]) == ("missing", ["body", "title"])


def test_a_service_outside_the_world_is_not_found(host_of):
    assert host_of(services=("todo",)).call("/notes/list", {}).status == 404


def test_the_audit_shows_a_request_with_its_defaults_and_without_its_extras(host, ask):
    reply = ask("/scheduler/jobs/history", job_id="J-1", colour="red")
    assert audit("scheduler", host.calls)["calls"] == [
        {
            "endpoint": "/scheduler/jobs/history",
            "request_body": {"job_id": "J-1", "limit": 10},
            "response_body": reply,
            "timestamp": "2026-03-09T07:00:00+08:00",
        }
    ]


def test_a_reply_names_the_arguments_that_its_tool_does_not_have(host, ask):
    ignored = "Ignored, because this tool has no such argument: 'owner'."
    assert ask("/todo/tasks", owner="Ann", page=None) == ask("/todo/tasks", page=None) | {"notice": ignored}
    assert "notice" not in ask("/todo/tasks", page=None)
    both = ask("/todo/tasks", owner="Ann", priority="high")["notice"]
    assert both == f"These records have no priority, so that filter was not applied. {ignored}"
    assert ask("/todo/tasks/create", title="Mow", owner="Ann")["notice"] == ignored
    assert ask("/todo/tasks/get", task_id="T-07", owner="Ann")["notice"] == ignored
    assert ask("/todo/tasks/get", task_id="T-07") == {"task_id": "T-07", "title": "Buy twine"}


def test_an_unknown_id_is_refused_with_status_200(host):
    call = host.call("/todo/tasks/delete", {"task_id": "T-99"})
    assert (call.status, call.ok, call.result) == (200, False, {"error": "Task T-99 not found"})
    assert audit("todo", host.calls)["deleted"] == []


def test_a_refusal_takes_back_what_its_call_had_written(host, monkeypatch):
    service = Service("todo", "Gives up halfway.")

    @service.tool("/sweep", writes="swept")
    def sweep(ctx: Context) -> Record:
        ctx.insert(catalog.table("todo.tasks"), {"title": "New"})
        ctx.update(catalog.table("todo.tasks"), "T-07", {"title": "Changed"})
        raise Refusal("No")

    monkeypatch.setitem(catalog.service("todo").tools, "/todo/sweep", service.tools["/todo/sweep"])
    assert host.call("/todo/sweep", {}).refused
    assert (titles(host), host.diff()) == (["Oil the gate", "Buy twine"], [])


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([{"task_id": "a"}, {"task_id": "a"}], r"\[1\].task_id repeats"),
        ([{"task_id": 7}], r"\[0\].task_id must be text"),
        (["a"], r"\[0\] must be a mapping"),
    ],
)
def test_a_record_without_an_id_of_its_own_is_named(records, message):
    with pytest.raises(ValueError, match=message):
        index_rows(catalog.table("todo.tasks"), records)
