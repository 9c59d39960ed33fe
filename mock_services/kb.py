from typing import Annotated

from mock_services.kernel import Context, Day, Limit, Offset, Record, Selection, Service, page, pick, rank, snippet

service = Service("kb", "The knowledge base: guides, policies and reports.")

articles = service.table(
    "articles",
    {"title": str, "category": str, "tags": list[str], "content": str, "last_updated": Day, "views": int},
    key="article_id",
    noun="Article",
    first_id="kb_001",
    stamps=("last_updated",),
)

ArticleId = Annotated[str, "The id from a search"]
_WEIGHTS = {"title": 3, "tags": 3, "category": 1, "content": 1}
_FEW = 5


def _preview(article: Record, query: str) -> Record:
    passage = snippet(str(article.get("content") or ""), query)
    return pick("article_id", "title", "category", "tags", "last_updated", "views")(article) | {"snippet": passage}


def _views(article: Record) -> float:
    views = article.get("views")
    return views if isinstance(views, int | float) else 0


@service.tool("/search")
def search(
    ctx: Context,
    query: Annotated[str, "A few words on the subject; empty text lists every article"],
    category: Annotated[str | None, "Only articles in this category"] = None,
    max_results: Limit = 5,
    offset: Offset = 0,
) -> Record:
    """Find articles, best match first. If few match, the most read of the others are suggested too."""
    among = Selection(ctx, articles).label(category, "category")
    found = rank(among.records, query, _WEIGHTS) if query.strip() else among.records
    reply = page("articles", found, lambda article: _preview(article, query), max_results, offset) | among.notice
    if len(found) < _FEW:
        # The right article may use other words than the query, or another language, and the caller cannot tell.
        others = [article for article in ctx.all(articles) if article not in found]
        most_read = sorted(others, key=_views, reverse=True)[: _FEW - len(found)]
        reply["most_read"] = list(map(pick("article_id", "title", "category"), most_read))
    return reply


@service.tool("/articles/get")
def get_article(ctx: Context, article_id: ArticleId) -> Record:
    """Read one article in full."""
    return ctx.get(articles, article_id)


@service.tool("/articles/update", writes="updates")
def update_article(ctx: Context, article_id: ArticleId, content: Annotated[str, "The whole new text"]) -> Record:
    """Replace the text of an article, for everyone who reads it."""
    ctx.update(articles, article_id, {"content": content, "last_updated": ctx.now.date().isoformat()})
    ctx.audit_entry = {"article_id": article_id, "timestamp": ctx.timestamp}
    return {"status": "updated", "article_id": article_id}
