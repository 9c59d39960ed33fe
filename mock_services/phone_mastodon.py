from typing import Annotated

from mock_services.families.actions import Repeat, count, mark, not_blank
from mock_services.families.feed import PostId, Tag
from mock_services.families.history import ME, Timeline
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Service

service = Service("phone_mastodon", "The timeline in the phone's Mastodon app. It has no screens.")

posts = service.table(
    "posts",
    {
        **dict.fromkeys(("author", "display_name", "content", "visibility"), str),
        **dict.fromkeys(("favourites_count", "reblogs_count", "replies_count"), int),
        **dict.fromkeys(("favourited", "reblogged"), bool),
        "tags": list[str],
        "created_at": Instant,
    },
    key="post_id",
    noun="Post",
    first_id="MAST-3001",
    stamps=("created_at",),
    appears="created_at",
)


@service.tool("/browse")
def browse(
    ctx: Context,
    author: Annotated[str | None, "Only posts by this account"] = None,
    tag: Tag = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """Read the timeline, newest first."""
    found = Timeline(ctx, posts).naming(author, "author", "display_name").label(tag, "tags")
    return found.page("posts", None, max_results, offset)


@service.tool("/get_post")
def get_post(ctx: Context, post_id: PostId) -> Record:
    """Read one post."""
    return ctx.get(posts, post_id)


@service.tool("/post", writes="posts")
def post(
    ctx: Context,
    content: Annotated[str, "What to say"],
    visibility: Annotated[str, "public, unlisted, private or direct"] = "public",
    tags: Annotated[list[str] | None, "Its hashtags"] = None,
) -> Record:
    """Publish a post as the person."""
    fields = {"author": ME, "content": not_blank(content, "content"), "visibility": visibility, "tags": tags or []}
    return {"status": "posted", "post": ctx.insert(posts, fields | {"created_at": ctx.timestamp})}


@service.tool("/favourite", writes="favourites")
def favourite(ctx: Context, post_id: PostId, favourite: Annotated[bool, "False takes it back"] = True) -> Record:
    """Mark a post as a favourite. Its author sees that."""
    if favourite:
        return mark(ctx, posts, post_id, "favourited", "favourites_count")
    if not (marked := ctx.get(posts, post_id)).get("favourited"):
        raise Repeat("not_favourited", post_id=post_id)
    ctx.update(posts, post_id, {"favourited": False, "favourites_count": max(count(marked, "favourites_count") - 1, 0)})
    return {"status": "unfavourited", "post_id": post_id}


@service.tool("/reblog", writes="reblogs")
def reblog(ctx: Context, post_id: PostId) -> Record:
    """Share a post with the person's followers."""
    return mark(ctx, posts, post_id, "reblogged", "reblogs_count")
