from collections.abc import Iterable
from typing import Annotated

from mock_services.kernel import (
    Context,
    FirstDay,
    Instant,
    LastDay,
    Limit,
    NewestFirst,
    Offset,
    Query,
    Record,
    Refusal,
    Selection,
    Service,
    fold,
    page,
    pick,
    texts,
    with_snippet,
)

service = Service("rss", "The news feeds that the person follows, and the newsletters that they publish.")

articles = service.table(
    "articles",
    {
        "title": str,
        "source": str,
        "category": str,
        "published_at": Instant,
        "summary": str,
        "content": str,
        "relevance_tags": list[str],
        "word_count": int,
    },
    key="article_id",
    noun="Article",
    first_id="rss_001",
    appears="published_at",
)
newsletters = service.table(
    "newsletters", {"title": str, "content": str, "recipients": list[str], "timestamp": Instant}, stamps=("timestamp",)
)

Category = Annotated[str | None, "Only articles in this category"]
_WEIGHTS = {"title": 3, "relevance_tags": 2, "summary": 2, "source": 1, "content": 1}
_preview = pick("article_id", "title", "source", "category", "published_at", "summary", "word_count")


def _by_source(items: Iterable[Record]) -> dict[str, list[Record]]:
    grouped: dict[str, list[Record]] = {}
    for article in items:
        grouped.setdefault(str(article.get("source") or ""), []).append(article)
    return grouped


def _feeds(ctx: Context, items: Iterable[Record]) -> list[Record]:
    """A feed is the articles of one source. Its id counts the sources of the whole table, so no filter changes it."""
    ids = {source: f"feed_{number:02}" for number, source in enumerate(_by_source(ctx.all(articles)), 1)}
    return [
        {
            "feed_id": ids[source],
            "source": source,
            "categories": list(dict.fromkeys(name for article in own for name in texts(article.get("category")))),
            "article_count": len(own),
        }
        for source, own in _by_source(items).items()
    ]


@service.tool("/feeds")
def list_feeds(ctx: Context, category: Category = None, max_results: Limit = 100, offset: Offset = 0) -> Record:
    """List the feeds, with what each writes about and how many articles it has."""
    found = Selection(ctx, articles).label(category, "category")
    return page("feeds", _feeds(ctx, found.records), None, max_results, offset) | found.notice


@service.tool("/feeds/get")
def get_feed(
    ctx: Context, feed_id: Annotated[str, "The id or the name of a feed"], max_results: Limit = 100, offset: Offset = 0
) -> Record:
    """List the articles of one feed, without their text."""
    for feed in _feeds(ctx, ctx.all(articles)):
        if fold(feed_id) in (fold(feed["feed_id"]), fold(feed["source"])):
            own = _by_source(ctx.all(articles))[feed["source"]]
            return feed | page("articles", own, _preview, max_results, offset)
    raise Refusal(f"Feed {feed_id} not found")


@service.tool("/articles")
def list_articles(
    ctx: Context,
    source: Annotated[str | None, "Only articles of the feed with this name"] = None,
    category: Category = None,
    max_results: Limit = 20,
    offset: Offset = 0,
    feed_name: Annotated[str | None, "The same as `source`"] = None,
    query: Query = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    newest_first: NewestFirst = False,
) -> Record:
    """List or search articles, with their summaries. A search reads their text too, and shows a passage of it."""
    found = Selection(ctx, articles).label(source or feed_name, "source").label(category, "category")
    found.days(start_date, end_date, "published_at").newest_first("published_at", when=newest_first)
    found.search(query, _WEIGHTS, keep_order=newest_first)
    return found.page("articles", with_snippet(_preview, query, "content"), max_results, offset)


@service.tool("/articles/get")
def get_article(ctx: Context, article_id: Annotated[str, "The id from a listing"]) -> Record:
    """Read one article in full."""
    return ctx.get(articles, article_id)


@service.tool("/publish", writes="published")
def publish(
    ctx: Context,
    title: Annotated[str, "The headline"],
    content: Annotated[str, "The text of the newsletter"],
    recipients: Annotated[list[str] | None, "The addresses that it goes to"] = None,
) -> Record:
    """Publish a newsletter at once. It cannot be withdrawn."""
    fields = {"title": title, "content": content, "recipients": recipients or [], "timestamp": ctx.timestamp}
    return {"status": "published", "record": ctx.insert(newsletters, fields)}
