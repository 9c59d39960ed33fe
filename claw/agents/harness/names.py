"""The names under which a harness offers the task's tools, such as mcp__claw__todo_list_tasks."""

import re
from collections.abc import Collection, Iterable

from claw.agents.harness.launch import SERVER

_PREFIX = re.compile(rf"(mcp[_.:-]+)?{SERVER}[_.:-]+")


def plain(name: str) -> str:
    """What is left of a name or an id after any harness has made it safe."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


class Names:
    def __init__(self, ours: Collection[str], offered: Iterable[str]) -> None:
        self.offered = set(offered)
        by_plain = {plain(name): name for name in ours}
        self.theirs: dict[str, str] = {}
        """By our name."""
        for name in self.offered:
            if prefix := _PREFIX.match(name):
                bare = name[prefix.end() :]
                if own := bare if bare in ours else by_plain.get(plain(bare)):
                    self.theirs[own] = name
        self.theirs |= {name: name for name in ours if name in self.offered and name not in self.theirs}
        self.ours = {theirs: own for own, theirs in self.theirs.items()}

    def for_harness(self, called: str) -> str:
        """The briefing and the task name tools without the prefix, so a model may call them that way."""
        return called if called in self.offered else self.theirs.get(called, called)
