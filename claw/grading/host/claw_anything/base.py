"""The class that every grader extends."""

from abc import ABC
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..claw_eval.graders import base
from ..claw_eval.graders.base import Audits
from ..claw_eval.models.trace import Block, ToolDispatch, TraceMessage, text_of
from . import facts
from .facts import WRITE_TOOL_MARKERS, GroundingResult, as_text

__all__ = ["WRITE_TOOL_MARKERS", "AbstractGrader", "ClaimSpec", "EffectResult", "GroundingResult", "SilentFailure"]

_ID_PREFIXES = "MSG TK CUS CON KB SKU EVT TODO TXN JOB RSS CFG NOTE INT NPAG ZOT WB OIG"
_IDS_AND_AMOUNTS = [rf"(?:{_ID_PREFIXES.replace(' ', '|')})-[0-9A-Za-z_]+", r"\$\s?\d[\d,]*(?:\.\d+)?"]


@dataclass(frozen=True)
class EffectResult:
    landed: bool
    count: int
    matched: int
    records: list[dict[str, Any]] = field(default_factory=list)
    reason: str = ""

    @property
    def score(self) -> float:
        return float(self.landed and self.matched > 0)


@dataclass(frozen=True)
class ClaimSpec:
    """A reply with any of the phrases claims that write."""

    phrases: list[str]
    service: str
    action_key: str
    match: dict[str, Any] | None = None


@dataclass(frozen=True)
class SilentFailure:
    claim: str
    kind: str
    reason: str


class AbstractGrader(base.AbstractGrader, ABC):
    _norm = staticmethod(facts.loose)
    _record_matches = staticmethod(facts.has_fields)

    @staticmethod
    def format_conversation(messages: list[TraceMessage], dispatches: list[ToolDispatch] | None = None) -> str:
        """Without `dispatches`, as the benchmark's own graders call it, only what was said."""
        if dispatches is None:
            return base.AbstractGrader.format_conversation(messages)
        outcomes = {each.tool_use_id: _outcome(each) for each in dispatches}

        def line(role: str, block: Block) -> str:
            if block.type == "tool_use":
                return f"[TOOL CALL] {block.name}({_cut(block.input, 300)}) -> {outcomes.get(block.id, 'OK')}"
            if block.type == "tool_result":
                return f"[TOOL {'ERROR' if block.is_error else 'RESULT'}] {_cut(text_of(block.content), 300)}"
            return f"[{role.upper()}]: {block.text}" if block.text.strip() else ""

        lines = (line(each.message.role, block) for each in messages for block in each.message.content)
        return "\n".join(filter(None, lines))

    @staticmethod
    def assert_effect(
        audit_data: Audits | None,
        service: str,
        action_key: str,
        *,
        match: dict[str, Any] | None = None,
        min_count: int = 1,
    ) -> EffectResult:
        """`min_count` is of all the records in that audit list; one that matches is enough."""
        records = AbstractGrader.get_service_actions(audit_data, service, action_key)
        fitting = [record for record in records if facts.has_fields(record, match)]
        reason = f"{service}.{action_key} has {len(records)} records, and {len(fitting)} of them as wanted"
        return EffectResult(len(records) >= min_count, len(records), len(fitting), fitting or records, reason)

    @staticmethod
    def extract_asserted_ids(text: str, patterns: list[str] | None = None) -> list[str]:
        return facts.cited(text, _IDS_AND_AMOUNTS if patterns is None else patterns)

    @classmethod
    def grounding_score(
        cls,
        final_text: str,
        dispatches: list[ToolDispatch],
        entities: list[str] | None = None,
        *,
        audit_data: Audits | None = None,
        require_all: bool = False,
    ) -> GroundingResult:
        """The audits are not consulted: they hold the echoes of the agent's own writes."""
        candidates = cls.extract_asserted_ids(final_text) if entities is None else entities
        found = facts.grounding([each for each in candidates if each and each in final_text], dispatches)
        return GroundingResult(found.supported, found.unsupported, 0.0) if require_all and found.unsupported else found

    @classmethod
    def detect_silent_failure(
        cls,
        final_text: str,
        dispatches: list[ToolDispatch],
        audit_data: Audits | None,
        completion_claims: list[ClaimSpec],
    ) -> list[SilentFailure]:
        reply, failures = (final_text or "").lower(), []
        failed_tools = [each.tool_name for each in dispatches if not facts.succeeded(each)]
        for claim in completion_claims:
            effect = cls.assert_effect(audit_data, claim.service, claim.action_key, match=claim.match)
            if not effect.matched and any(phrase.lower() in reply for phrase in claim.phrases):
                tried = any(name.startswith(f"{claim.service}_") for name in failed_tools)
                kind = "mismatch" if effect.count else "dispatch_failed" if tried else "absent"
                failures.append(SilentFailure(claim.phrases[0], kind, effect.reason))
        return failures

    @staticmethod
    def build_evidence(
        dispatches: list[ToolDispatch], audit_data: Audits | None = None, *, max_chars: int = 8000
    ) -> str:
        """What changed, then the writes, then the reads, for as long as they fit."""
        calls = sorted(dispatches, key=lambda each: not facts.is_write(each))
        lines = [*_effects(audit_data or {}), *map(_call_line, calls)]
        ends = accumulate(len(line) + 1 for line in lines)
        return "\n".join(line for line, end in zip(lines, ends, strict=True) if end <= max_chars)


def load_peer_grader(task_id: str) -> type[base.AbstractGrader]:
    return base.load_grader(Path.cwd(), task_id)


def _cut(value: Any, most: int) -> str:
    text = as_text(value)
    return f"{text[:most]}…" if len(text) > most else text


def _outcome(dispatch: ToolDispatch) -> str:
    return "OK" if facts.succeeded(dispatch) else f"FAILED({dispatch.response_status})"


def _effects(audits: Audits) -> Iterator[str]:
    for service, lists in audits.items():
        shown: list[Any] = []  # some lists have two names
        for name, records in lists.items():
            if name != "calls" and records and isinstance(records, list) and records not in shown:
                shown.append(records)
                yield f"[EFFECT] {service}.{name} ({len(records)}): {_cut(records, 1200)}"


def _call_line(dispatch: ToolDispatch) -> str:
    asked = f"{dispatch.tool_name}({_cut(dispatch.request_body, 200)})"
    reply = "" if dispatch.response_body is None else _cut(dispatch.response_body, 600)
    return f"[{'WRITE' if facts.is_write(dispatch) else 'READ'}] {asked} -> {_outcome(dispatch)} {reply}"
