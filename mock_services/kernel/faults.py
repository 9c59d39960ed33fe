"""Seeded fault injection."""

import random

from attrs import frozen

from mock_services.kernel.records import Record

RETRY_AFTER_SECONDS = 2


@frozen
class Faults:
    rate: float = 0.0
    seed: str = ""

    def draw(self, route: str, nth: int) -> tuple[int, Record] | None:
        """The status and reply with which the nth call of a route fails, if it does.

        Calls to other routes have no bearing on it, so every agent meets the same faults.
        """
        if not self.rate:
            return None
        dice = random.Random(f"{self.seed}|{route}|{nth}")
        if dice.random() >= self.rate:
            return None
        if dice.random() < 0.5:
            message = "This client is sending requests too quickly."
            return 429, {"error": "rate_limit_exceeded", "message": message, "retry_after_seconds": RETRY_AFTER_SECONDS}
        return 500, {"error": "internal_server_error", "message": "The service could not handle the request."}
