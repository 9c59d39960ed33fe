"""Months of ordinary use of a person's phone. It is a layer on their life, which only phone tasks see."""

from gen.happening import happenings, play_out
from gen.life import Life


def with_phone(life: Life) -> Life:
    """A draft of the life, whose own records are the phone's."""
    phone, outline = life.draft(), life.outline
    play_out(phone, happenings("gen.phone.noise"), f"{outline.persona.persona_id}|{outline.seed}|phone")
    return phone
