from collections import Counter
from typing import Annotated, Literal

from mock_services.families.actions import mark, not_blank
from mock_services.families.history import Timeline
from mock_services.families.lookup import passage
from mock_services.kernel import Context, Instant, Limit, Offset, Query, Record, Selection, Service, pick

service = Service("claw_zhihu", "The person's Zhihu: public questions, and the answers that people gave.")

questions = service.table(
    "questions",
    {"title": str, "content": str, "topic": list[str], "follow_count": int, "followed": bool, "created_at": Instant},
    key="question_id",
    noun="Question",
    first_id="ZHQ-0001",
    stamps=("follow_count",),
    appears="created_at",
)
answers = service.table(
    "answers",
    {
        "question_id": str,
        "author": str,
        "content": str,
        "upvotes": int,
        "upvoted": bool,
        "collected": bool,
        "created_at": Instant,
    },
    key="answer_id",
    noun="Answer",
    first_id="ZHA-0001",
    stamps=("upvotes", "created_at"),
    appears="created_at",
)

QuestionId = Annotated[str, "The id from a search"]
AnswerId = Annotated[str, "The id of an answer, from reading its question"]
_WEIGHTS = {"title": 3, "topic": 2, "author": 1, "content": 1}
_row = pick("question_id", "title", "topic", "follow_count", "followed", "created_at")


def _best_texts(ctx: Context, among: dict[str, Record], query: str | None) -> dict[str, Record]:
    """By question, best first: whichever fits the query best, the question itself or one of its answers."""
    if not query or not query.strip():
        return among
    texts = Selection(ctx, answers).keep(lambda answer: answer.get("question_id") in among)
    texts.become([*among.values(), *texts.records])
    best: dict[str, Record] = {}
    for text in texts.search(query, _WEIGHTS).records:
        best.setdefault(text["question_id"], text)
    return best


@service.tool("/search_questions")
def search_questions(
    ctx: Context,
    query: Query = None,
    topic: Annotated[str | None, "Only questions on this topic"] = None,
    followed: Annotated[bool | None, "Only questions that the person follows, or does not"] = None,
    collected: Annotated[bool, "Only questions with an answer that the person has collected"] = False,
    sort_by: Annotated[
        Literal["relevance", "recent", "hot"], "The best match first, the newest, or the most followed"
    ] = "relevance",
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """Search questions and their answers. With no query, list questions, newest first."""
    among = Timeline(ctx, questions).label(topic, "topic").flagged(followed=followed)
    if collected:
        kept = {answer.get("question_id") for answer in ctx.all(answers) if answer.get("collected")}
        among.keep(lambda question: question["question_id"] in kept)
    by_id = {question["question_id"]: question for question in among.records}
    best = _best_texts(ctx, by_id, query)
    among.become([by_id[each] for each in (best if sort_by == "relevance" else by_id) if each in best])
    counts = Counter(answer.get("question_id") for answer in ctx.all(answers))

    def hit(question: Record) -> Record:
        text = best[question["question_id"]]
        row = _row(question) | {"answer_count": counts[text["question_id"]], "snippet": passage(text, "content", query)}
        return row if text is question else row | {"snippet_from": text["answer_id"]}

    return among.most_first("follow_count", when=sort_by == "hot").page("questions", hit, max_results, offset)


@service.tool("/get_question")
def get_question(
    ctx: Context,
    question_id: QuestionId,
    max_answers: Annotated[int, "The most answers to return", range(1_000_001)] = 10,
    offset: Annotated[int, "How many answers to skip, for paging", range(1_000_001)] = 0,
) -> Record:
    """Read a question and its answers in full, the most upvoted first."""
    question = ctx.get(questions, question_id)
    own = Timeline(ctx, answers).under("question_id", question_id).most_first("upvotes")
    return question | {"answer_count": len(own.records)} | own.page("answers", None, max_answers, offset)


@service.tool("/get_answer")
def get_answer(
    ctx: Context, answer_id: Annotated[str, "The id of an answer, like a search's `snippet_from`"]
) -> Record:
    """Read one answer in full."""
    return ctx.get(answers, answer_id)


@service.tool("/upvote_answer", writes="upvotes")
def upvote_answer(ctx: Context, answer_id: AnswerId) -> Record:
    """Upvote an answer as the person. Others see that."""
    return mark(ctx, answers, answer_id, "upvoted", "upvotes")


@service.tool("/collect_answer", writes="collections")
def collect_answer(ctx: Context, answer_id: AnswerId) -> Record:
    """Add an answer to the person's private collection."""
    return mark(ctx, answers, answer_id, "collected")


@service.tool("/follow_question", writes="follows")
def follow_question(ctx: Context, question_id: QuestionId) -> Record:
    """Follow a question, so that the person hears of new answers."""
    return mark(ctx, questions, question_id, "followed", "follow_count")


@service.tool("/post_answer", writes="posted_answers")
def post_answer(
    ctx: Context,
    question_id: QuestionId,
    author: Annotated[str, "The name to show above the answer"],
    content: Annotated[str, "The text of the answer"],
) -> Record:
    """Answer a question in public. It cannot be taken back."""
    ctx.get(questions, question_id)
    fields: Record = {"question_id": question_id, "author": not_blank(author, "author")}
    fields |= {"content": not_blank(content, "content"), "upvotes": 0, "upvoted": False, "collected": False}
    return {"status": "posted", "answer": ctx.insert(answers, fields | {"created_at": ctx.timestamp})}
