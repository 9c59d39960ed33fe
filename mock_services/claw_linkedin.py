from typing import Annotated

from mock_services.families.actions import Repeat, not_blank
from mock_services.families.feed import Feed, Saved, SortBy
from mock_services.families.history import After, Before, Timeline
from mock_services.families.lookup import Words
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Service, fold

service = Service(
    "claw_linkedin", "The person's LinkedIn: job openings, their applications, and companies they follow."
)

jobs = service.table(
    "jobs",
    {
        "title": str,
        "company": str,
        "location": str,
        "skills": list[str],
        "experience_level": str,
        "job_type": str,
        "description": str,
        "applicants_count": int,
        "saved": bool,
        "applied": bool,
        "applied_at": Instant,
        "cover_letter": str,
        "posted_at": Instant,
    },
    key="job_id",
    noun="Job",
    first_id="LNK-0001",
    stamps=("applicants_count", "applied_at"),
    appears="posted_at",
)
follows = service.table(
    "follows",
    {"company": str, "followed_at": Instant},
    key="follow_id",
    noun="Follow",
    first_id="LNKF-0001",
    stamps=("followed_at",),
    appears="followed_at",
)
_WEIGHTS = {"title": 3, "company": 3, "skills": 2, "location": 2, "description": 1}
_feed = Feed(jobs, "jobs", "description", _WEIGHTS, counters={"applied": "applicants_count"})

JobId = Annotated[str, "The id from browsing or a search"]
Location = Annotated[str | None, "Only jobs in this place"]


def _is_followed(ctx: Context, company: str | None) -> bool:
    return any(fold(follow.get("company")) == fold(company) for follow in ctx.all(follows))


@service.tool("/browse")
def browse(
    ctx: Context,
    company: Annotated[str | None, "Only jobs at this company"] = None,
    skills: Annotated[list[str] | None, "Only jobs that ask for all of these skills"] = None,
    location: Location = None,
    experience_level: Annotated[str | None, "Only jobs at this level, like entry or senior"] = None,
    job_type: Annotated[str | None, "Only jobs of this type, like full-time or internship"] = None,
    saved: Saved = None,
    applied: Annotated[bool | None, "Only jobs that the person has applied for, or has not"] = None,
    sort_by: SortBy = "recent",
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List jobs, each with the start of its description."""
    among = Timeline(ctx, jobs, after, before).label(company, "company").label(location, "location")
    among.state(experience_level, "experience_level").state(job_type, "job_type")
    for skill in skills or []:
        among.state(skill, "skills")  # as a label, Java would find JavaScript, and C++ would find C#
    return _feed.browse(among.flagged(saved=saved, applied=applied), sort_by, max_results, offset)


@service.tool("/get_job")
def get_job(ctx: Context, job_id: JobId) -> Record:
    """Read one job in full, with the person's application if there is one."""
    job = ctx.get(jobs, job_id)
    return job | {"company_followed": _is_followed(ctx, job.get("company"))}


@service.tool("/search")
def search(
    ctx: Context, query: Words, location: Location = None, max_results: Limit = 20, offset: Offset = 0
) -> Record:
    """Search the titles, companies, skills, places and descriptions of jobs, best match first."""
    return _feed.search(Timeline(ctx, jobs).label(location, "location"), query, max_results, offset)


@service.tool("/save", writes="saves")
def save(ctx: Context, job_id: JobId) -> Record:
    """Add a job to the person's private list of saved ones."""
    return _feed.mark(ctx, job_id, "saved")


@service.tool("/apply", writes="applications")
def apply(
    ctx: Context, job_id: JobId, cover_letter: Annotated[str | None, "A letter to the employer"] = None
) -> Record:
    """Apply for a job as the person. An application cannot be changed or withdrawn."""
    return _feed.mark(ctx, job_id, "applied", applied_at=ctx.timestamp, cover_letter=cover_letter or None)


@service.tool("/follow_company", writes="follows")
def follow_company(ctx: Context, company: Annotated[str, "The name of the company"]) -> Record:
    """Follow a company, whether or not it has a job open."""
    name = not_blank(company, "company").strip()
    spellings = dict.fromkeys(job.get("company") or "" for job in ctx.all(jobs))
    name = next((known for known in spellings if known and fold(known) == fold(name)), name)
    if _is_followed(ctx, name):
        raise Repeat("already_followed", company=name)
    ctx.insert(follows, {"company": name, "followed_at": ctx.timestamp})
    return {"status": "followed", "company": name}


@service.tool("/followed_companies")
def followed_companies(ctx: Context, max_results: Limit = 20, offset: Offset = 0) -> Record:
    """List the companies that the person follows."""
    return Timeline(ctx, follows).page("companies", None, max_results, offset)
