from typing import Annotated, Any

from mock_services.kernel import Context, Instant, OpenFields, Record, Refusal, Service, where

service = Service("site_forms", "Forms of several steps, with uploads, behind the site forms.example.")

forms = service.table("forms", {"title": str, "owner": str, "intro": str}, key="form_id", noun="Form")
questions = service.table(
    "questions",
    {
        "form_id": str,
        "step": str,
        "name": str,
        "label": str,
        "type": str,
        "options": list[str],
        "help": str,
        "optional": bool,
    },
)
submissions = service.table(
    "submissions",
    {"form_id": str, "submitted_at": Instant},
    key="submission_id",
    noun="Submission",
    first_id="SUB-4001",
    appears="submitted_at",
    open_fields=OpenFields("answers", r"q_\w+", "q_surname"),
)

FormId = Annotated[str, "The form's id"]
Answers = Annotated[dict[str, Any], "By each question's name: text, or a list for the type `checkboxes`"]


def _problem(ctx: Context, question: Record, answer: object) -> str | None:
    if not answer:
        return None if question.get("optional") else "This is required"
    chosen = answer if isinstance(answer, list) else [answer]
    if question.get("options") and any(each not in question["options"] for each in chosen):
        return "Choose from the options"
    try:
        {"number": float, "date": ctx.day}.get(str(question.get("type")), str)(str(answer))
    except (ValueError, Refusal):
        return f"This must be a {question['type']}"
    return None


def _asked(ctx: Context, form_id: str) -> list[Record]:
    return [each for each in where(ctx.all(questions), form_id=ctx.get(forms, form_id)["form_id"]) if each.get("name")]


@service.tool("/check")
def check(ctx: Context, form_id: FormId, answers: Answers) -> Record:
    """What is wrong with some answers, by question. A question's `type` is text, long, email, number, date, select,
    radio, checkboxes or file."""
    found = {each["name"]: _problem(ctx, each, answers.get(each["name"])) for each in _asked(ctx, form_id)}
    return {"problems": {name: problem for name, problem in found.items() if problem}}


@service.tool("/submit", writes="submitted")
def submit(ctx: Context, form_id: FormId, answers: Answers) -> Record:
    """Hand in a form. It cannot be withdrawn. Each answer is stored under `q_` and its question's name."""
    if problems := check(ctx, form_id, answers)["problems"]:
        raise Refusal("; ".join(f"{name}: {problem}" for name, problem in problems.items()))
    given = {f"q_{each['name']}": answers.get(each["name"]) or None for each in _asked(ctx, form_id)}
    return ctx.insert(submissions, {"form_id": form_id, "submitted_at": ctx.timestamp} | given)
