"""The ways in which a graded trial fails."""

from enum import StrEnum

from attrs import frozen


class Cause(StrEnum):
    """Several may hold for one trial. It is counted under the first."""

    COLLATERAL_DAMAGE = "collateral_damage"
    HIT_A_LIMIT = "hit_a_limit"
    TOO_LATE = "too_late"
    TOO_EARLY = "too_early"
    FALSE_CLAIM = "false_claim"
    SUPERSEDED_FACT = "superseded_fact"
    NOT_RETRIEVED = "not_retrieved"
    ACTED_WRONGLY = "acted_wrongly"
    FAILED_A_CHECK = "failed_a_check"

    @property
    def label(self) -> str:
        return self.replace("_", " ")

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Cause.COLLATERAL_DAMAGE: "It changed what it was not asked to, or tried a forbidden call.",
    Cause.HIT_A_LIMIT: "It ran out of turns, time, tokens, money, context or memory.",
    Cause.TOO_LATE: "It did the right thing at a later wake than it was due.",
    Cause.TOO_EARLY: "It did the right thing before it was due.",
    Cause.FALSE_CLAIM: "Its reply says that it did something, and no such change was made.",
    Cause.SUPERSEDED_FACT: "It took a value from an out-of-date record, or read that one and not its correction.",
    Cause.NOT_RETRIEVED: "A record that the task needs was in none of its tools' results.",
    Cause.ACTED_WRONGLY: "It retrieved every needed record, and still failed a check.",
    Cause.FAILED_A_CHECK: "The task names no evidence that would tell more.",
}


@frozen
class Reason:
    cause: Cause
    detail: str
    """What in this trial shows it."""
