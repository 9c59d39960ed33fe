from typing import Annotated

from mock_services.families.actions import not_blank
from mock_services.kernel import Context, Day, Instant, Record, Refusal, Service, given, where

service = Service("site_board", "Kanban boards, behind the site board.example.")

boards = service.table(
    "boards", {"title": str, "lists": list[str], "members": list[str]}, key="board_id", noun="Board", first_id="BRD-01"
)
cards = service.table(
    "cards",
    {
        "board_id": str,
        "list": str,
        "title": str,
        "description": str,
        "assignee": str,
        "due_date": Day,
        "archived": bool,
    },
    key="card_id",
    noun="Card",
    first_id="CRD-001",
)
comments = service.table(
    "comments",
    {"card_id": str, "author": str, "text": str, "timestamp": Instant},
    key="comment_id",
    noun="Comment",
    first_id="CMT-001",
    stamps=("timestamp",),
    appears="timestamp",
)

BoardId = Annotated[str, "The board's id"]
CardId = Annotated[str, "The card's id"]


def _on_board(board: Record, field: str, name: str) -> str:
    if name not in (board.get(field) or ()):
        raise Refusal(f"{name} is not among the {field} of this board")
    return name


@service.tool("/boards/get")
def get_board(ctx: Context, board_id: BoardId) -> Record:
    """Read a board, with all its cards."""
    return ctx.get(boards, board_id) | {"cards": where(ctx.all(cards), board_id=board_id)}


@service.tool("/boards/create", writes="created_boards")
def create_board(ctx: Context, title: Annotated[str, "Its name"]) -> Record:
    """Start a board with no lists."""
    return ctx.insert(boards, {"title": not_blank(title, "title").strip(), "lists": [], "members": []})


@service.tool("/lists/add", writes="added_lists")
def add_list(ctx: Context, board_id: BoardId, name: Annotated[str, "The list's name"]) -> Record:
    """Add a list at the right of a board."""
    lists = ctx.get(boards, board_id).get("lists") or []
    if not_blank(name, "name").strip() in lists:
        raise Refusal(f"This board already has a list named {name}")
    return ctx.update(boards, board_id, {"lists": [*lists, name.strip()]})


@service.tool("/cards/create", writes="created_cards")
def create_card(
    ctx: Context,
    board_id: BoardId,
    list_name: Annotated[str, "One of the board's lists"],
    title: Annotated[str, "What is to be done, in a line"],
) -> Record:
    """Add a card at the foot of a list."""
    place = {"board_id": board_id, "list": _on_board(ctx.get(boards, board_id), "lists", list_name)}
    return ctx.insert(cards, place | {"title": not_blank(title, "title").strip()})


@service.tool("/cards/update", writes="updated_cards")
def update_card(
    ctx: Context,
    card_id: CardId,
    title: Annotated[str | None, "The new title"] = None,
    description: Annotated[str | None, "The text that replaces the description"] = None,
    list_name: Annotated[str | None, "The list to move it to"] = None,
    assignee: Annotated[str | None, "A member of the board, or empty for nobody"] = None,
    due_date: Annotated[str | None, "The day it is due, as YYYY-MM-DD, or empty for none"] = None,
    archived: Annotated[bool | None, "Whether it is put away"] = None,
) -> Record:
    """Change a card. What you leave out stays as it is."""
    card = ctx.get(cards, card_id)
    board = ctx.get(boards, str(card.get("board_id")))
    fields = given(
        title=None if title is None else not_blank(title, "title"),
        description=description,
        list=None if list_name is None else _on_board(board, "lists", list_name),
        assignee=assignee and _on_board(board, "members", assignee),
        due_date=due_date and ctx.day(due_date).isoformat(),
        archived=archived,
    )
    # A field that is emptied is dropped, so that undoing a change leaves the card as it was.
    return ctx.replace(cards, card_id, {k: v for k, v in (card | fields).items() if v or v == card.get(k, ...)})


@service.tool("/comments/add", writes="comments")
def add_comment(ctx: Context, card_id: CardId, text: Annotated[str, "What to say"]) -> Record:
    """Comment on a card, for all the board's members to see."""
    ctx.get(cards, card_id)
    said = {"card_id": card_id, "author": "You", "text": not_blank(text, "comment"), "timestamp": ctx.timestamp}
    return ctx.insert(comments, said)
