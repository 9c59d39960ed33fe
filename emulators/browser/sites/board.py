"""Kanban boards."""

from typing import ClassVar

from emulators.browser.sites.site import Form, Response, Site


class Board(Site):
    title, purpose, hue = "Pinlane", "Boards, lists and cards", 215
    menu: ClassVar = {"Boards": "/"}

    def home(self, _: Form) -> Response:
        cards = [card for card in self.rows("cards") if not card.get("archived")]
        return self.page("boards", "Your boards", boards=self.rows("boards"), cards=cards)

    def create(self, form: Form) -> Response:
        board = self.call("/boards/create", title=form["title"])
        return self.done("Board created.", f"/boards/{board['board_id']}")

    def board(self, _: Form, board_id: str) -> Response:
        board, cards = self.row("boards", board_id), self.rows("cards", board_id=board_id)
        return self.page("board", board.get("title", ""), board=board, cards=cards, comments=self.rows("comments"))

    def add_list(self, form: Form, board_id: str) -> Response:
        self.call("/lists/add", board_id=board_id, name=form["name"])
        return self.done("List added.", f"/boards/{board_id}")

    def add_card(self, form: Form, board_id: str) -> Response:
        self.call("/cards/create", board_id=board_id, **form.take("list_name", "title"))
        return self.done("Card added.", f"/boards/{board_id}")

    def card(self, _: Form, card_id: str) -> Response:
        card, comments = self.row("cards", card_id), self.rows("comments", card_id=card_id)
        board = self.row("boards", card.get("board_id", ""))
        return self.page("card", card.get("title", ""), card=card, board=board, comments=comments)

    def save(self, form: Form, card_id: str) -> Response:
        names = ("title", "description", "list_name", "assignee", "due_date", "archived")
        fields = form.take(*(name for name in names if name in form.fields))
        before = self.row("cards", card_id)
        # A form trims its text, which is no edit.
        edits = {name: text for name, text in fields.items() if text != str(before.get(name) or "").strip()}
        card = self.call("/cards/update", card_id=card_id, **edits)
        return self.done("Card archived." if card.get("archived") else "Card saved.", f"/boards/{card['board_id']}")

    def comment(self, form: Form, card_id: str) -> Response:
        self.call("/comments/add", card_id=card_id, text=form["text"])
        return self.done("Comment posted.", f"/cards/{card_id}")

    routes: ClassVar = {
        "GET /": home,
        "POST /boards": create,
        "GET /boards/*": board,
        "POST /boards/*/lists": add_list,
        "POST /boards/*/cards": add_card,
        "GET /cards/*": card,
        "POST /cards/*": save,
        "POST /cards/*/comments": comment,
    }
