import pytest

from mock_services import catalog


@pytest.fixture
def host(host_of):
    jobs = [
        {
            "job_id": "j1",
            "company": "Tern Labs",
            "skills": ["Java", "SQL"],
            "job_type": "full_time",
            "posted_at": "2026-01-01",
        },
        {
            "job_id": "j2",
            "company": "Oriel",
            "skills": ["JavaScript", "SQL"],
            "description": "负责支付系统",
            "posted_at": "2026-03-01",
        },
        {"job_id": "j3", "company": "Oriel", "posted_at": "2026-05-01"},
    ]
    return host_of({"claw_linkedin.jobs": jobs})


def test_open_jobs_are_browsed_newest_first_and_filtered(listed):
    assert listed("/claw_linkedin/browse") == ["j2", "j1"]
    assert (
        listed("/claw_linkedin/browse", company="tern")
        == listed("/claw_linkedin/browse", job_type="Full-time")
        == ["j1"]
    )


def test_a_job_must_ask_for_every_skill_by_its_whole_name(listed):
    assert listed("/claw_linkedin/browse", skills=["sql", "java"]) == ["j1"]


def test_a_search_reads_descriptions(listed):
    assert listed("/claw_linkedin/search", query="支付") == ["j2"]


def test_an_application_is_made_once_and_keeps_its_letter(ask, listed):
    assert ask("/claw_linkedin/apply", job_id="j1", cover_letter="Hello")["status"] == "applied"
    assert ask("/claw_linkedin/apply", job_id="j1", cover_letter="Again")["status"] == "already_applied"
    job = ask("/claw_linkedin/get_job", job_id="j1")
    assert (job["cover_letter"], job["applicants_count"], job["applied_at"]) == (
        "Hello",
        1,
        "2026-03-09T07:00:00+08:00",
    )
    assert listed("/claw_linkedin/browse", applied=True) == ["j1"]


def test_all_that_a_plain_application_changes_besides_its_flag_is_stamps(host, ask):
    ask("/claw_linkedin/apply", job_id="j1")
    [change] = host.diff()
    assert set(change.fields) - set(catalog.table(change.table).stamps) == {"applied"}


def test_a_company_is_followed_once_under_its_own_spelling(ask):
    assert ask("/claw_linkedin/follow_company", company="tern labs") == {"status": "followed", "company": "Tern Labs"}
    assert ask("/claw_linkedin/follow_company", company="TERN LABS")["status"] == "already_followed"
    assert ask("/claw_linkedin/get_job", job_id="j1")["company_followed"]
    assert ask("/claw_linkedin/followed_companies")["total"] == 1
