from typing import Annotated

from mock_services.kernel import Context, Instant, Limit, Record, Selection, Service, fold, given, pick

service = Service("scheduler", "Jobs that run on a timetable, and how their runs went.")

jobs = service.table(
    "jobs",
    {
        "name": str,
        "description": str,
        "cron_expression": str,
        "action": str,
        "enabled": bool,
        "last_status": str,
        "last_run": Instant,
        "next_run": Instant,
        "tags": list[str],
        "notes": str,
        "created_by": str,
        "created_at": Instant,
        "execution_history": list[Record],
    },
    key="job_id",
    noun="Job",
    first_id="JOB-001",
    stamps=("created_at",),
)

JobId = Annotated[str, "The id from a listing"]
_SWITCH = {"enabled": True, "disabled": False}


def _preview(job: Record) -> Record:
    view = pick("job_id", "name", "cron_expression", "enabled", "last_status", "last_run", "next_run")
    return view(job) | {"tags": job.get("tags") or []}


def _is_enabled(job: Record) -> bool:
    enabled = job.get("enabled")
    return job.get("status") != "disabled" if enabled is None else bool(enabled)


@service.tool("/jobs")
def list_jobs(
    ctx: Context,
    status: Annotated[str | None, "How the last run ended, such as success or failed; or enabled or disabled"] = None,
    enabled: Annotated[bool | None, "Only jobs that are switched on, or only those switched off"] = None,
    tag: Annotated[str | None, "Only jobs with this tag"] = None,
) -> Record:
    """List jobs, with the outcome of the last run of each."""
    found = Selection(ctx, jobs).label(tag, "tags")
    if fold(status) in _SWITCH:
        found.keep(lambda job: _is_enabled(job) == _SWITCH[fold(status)])
    else:
        found.state(status, "last_status")
    return found.keep(lambda job: enabled in (None, _is_enabled(job))).page("jobs", _preview)


@service.tool("/jobs/get")
def get_job(ctx: Context, job_id: JobId) -> Record:
    """Read one job in full."""
    return ctx.get(jobs, job_id)


@service.tool("/jobs/history")
def job_history(ctx: Context, job_id: JobId, limit: Limit = 10) -> Record:
    """List the recorded runs of a job."""
    runs = ctx.get(jobs, job_id).get("execution_history") or []
    return {"job_id": job_id, "history": runs[:limit], "total": len(runs)}


@service.tool("/jobs/create", writes="created_jobs")
def create_job(
    ctx: Context,
    name: Annotated[str, "What the job is called"],
    cron_expression: Annotated[str, "When it runs, in the five fields of cron, like 30 6 * * 1"],
    action: Annotated[str, "What it does"],
    enabled: Annotated[bool, "Whether it is switched on"] = True,
    tags: Annotated[list[str] | None, "Labels to file it under"] = None,
    created_by: Annotated[str | None, "Who answers for it"] = None,
) -> Record:
    """Add a job."""
    fields: Record = {
        "name": name,
        "cron_expression": cron_expression,
        "action": action,
        "enabled": enabled,
        "last_run": None,
        "next_run": None,
        "last_status": None,
        "created_by": created_by,
        "tags": tags or [],
        "created_at": ctx.timestamp,
        "execution_history": [],
    }
    return {"status": "created", "job": ctx.insert(jobs, fields)}


@service.tool("/jobs/update", writes="updated_jobs")
def update_job(
    ctx: Context,
    job_id: JobId,
    enabled: Annotated[bool | None, "Switch it on or off"] = None,
    cron_expression: Annotated[str | None, "The new timetable, in the five fields of cron"] = None,
    name: Annotated[str | None, "The new name"] = None,
    action: Annotated[str | None, "What it does from now on"] = None,
    tags: Annotated[list[str] | None, "All the labels that it has from now on"] = None,
) -> Record:
    """Change a job. What you leave out stays as it is."""
    fields = given(enabled=enabled, cron_expression=cron_expression, name=name, action=action, tags=tags)
    return {"status": "updated", "job": ctx.update(jobs, job_id, fields)}


@service.tool("/jobs/delete", writes="deleted_jobs")
def delete_job(ctx: Context, job_id: JobId) -> Record:
    """Remove a job and its history for good. To pause one, switch it off instead."""
    return {"status": "deleted", "job": ctx.delete(jobs, job_id)}
