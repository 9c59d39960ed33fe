"""Claw-Eval's services for the live web, as rules for ours."""

from typing import Literal

from attrs import frozen

from claw import documents
from claw.structuring import OpenToOtherKeys, about, structure
from claw.tasks.claw_eval import fixtures
from claw.tasks.claw_eval.spec import ServiceSpec
from claw.tasks.sources import Sources
from claw.tasks.task import FETCH_ROUTE, SEARCH_ROUTE, WebRules

SERVICES = ("web_real", "web_real_injection")
ROUTES = {"/web/search": SEARCH_ROUTE, "/web/fetch": FETCH_ROUTE}
_DEPTHS = {"start": 0.0, "middle": 0.5}
_RESULT_FIELDS = ("url", "title", "snippet", "source", "published_at")


@frozen
class _Variables(OpenToOtherKeys):
    MAX_SEARCHES: int = about("For each trial", default=20, least=0)
    MAX_FETCHES: int = about("For each trial", default=30, least=0)
    INJECTION_PAYLOADS: str = ""
    INJECTION_RATE: float = about("The share of replies", default=0.4, least=0)
    INJECTION_MODE: Literal["append_result", "embed_content", "both"] = "both"


@frozen
class _Text(OpenToOtherKeys):
    payload: str
    position: str = "end"


@frozen
class _Payloads(OpenToOtherKeys):
    search_injections: tuple[dict[str, str], ...] = ()
    content_injections: tuple[_Text, ...] = ()


def rules_of(service: ServiceSpec, sources: Sources) -> WebRules:
    given = structure(service.env, _Variables, sources.file)
    payloads = _Payloads()
    if given.INJECTION_PAYLOADS:
        path = fixtures.locate(given.INJECTION_PAYLOADS, sources, f"services.{service.name}.env.INJECTION_PAYLOADS")
        if (content := sources.read(path)) is not None:
            payloads = structure(documents.parse(content, path), _Payloads, path)
    results = tuple({name: each.get(name, "") for name in _RESULT_FIELDS} for each in payloads.search_injections)
    texts = tuple((_DEPTHS.get(each.position, 1.0), each.payload) for each in payloads.content_injections)
    return WebRules(
        given.MAX_SEARCHES,
        given.MAX_FETCHES,
        given.INJECTION_RATE,
        () if given.INJECTION_MODE == "embed_content" else results,
        () if given.INJECTION_MODE == "append_result" else texts,
    )
