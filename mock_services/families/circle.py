"""The posts that friends share inside a messenger, with their likes and comments."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal

from mock_services.families.actions import Repeat, not_blank
from mock_services.families.history import ME, After, Before, Timeline, belonging, newest_first
from mock_services.families.lookup import Words, passage
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Refusal, Service, given, pick, texts

PostId = Annotated[str, "The id from browsing or a search"]
Author = Annotated[str | None, 'Only posts by this person; the person\'s own are by "me"']
Content = Annotated[str, "The text of the post"]
Images = Annotated[list[str] | None, "The names or addresses of pictures to attach"]
Visibility = Annotated[Literal["public", "friends", "private"], "Who can see the post"]

_COMMENTS_SHOWN = 10


def _with_comments(post: Record, comments: Sequence[Record]) -> Record:
    return post | {
        "liked_by_me": ME in texts(post.get("likes")),
        "commented_by_me": any(comment.get("author") == ME for comment in comments),
        "comment_count": len(comments),
        "comments": list(reversed(comments[:_COMMENTS_SHOWN])),
    }


def add_circle(
    service: Service,
    *,
    place: str,
    post: str,
    first_post_id: str,
    first_comment_id: str,
    more_fields: Mapping[str, Any] | None = None,
) -> Callable[..., Record]:
    """Declare every tool but the one that posts, whose arguments differ by app, and give what that tool calls.

    `place` and `post` are the app's words in tool names, as in browse_moments and like_moment.
    """
    posts = service.table(
        "posts",
        {
            "author": str,
            "content": str,
            "images": list[str],
            "visibility": str,
            **(more_fields or {}),
            "likes": list[str],
            "posted_at": Instant,
        },
        key="post_id",
        noun="Post",
        first_id=first_post_id,
        stamps=("posted_at",),
        appears="posted_at",
    )
    comments = service.table(
        "comments",
        {"post_id": str, "author": str, "content": str, "timestamp": Instant},
        key="comment_id",
        noun="Comment",
        first_id=first_comment_id,
        stamps=("timestamp",),
        appears="timestamp",
    )

    @service.tool(f"/{place}/browse", name=f"browse_{place}")
    def browse(
        ctx: Context,
        author: Author = None,
        after: After = None,
        before: Before = None,
        max_results: Limit = 20,
        offset: Offset = 0,
    ) -> Record:
        """List what the person and their friends posted, newest first, with likes and the latest comments."""
        under = ctx.all(comments).by("post_id")

        def shown(post: Record) -> Record:
            return _with_comments(post, newest_first(ctx, under.get(post["post_id"], []), "timestamp"))

        return Timeline(ctx, posts, after, before).naming(author, "author").page("posts", shown, max_results, offset)

    @service.tool(f"/{place}/search", name=f"search_{place}")
    def search(
        ctx: Context,
        query: Words,
        author: Author = None,
        after: After = None,
        before: Before = None,
        max_results: Limit = 20,
        offset: Offset = 0,
    ) -> Record:
        """Search what the person and their friends posted, best match first."""

        def hit(post: Record) -> Record:
            return pick("post_id", "author", "posted_at")(post) | {"snippet": passage(post, "content", query)}

        among = Timeline(ctx, posts, after, before).naming(author, "author")
        return among.search(query, {"content": 2, "author": 1}).page("posts", hit, max_results, offset)

    @service.tool(f"/{place}/get", name=f"get_{post}")
    def get(
        ctx: Context,
        post_id: PostId,
        max_comments: Annotated[int, "The most comments to return", range(1_000_001)] = 50,
        offset: Annotated[int, "How many of the newest comments to skip", range(1_000_001)] = 0,
    ) -> Record:
        """Read one post in full, with its latest comments in the order they were written."""
        own = list(newest_first(ctx, belonging(ctx.all(comments), "post_id", post_id), "timestamp"))
        return _with_comments(ctx.get(posts, post_id), own) | {"comments": own[offset : offset + max_comments][::-1]}

    @service.tool(f"/{place}/like", name=f"like_{post}", writes="likes")
    def like(ctx: Context, post_id: PostId, like: Annotated[bool, "False takes a like back"] = True) -> Record:
        """Like a post as the person. Its author sees that."""
        likes = texts(ctx.get(posts, post_id).get("likes"))
        if (ME in likes) == like:
            raise Repeat("already_liked" if like else "not_liked", post_id=post_id)
        likes = [*likes, ME] if like else [name for name in likes if name != ME]
        ctx.update(posts, post_id, {"likes": likes})
        ctx.audit_entry = {"post_id": post_id, "like": like, "timestamp": ctx.timestamp}
        return {"status": "liked" if like else "unliked", "post_id": post_id, "likes": likes}

    @service.tool(f"/{place}/comment", name=f"comment_{post}", writes="comments")
    def comment(ctx: Context, post_id: PostId, content: Annotated[str, "The text of the comment"]) -> Record:
        """Comment on a post as the person. It cannot be taken back."""
        ctx.get(posts, post_id)
        fields = {"post_id": post_id, "author": ME, "content": not_blank(content, "content")}
        return {"status": "commented", "comment": ctx.insert(comments, fields | {"timestamp": ctx.timestamp})}

    def publish(ctx: Context, content: str, images: list[str] | None, **details: object) -> Record:
        if not content.strip() and not images:
            raise Refusal("A post needs text or a picture")
        fields = {"author": ME, "content": content, "images": images or [], **given(**details)}
        return {"status": "posted", "post": ctx.insert(posts, fields | {"likes": [], "posted_at": ctx.timestamp})}

    return publish
