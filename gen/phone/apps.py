"""Writing into the phone's apps. The phone leaves no rows in the activity history."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any

from gen.cast import Person
from gen.life import Row
from gen.pen import Unfit
from gen.scene import Scene
from gen.text import Text

CONTACTS = "phone_contacts.contacts"
_NUMBERED = {CONTACTS: "phone", "phone_messages.messages": "phone_number", "phone_dialer.calls": "phone_number"}
_GROUPS = {
    "family": Text(en="Family", zh="家人"),
    "friend": Text(en="Friends", zh="朋友"),
    "colleague": Text(en="Work", zh="同事"),
    "manager": Text(en="Work", zh="同事"),
}
CATEGORIES = {
    "groceries": Text(en="Groceries", zh="买菜"),
    "dining": Text(en="Eating out", zh="餐饮"),
    "transport": Text(en="Transport", zh="交通"),
    "home": Text(en="Home", zh="居家"),
    "health": Text(en="Health", zh="医疗"),
    "leisure": Text(en="Leisure", zh="娱乐"),
    "gifts": Text(en="Gifts", zh="人情"),
    "travel": Text(en="Travel", zh="差旅"),
    "work": Text(en="Work", zh="办公"),
}
ACCOUNTS = {
    "cash": Text(en="Cash", zh="现金"),
    "card": Text(en="Personal card", zh="个人银行卡"),
    "work": Text(en="Work card", zh="公务卡"),
}
STREET = Text(
    en="{1|2|3|4|5|6|7|8|9}{0|2|4|7|9|} {Alder|Birch|Canal|Chapel|Fenwick|Harbor|Juniper|Larch|Mill|Orchard|Quarry}"
    " {Street|Road|Lane|Avenue}",
    zh="{梧桐|银杏|望江|青石|柳岸|长宁|文汇|桂花|海棠|临溪|北辰|竹园}{路|街|巷}{1|2|3|4|5|6|7|8|9}{0|2|6|8|}号",
)

Caller = Person | str
"""A person, or a number, or the name under which a firm sends texts."""


class Apps:
    def __init__(self, scene: Scene) -> None:
        self._s = scene
        self._numbers: dict[str, str] = {}

    def rows(self, table: str) -> list[Row]:
        """What `app.table` holds by now."""
        s, name = self._s, f"phone_{table}"
        return [Row(name, str(next(iter(record.values()))), s.now, record) for record in s.rows(name)]

    # People

    @cached_property
    def _in_use(self) -> set[str]:
        life = self._s.life
        return {str(row.get(field)) for table, field in _NUMBERED.items() for row in life.rows(table).values()}

    def new_number(self) -> str:
        for _ in range(2000):
            if (number := self._s.phrase("<phone>")) not in self._in_use:
                self._in_use.add(number)
                return number
        raise Unfit("<phone> has no number left")

    def card_of(self, person: Person) -> Row | None:
        """The standing cast all have one."""
        return next((row for row in self.rows("contacts.contacts") if row.fields.get("email") == person.email), None)

    def number(self, who: Caller) -> str:
        """Always the same for one person, with or without a contact."""
        if isinstance(who, str):
            return who
        if who.email not in self._numbers:
            card = self.card_of(who)
            self._numbers[who.email] = card["phone"] if card else self.new_number()
        return self._numbers[who.email]

    def contact(self, person: Person, **fields: object) -> Row:
        """Contacts are older than the history."""
        s = self._s
        made = s.during(date.fromisoformat(s.outline.first_day) - timedelta(days=s.between(1, 600)))
        if "phone" in fields:
            self._in_use.add(self._numbers.setdefault(person.email, str(fields["phone"])))
        usual = {
            "name": person.name,
            "phone": self.number(person),
            "email": person.email,
            "company": person.firm or None,
        }
        group = s.phrase(_GROUPS[person.relation]) if person.relation in _GROUPS else None
        return s.add(CONTACTS, made, **usual | {"title": person.title or None, "group": group} | fields)

    def street(self) -> str:
        return self._s.fresh(STREET)

    def _is_seen(self, at: datetime) -> bool:
        return at < datetime.fromisoformat(self._s.outline.present) - timedelta(hours=14)

    def text(self, at: datetime, who: Caller, words: str, *, outgoing: bool = False) -> Row:
        fields = {"phone_number": self.number(who), "text": words, "is_outgoing": outgoing}
        return self._s.add("phone_messages.messages", at, **fields, is_read=outgoing or self._is_seen(at))

    def call(self, at: datetime, who: Caller, kind: str = "incoming", seconds: int = 0, voicemail: str = "") -> Row:
        """`kind` is incoming, outgoing or missed. A call with a voicemail was missed."""
        missed = kind == "missed" or bool(voicemail)
        return self._s.add(
            "phone_dialer.calls",
            at,
            phone_number=self.number(who),
            call_type="missed" if missed else kind,
            duration_seconds=0 if missed else seconds or self._s.between(20, 600),
            voicemail=voicemail or None,
            is_read=self._is_seen(at) if missed else None,
        )

    @property
    def address(self) -> str:
        """Of the account in the phone's Mail app."""
        return self._s.me.email.partition("@")[0] + "@pocketmail.example"

    def mail(self, at: datetime, sender: Person, subject: str, body: str, *, to: Person | None = None) -> Row:
        """With `to`, it is the person's own, and `sender` is `me`."""
        s = self._s
        if to:
            return s.add("phone_mail.sent", at, to=to.header, subject=subject, body=s.letter(sender, [to], body))
        fields = {"from": sender.header, "to": self.address, "subject": subject, "body": s.letter(sender, [s.me], body)}
        return s.add("phone_mail.messages", at, **fields, is_read=self._is_seen(at))

    # The person's own records

    def event(self, at: datetime, title: str, start: datetime, minutes: int, **more: object) -> Row:
        end = start + timedelta(minutes=minutes)
        return self._s.add("phone_calendar.events", at, title=title, start_time=start, end_time=end, **more)

    def is_free(self, start: datetime, minutes: int) -> bool:
        """In the phone's calendar; `Scene.is_free` is about the other."""
        first, last = start.isoformat(), (start + timedelta(minutes=minutes)).isoformat()
        return not any(row["start_time"] < last and first < row["end_time"] for row in self.rows("calendar.events"))

    def note(
        self, at: datetime, title: str, content: str = "", checklist: Sequence[str] = (), checked: Sequence[str] = ()
    ) -> Row:
        lists = {"checklist": list(checklist), "checked": list(checked)} if checklist else {}
        return self._s.add("phone_notes.notes", at, title=title, content=content, **lists)

    def alarm(self, at: datetime, rings: time, label: str, days: Sequence[str] = (), enabled: bool = True) -> Row:
        """Days are mon to sun."""
        fields = {"time": f"{rings:%H:%M}", "label": label, "repeat_days": list(days), "enabled": enabled}
        return self._s.add("phone_clock.alarms", at, **fields)

    def category(self, key: str) -> str:
        return self._s.phrase(CATEGORIES[key])

    def account(self, key: str) -> str:
        return self._s.phrase(ACCOUNTS[key])

    def expense(
        self, at: datetime, amount: float, payee: str, category: str, account: str = "card", comment: str = ""
    ) -> Row:
        """`category` and `account` are keys of CATEGORIES and ACCOUNTS."""
        filed = {"category": self.category(category), "account": self.account(account), "comment": comment or None}
        return self._s.add("phone_expenses.transactions", at, amount=amount, payee=payee, date=at.date(), **filed)

    def habit(self, at: datetime, name: str, **more: object) -> Row:
        return self._s.add("phone_habits.habits", at, name=name, **more)

    def kept(self, habit: Row, day: date, value: float = 1) -> Row:
        return self._s.add("phone_habits.completions", self._s.at(day, 7), habit_id=habit.id, date=day, value=value)

    # The shop

    def product(self, name: str, category: str, price: float, description: str, **more: Any) -> Row:
        s = self._s
        usual = {
            "rating": s.between(36, 49) / 10,
            "review_count": s.between(8, 900),
            "stock_count": s.between(12, 80),
            "delivery_days": s.between(1, 6),
            "seller": s.phrase("<seller>"),
        }
        listed = s.during(date.fromisoformat(s.outline.first_day) - timedelta(days=s.between(1, 600)))
        fields = {"name": name, "category": category, "price": price, "currency": s.outline.currency}
        return s.add("phone_shop.products", listed, **fields, description=description, **usual | more)

    def saved_address(self, label: str, address: str) -> Row:
        made = self._s.during(date.fromisoformat(self._s.outline.first_day))
        return self._s.add("phone_shop.addresses", made, label=label, address=address)

    @property
    def home(self) -> str:
        """The shop's first address, which its checkout offers by default. The second is the one at work."""
        return str(min(self.rows("shop.addresses"), key=lambda row: row.id)["address"])

    def order(self, at: datetime, product: Row, quantity: int, status: str = "delivered", **more: object) -> Row:
        """`status` is placed, shipped, delivered or cancelled; only the first can be cancelled."""
        fields = {name: product[name] for name in ("product_id", "name", "currency")} | {
            "quantity": quantity,
            "total": round(product["price"] * quantity, 2),
            "address": self.home,
            "status": status,
            "arrives": at.date() + timedelta(days=product["delivery_days"]),
        }
        return self._s.add("phone_shop.orders", at, **fields | more)

    # Checks

    def texted(self, name: str, who: Caller, text: object = None) -> dict[str, Any]:
        """Exactly one text to them."""
        where = {"phone_number": self.number(who)} | ({} if text is None else {"text": text})
        return {"name": name, "created": "phone_messages.messages", "where": where}


def shown_words(row: Row) -> str:
    """Words by which a phone's record is known to have been seen, since a screen shows no ids."""
    if row.table == "phone_dialer.calls" and not row.fields.get("voicemail"):
        return str(row["timestamp"][11:16])
    telling = ("order_id", "text", "voicemail", "body", "content", "comment", "note", "description", "checklist")
    value = next(filter(None, map(row.fields.get, (*telling, "payee", "label", "title", "phone", "name"))), "")
    pieces = (value[-1] if isinstance(value, list) else value).replace('"', "\n").splitlines()
    return str(max(pieces, key=len, default="")[:60].strip())
