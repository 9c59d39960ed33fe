"""Rooms with messages in them, whether an app calls them chats, groups or channels."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from attrs import frozen

from mock_services.families.history import Timeline, belonging, newest_first
from mock_services.families.lookup import passage
from mock_services.kernel import Context, Record, Refusal, Table, page

HistoryLimit = Annotated[int, "The most messages to return", range(1_000_001)]
HistoryOffset = Annotated[int, "How many of the newest messages to skip, to page back in time", range(1_000_001)]
FromSender = Annotated[str | None, "Only messages from this person"]
Member = Annotated[str | None, "Only those that this person is in"]
IncludeArchived = Annotated[bool, "Whether to list archived ones too"]


def history_page(
    newest: Sequence[Record], limit: int, offset: int, view: Callable[[Record], Record] | None = None
) -> Record:
    """Pages count back from the newest message, but each one reads from top to bottom like a screen."""
    reply = page("messages", newest, view, limit, offset)
    return reply | {"messages": reply["messages"][::-1]}


@frozen
class Conversations:
    rooms: Table
    messages: Table
    """Each has a `sender`, a `timestamp`, and its room's id under the name of that table's key."""
    text: str
    """The field that holds what a message says."""

    @property
    def _room_id(self) -> str:
        return str(self.rooms.key)

    def history(self, ctx: Context, room_id: str) -> list[Record]:
        """The messages of a room, newest first."""
        ctx.get(self.rooms, room_id)
        own = belonging(ctx.all(self.messages), self._room_id, room_id)
        return list(newest_first(ctx, own, "timestamp"))

    def summary(self, room: Record, history: Sequence[Record]) -> Record:
        """A room with what its messages, newest first, say about it."""
        last = history[0] if history else {}
        line = "[recalled]" if last.get("recalled") else passage(last, self.text)
        return room | {
            "last_message": line if last else None,
            "last_sender": last.get("sender"),
            "last_updated": last.get("timestamp") or room.get("created_at"),
            "message_count": len(history),
        }

    def by_activity(self, ctx: Context, rooms: Iterable[Record]) -> list[Record]:
        """The summaries of those rooms, the one last written in first."""
        histories = newest_first(ctx, ctx.all(self.messages), "timestamp").by(self._room_id)
        summaries = [self.summary(room, histories.get(room[self._room_id], [])) for room in rooms]
        return list(newest_first(ctx, reversed(summaries), "last_updated"))

    def writable(self, ctx: Context, room_id: str) -> Record:
        room = ctx.get(self.rooms, room_id)
        if room.get("archived"):
            raise Refusal(f"{self.rooms.noun} {room_id} is archived, so it can only be read")
        return room

    def search(
        self,
        ctx: Context,
        query: str,
        *,
        room_id: str | None,
        sender: str | None,
        after: str | None,
        before: str | None,
        limit: int,
        offset: int,
    ) -> Record:
        rooms = [ctx.get(self.rooms, room_id)] if room_id else ctx.all(self.rooms)
        names = {room[self._room_id]: room.get("name") for room in rooms}
        key = self._room_id
        said = Timeline(ctx, self.messages, after, before).naming(sender, "sender")
        said.among(key, names).without("recalled")

        def hit(message: Record) -> Record:
            room_name = {f"{self.rooms.noun.lower()}_name": names[message[key]]}
            return message | room_name | {"snippet": passage(message, self.text, query)}

        return said.search(query, {self.text: 2, "sender": 1}).page("matches", hit, limit, offset)
