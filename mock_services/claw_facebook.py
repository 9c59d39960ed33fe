from typing import Annotated

from mock_services.families.feed import Feed, Liked, PostId, Reposted, Saved, SortBy, Tag, add_post_buttons
from mock_services.families.history import After, Before, Timeline
from mock_services.families.lookup import Words
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Service

service = Service("claw_facebook", "The person's Facebook feed: posts by friends and by pages that they follow.")

posts = service.table(
    "posts",
    {
        "author": str,
        "content": str,
        "tags": list[str],
        "likes": int,
        "liked": bool,
        "saved": bool,
        "reposted": bool,
        "repost_comment": str,
        "timestamp": Instant,
    },
    key="post_id",
    noun="Post",
    first_id="FB-0001",
    stamps=("likes",),
    appears="timestamp",
)
_feed = Feed(posts, "posts", "content", weights={"content": 1, "tags": 2, "author": 2}, counters={"liked": "likes"})

Author = Annotated[str | None, "Only posts by this person or page"]


@service.tool("/browse")
def browse(
    ctx: Context,
    tag: Tag = None,
    author: Author = None,
    liked: Liked = None,
    saved: Saved = None,
    reposted: Reposted = None,
    sort_by: SortBy = "recent",
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List posts, each with the start of its text."""
    among = Timeline(ctx, posts, after, before).naming(author, "author").label(tag, "tags")
    return _feed.browse(among.flagged(liked=liked, saved=saved, reposted=reposted), sort_by, max_results, offset)


@service.tool("/get_post")
def get_post(ctx: Context, post_id: PostId) -> Record:
    """Read one post in full."""
    return ctx.get(posts, post_id)


@service.tool("/search")
def search(
    ctx: Context,
    query: Words,
    author: Author = None,
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """Search the text, tags and authors of posts, best match first."""
    return _feed.search(Timeline(ctx, posts, after, before).naming(author, "author"), query, max_results, offset)


add_post_buttons(service, _feed)
