"""What a phone holds from the start: its contacts, accounts, addresses and alarms."""

from datetime import time, timedelta

from gen.happening import routine
from gen.phone.apps import ACCOUNTS, CATEGORIES, Apps
from gen.scene import Scene
from gen.text import Text
from mock_services.phone_clock import DAYS

HOME, WORK = Text(en="Home", zh="家"), Text(en="Work", zh="单位")
ALARMS = (
    (Text(en="Wake up", zh="起床"), (6, 7), DAYS[:5], True),
    (Text(en="Weekend", zh="周末"), (8, 9), DAYS[5:], True),
    (Text(en="{Bins out|Water the plants}", zh="{倒垃圾|浇花}"), (19, 20), DAYS[2:3], True),
    (Text(en="{Nap|Oven|Laundry}", zh="{午睡|关火|收衣服}"), (13, 15), (), False),
    (Text(en="Wind down", zh="准备睡觉"), (22, 22), DAYS, False),
)


@routine()
def contacts(s: Scene) -> None:
    """The standing cast have the numbers that the directory gives them, unless two have the same."""
    apps, listed = Apps(s), {card.get("email"): card.get("phone") for card in s.rows("contacts.contacts")}
    numbers = [listed.get(person.email) for person in s.outline.cast]
    alone = {number for number in numbers if number and numbers.count(number) == 1}
    for person, number in sorted(zip(s.outline.cast, numbers, strict=True), key=lambda pair: pair[1] not in alone):
        more = {"address": apps.street() if person.is_private else None, "starred": person.relation == "family" or None}
        apps.contact(person, **more, **({"phone": number} if number in alone else {}))


@routine()
def settings(s: Scene) -> None:
    apps, long_ago = Apps(s), (s.now - timedelta(days=700 - n) for n in range(100))
    for key in ACCOUNTS:
        s.add("phone_expenses.accounts", next(long_ago), label=apps.account(key), currency=s.outline.currency)
    for key in CATEGORIES:
        s.add("phone_expenses.categories", next(long_ago), label=apps.category(key))
    for label in (HOME, WORK):
        s.add("phone_shop.addresses", next(long_ago), label=s.phrase(label), address=apps.street())
    for label, hours, days, enabled in ALARMS:
        apps.alarm(next(long_ago), time(s.between(*hours), s.between(0, 55, 5)), s.phrase(label), days, enabled)
