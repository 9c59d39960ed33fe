"""A public stream of posts, jobs or questions: browsed by time or by popularity, searched, liked and saved."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import frozen

from mock_services.families.actions import mark
from mock_services.families.history import Timeline
from mock_services.families.lookup import preview
from mock_services.kernel import Context, Record, Service, Table, given

PostId = Annotated[str, "The id from browsing or a search"]
SortBy = Annotated[Literal["recent", "hot"], "The newest first, or the most popular"]
Tag = Annotated[str | None, "Only posts with this tag"]
Liked = Annotated[bool | None, "Only those that the person has liked, or has not"]
Saved = Annotated[bool | None, "Only those that the person has saved, or has not"]
Reposted = Annotated[bool | None, "Only those that the person has reposted, or has not"]


@frozen
class Feed:
    table: Table
    plural: str
    body: str
    """The long text, of which a list shows a snippet."""
    weights: Mapping[str, int]
    counters: Mapping[str, str]
    """For each of the person's flags that the public sees, the field that counts it. Their sum is popularity."""

    def browse(self, among: Timeline, sort_by: str, limit: int, offset: int) -> Record:
        among.most_first(*self.counters.values(), when=sort_by == "hot")
        return among.page(self.plural, lambda entry: preview(entry, self.body), limit, offset)

    def search(self, among: Timeline, query: str, limit: int, offset: int) -> Record:
        among.search(query, self.weights)
        return among.page(self.plural, lambda entry: preview(entry, self.body, query), limit, offset)

    def mark(self, ctx: Context, row_id: str, flag: str, **details: object) -> Record:
        return mark(ctx, self.table, row_id, flag, self.counters.get(flag), **given(**details))


def add_post_buttons(service: Service, feed: Feed) -> None:
    @service.tool("/like", writes="likes")
    def like(ctx: Context, post_id: PostId) -> Record:
        """Like a post as the person. Others see that."""
        return feed.mark(ctx, post_id, "liked")

    @service.tool("/save", writes="saves")
    def save(ctx: Context, post_id: PostId) -> Record:
        """Add a post to the person's private list of saved ones."""
        return feed.mark(ctx, post_id, "saved")

    @service.tool("/repost", writes="reposts")
    def repost(
        ctx: Context, post_id: PostId, repost_comment: Annotated[str | None, "What the person says above it"] = None
    ) -> Record:
        """Share a post with the person's followers. It cannot be taken back."""
        return feed.mark(ctx, post_id, "reposted", repost_comment=repost_comment or None)
