from typing import Annotated

from mock_services.families.feed import Feed, Liked, PostId, Reposted, Saved, SortBy, Tag, add_post_buttons
from mock_services.families.history import After, Before, Timeline
from mock_services.families.lookup import Words
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Service

service = Service("claw_news", "The person's news app: stories from many sources, not all of them reliable.")

_COUNTERS = {"liked": "likes_count", "reposted": "reposts_count", "saved": "saves_count"}

posts = service.table(
    "posts",
    {
        "title": str,
        "content": str,
        "source": str,
        "author": str,
        "category": str,
        "tags": list[str],
        "posted_at": Instant,
        "is_breaking": bool,
        "credibility": str,
        "likes_count": int,
        "reposts_count": int,
        "saves_count": int,
        "liked": bool,
        "saved": bool,
        "reposted": bool,
        "repost_comment": str,
    },
    key="post_id",
    noun="Post",
    first_id="NEWS-0001",
    stamps=tuple(_COUNTERS.values()),
    appears="posted_at",
)
comments = service.table(
    "comments",
    {"post_id": str, "author": str, "text": str, "likes_count": int, "timestamp": Instant},
    key="comment_id",
    noun="Comment",
    first_id="NEWSC-0001",
    appears="timestamp",
)
_feed = Feed(posts, "posts", "content", {"title": 3, "tags": 2, "source": 1, "author": 1, "content": 1}, _COUNTERS)

Category = Annotated[str | None, "Only stories in this category"]


@service.tool("/browse")
def browse(
    ctx: Context,
    category: Category = None,
    source: Annotated[str | None, "Only stories from this outlet"] = None,
    tag: Tag = None,
    is_breaking: Annotated[bool | None, "Only breaking news, or none of it"] = None,
    credibility: Annotated[str | None, "Only stories that are verified, unverified or disputed"] = None,
    liked: Liked = None,
    saved: Saved = None,
    reposted: Reposted = None,
    sort_by: SortBy = "recent",
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List stories, each with the start of its text."""
    among = Timeline(ctx, posts, after, before).label(category, "category").label(source, "source").label(tag, "tags")
    among.state(credibility, "credibility").flagged(
        is_breaking=is_breaking, liked=liked, saved=saved, reposted=reposted
    )
    return _feed.browse(among, sort_by, max_results, offset)


@service.tool("/get_post")
def get_post(
    ctx: Context,
    post_id: PostId,
    max_comments: Annotated[int, "The most comments to return", range(1_000_001)] = 10,
    offset: Annotated[int, "How many comments to skip, for paging", range(1_000_001)] = 0,
) -> Record:
    """Read one story in full, with its most liked comments."""
    own = list(Timeline(ctx, comments).under("post_id", post_id).most_first("likes_count").records)
    return ctx.get(posts, post_id) | {"top_comments": own[offset : offset + max_comments], "comment_count": len(own)}


@service.tool("/search")
def search(
    ctx: Context,
    query: Words,
    category: Category = None,
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """Search the headlines, text, tags and sources of stories, best match first."""
    return _feed.search(Timeline(ctx, posts, after, before).label(category, "category"), query, max_results, offset)


add_post_buttons(service, _feed)
