from typing import Annotated

from mock_services.kernel import Context, Instant, Limit, Offset, Record, Refusal, Service, given, overlap, page, texts

service = Service("web", "A small stored web to search and read. Nothing reaches the network.")

results = service.table(
    "results", {"url": str, "title": str, "snippet": str, "source": str, "published_at": str, "keywords": list[str]}
)
pages = service.table(
    "pages",
    {"title": str, "content": str, "content_type": str, "status_code": int, "error": str},
    key="url",
    noun="Page",
)
notifications = service.table(
    "notifications",
    {"channel": str, "subject": str, "message": str, "recipients": list[str], "timestamp": Instant},
    stamps=("timestamp",),
)


def _relevance(result: Record, query: str) -> int:
    keywords = texts(result.get("keywords")) or texts(result.get("title")) + texts(result.get("snippet"))
    return overlap(" ".join(keywords), query)


def _preview(result: Record) -> Record:
    return {name: result.get(name) or "" for name in ("url", "title", "snippet", "source", "published_at")}


@service.tool("/search")
def search(
    ctx: Context, query: Annotated[str, "A few words on the subject"], max_results: Limit = 10, offset: Offset = 0
) -> Record:
    """Search the web, best match first."""
    # A task's author picks the keywords and the order to put the right pages first. Finer weights would undo that.
    scored = [(score, result) for result in ctx.all(results) if (score := _relevance(result, query))]
    found = [result for _, result in sorted(scored, key=lambda pair: -pair[0])]
    return page("results", found, _preview, max_results, offset) | {"query": query}


@service.tool("/fetch")
def fetch(
    ctx: Context,
    url: Annotated[str, "The full address of the page"],
    timeout_seconds: Annotated[int, "How long to wait for it"] = 30,
) -> Record:
    """Read a page. The reply's `status_code` tells whether the site served it."""
    bare = url.strip().partition("#")[0].removesuffix("/")
    stored = ctx.find(pages, url) or ctx.find(pages, bare) or ctx.find(pages, bare + "/") or {"status_code": 404}
    code = stored.get("status_code") or 200
    if code >= 400:
        return {"status_code": code, "url": url, "error": stored.get("error") or f"HTTP {code}", "content": None}
    return {
        "status_code": code,
        "url": url,
        "title": stored.get("title") or "",
        "content": stored.get("content") or "",
        "content_type": stored.get("content_type") or "text/html",
        "fetched_at": ctx.timestamp,
    }


@service.tool("/notify", writes="notifications")
def send_notification(
    ctx: Context,
    channel: Annotated[str, "How it travels, such as email or sms"] = "email",
    message: Annotated[str | None, "The text to send"] = None,
    recipients: Annotated[list[str] | None, "Whom it goes to"] = None,
    subject: Annotated[str | None, "A subject line"] = None,
    recipient: Annotated[str | None, "One more for `recipients`"] = None,
    body: Annotated[str | None, "The same as `message`"] = None,
) -> Record:
    """Notify people at once. It cannot be recalled."""
    if message is None and body is None:
        raise Refusal("There is nothing to send. Give a message")
    fields = {"channel": channel, "message": message or body or "", "recipients": (recipients or []) + texts(recipient)}
    record = ctx.insert(notifications, fields | given(subject=subject, timestamp=ctx.timestamp))
    return {"status": "sent", "record": record}
