"""How much a world says, and how much of that it has said before."""

import re
from collections import Counter, defaultdict

from claw.tasks.sizes import words_in

PROSE = (
    "subject",
    "title",
    "body",
    "text",
    "content",
    "description",
    "summary",
    "agenda",
    "notes",
    "blocks",
    "minutes",
)
BODIES = ("body", "text", "content")
NEAR = 0.8


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in value if isinstance(value, list) else [value.get("text")]:
            yield from _texts(each)


def distinct_words(life):
    """In prose, leaving out the activity history, and counting a sentence once however often it stands."""
    records = (record for table, rows in life.own.items() if table != "activity.events" for record in rows.values())
    texts = (text for record in records for name in PROSE for text in _texts(record.get(name)))
    return round(
        sum(
            map(
                words_in,
                {piece.strip() for text in texts for piece in re.split(r"(?<=[.?!])\s|(?<=[。？！])|\n", text)},
            )
        )
    )


def _masked_bodies(life):
    people = {
        name
        for rows in life.own.values()
        for each in rows.values()
        for name in re.findall(r"([^<,]+) <", f"{each.get('from', '')}, {each.get('to', '')}")
    }
    names = {part for name in {*people, *(each.name for each in life.outline.cast)} for part in name.split()}
    names |= {
        part
        for each in (*life.outline.projects, *life.outline.cast)
        for part in getattr(each, "firm", each.name).split()
        if part.istitle() or not part.isascii()
    }
    mask = re.compile("|".join(sorted(map(re.escape, names - {""}), key=len, reverse=True)) + r"|[0-9][0-9.,:]*")
    for table, rows in life.own.items():
        if table.endswith((".messages", ".sent", ".notes")):
            yield from (
                mask.sub("N", record[name]).lower() for record in rows.values() for name in BODIES if record.get(name)
            )


def near_duplicate_share(life):
    """Of message and note bodies: those that share 80% of their word triples (in Chinese, runs of four characters)
    with another, once names and numbers are masked."""
    size = 4 if life.outline.language == "zh" else 3
    tokens = [re.findall(r"[\u3400-\u9fff]|[a-z']+", body) for body in _masked_bodies(life)]
    bodies = [{tuple(each[at : at + size]) for at in range(max(len(each) - size + 1, 1))} for each in tokens]
    frequency = Counter(shingle for body in bodies for shingle in body)
    index, near = defaultdict(list), set()
    for number, body in enumerate(bodies):
        # Two sets that alike must share one of their rarest members.
        rarest = sorted(body, key=lambda shingle: (frequency[shingle], shingle))[
            : int(len(body) * (1 - NEAR) + 1e-9) + 1
        ]
        for other in {other for shingle in rarest for other in index[shingle]}:
            if len(body & bodies[other]) >= NEAR * len(body | bodies[other]):
                near |= {number, other}
        for shingle in rarest:
            index[shingle].append(number)
    return len(near) / len(bodies)
