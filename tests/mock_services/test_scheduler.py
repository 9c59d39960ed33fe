import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "scheduler.jobs": [
                {
                    "job_id": "j1",
                    "enabled": True,
                    "last_status": "failed",
                    "tags": ["backup"],
                    "execution_history": [{"run": 3}, {"run": 2}, {"run": 1}],
                },
                {"job_id": "j2", "enabled": False, "last_status": "success"},
            ]
        }
    )


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({"status": "failed"}, ["j1"]),
        ({"status": "enabled"}, ["j1"]),
        ({"status": "Disabled"}, ["j2"]),
        ({"status": "all"}, ["j1", "j2"]),
        ({"enabled": False}, ["j2"]),
        ({"tag": "backups"}, ["j1"]),
    ],
)
def test_a_status_is_the_last_outcome_or_the_switch(listed, arguments, ids):
    assert listed("/scheduler/jobs", **arguments) == ids


def test_history_is_cut_short_but_counted_whole(ask):
    assert ask("/scheduler/jobs/history", job_id="j1", limit=1) == {"job_id": "j1", "history": [{"run": 3}], "total": 3}
    assert ask("/scheduler/jobs/history", job_id="j2")["history"] == []


def test_a_new_job_is_on_and_has_not_yet_failed(ask, listed):
    ask("/scheduler/jobs/create", name="Sweep", cron_expression="0 6 * * *", action="sweep")
    assert listed("/scheduler/jobs", enabled=True) == ["j1", "j3"]
    assert listed("/scheduler/jobs", status="failed") == ["j1"]


def test_switching_off_and_deleting_have_their_own_audit_lists(host, ask):
    ask("/scheduler/jobs/update", job_id="j1", enabled=False)
    ask("/scheduler/jobs/delete", job_id="j2")
    lists = audit("scheduler", host.calls)
    assert (lists["updated_jobs"][0]["enabled"], lists["deleted_jobs"][0]["job_id"]) == (False, "j2")
