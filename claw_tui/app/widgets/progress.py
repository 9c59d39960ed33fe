"""How far a run is, how fast it goes, and what it has cost."""

from textual.content import Content
from textual.widget import Widget

from claw.report.standing import Standing
from claw.runs.controller import RunStatus
from claw_tui.app import wording
from claw_tui.app.spans import NEWLINE, PHASES, STATES, Span, content, fit

_LEVELS = "▁▂▃▄▅▆▇█"


def legend(status: RunStatus) -> list[Span]:
    return [(f"{glyph} {status.phases[phase]:,} {phase}  ", tone) for phase, (glyph, tone) in PHASES.items()]


def _sparkline(values: list[float]) -> str:
    highest = max(values, default=0) or 1
    return "".join(_LEVELS[round(value / highest * (len(_LEVELS) - 1))] for value in values)


def _bar(status: RunStatus, width: int) -> list[Span]:
    spans: list[Span] = []
    counted = drawn = 0
    for phase, (_, tone) in PHASES.items():
        counted += status.phases[phase]
        reach = round(counted / status.total * width)
        spans.append((("━" if phase in ("passed", "failed", "missing") else "┄") * (reach - drawn), tone))
        drawn = reach
    return spans


class Progress(Widget):
    standing: Standing | None = None

    def render(self) -> Content:
        if (standing := self.standing) is None:
            return content(("Attaching…", "muted"))
        status, width = standing.status, self.size.width
        state, tone = STATES[status.state]
        left, pace = standing.seconds_left(), standing.pace()
        done = f" {standing.settled:,}/{status.total:,} · {wording.duration(status.seconds)}"
        done += "" if left is None else f" · {wording.duration(left)} left"
        name = fit(wording.run_name(status.id), width // 3).rstrip()
        facts = wording.spending(status.spent)
        if budget := standing.manifest.options.budget:
            facts += f" of ${budget:g}"
        facts += f" · parallel {status.parallel}" + (f" · {wording.amount(pace * 60)} trials/min " if pace else " ")
        return content(
            (f"{name}  ", "strong"),
            (f"{state} ", tone),
            *_bar(status, max(width - len(name) - len(state) - len(done) - 3, 4)),
            (done, "plain"),
            NEWLINE,
            *legend(status),
            NEWLINE,
            (facts, "muted"),
            (_sparkline(standing.throughput()[-max(width - len(facts), 1) :]), "active"),
        )
