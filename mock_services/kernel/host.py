"""The services of one trial, callable in process. Every route to a service ends in `ServiceHost.call`."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from mock_services import catalog
from mock_services.kernel.clock import format_instant
from mock_services.kernel.context import Context
from mock_services.kernel.declaration import Tool
from mock_services.kernel.faults import Faults
from mock_services.kernel.records import Call, Change, InvalidArguments, Record, Refusal, net_changes
from mock_services.kernel.state import State
from mock_services.kernel.world import World

NO_FAULTS = Faults()


class ServiceHost:
    def __init__(self, world: World, faults: Faults = NO_FAULTS) -> None:
        self.world = world
        self._faults = faults
        self.reset()

    def reset(self) -> None:
        self.state = State(self.world)
        self.calls: list[Call] = []
        self._asked: Counter[str] = Counter()

    def fork(self) -> "ServiceHost":
        twin = ServiceHost(self.world, self._faults)
        twin.state, twin.calls, twin._asked = self.state.fork(), list(self.calls), self._asked.copy()
        return twin

    def advance(self, to: str) -> None:
        self.state.advance(self.world.instant(to))

    def diff(self) -> list[Change]:
        """What the calls changed, without what arrived by itself."""
        return net_changes(change for call in self.calls for change in call.changes)

    def call(self, route: str, arguments: object, *, faulty: bool = True) -> Call:
        call = self._answer(route, arguments, faulty)
        self.calls.append(call)
        return call

    def _answer(self, route: str, arguments: object, faulty: bool) -> Call:
        tool = catalog.tool_at(route, self.world.services)
        if tool is None:
            return Call(route, arguments, 404, {"detail": "Not Found"}, format_instant(self.state.now))
        self._asked[route] += faulty
        if faulty and (fault := self._faults.draw(route, self._asked[route])):
            return Call(route, arguments, *fault, format_instant(self.state.now), injected_fault=True)
        return self._handle(route, arguments, tool)

    def _handle(self, route: str, arguments: object, tool: Tool) -> Call:
        answered: Callable[..., Call] = partial(Call, route, arguments, at=format_instant(self.state.now))
        try:
            request = tool.arguments.validate(arguments)
        except InvalidArguments as invalid:
            return answered(422, invalid.reply)
        context = Context(self.state)
        try:
            result = tool.handler(context, **request)
        except Refusal as refusal:
            context.undo()
            return answered(refusal.status, refusal.reply, request=request, refused=True)
        result = _with_notice(result, arguments, request)
        if not context.changes:
            return answered(200, result, request=request)
        return answered(
            200,
            result,
            request=request,
            changes=tuple(context.changes),
            audit_list=tool.audit_list,
            audit_entry=context.audit_entry or context.changes[-1].record,
        )


def _with_notice(result: Record, arguments: object, request: Record) -> Record:
    """Unknown arguments are not refused, since imported tasks offer some that no service has. The caller is told."""
    if not isinstance(arguments, dict) or arguments.keys() <= request.keys():
        return result
    unknown = [repr(name) for name, value in arguments.items() if name not in request and value not in (None, "")]
    if not unknown:
        return result
    notice = f"Ignored, because this tool has no such argument: {', '.join(unknown)}."
    return result | {"notice": f"{result['notice']} {notice}" if result.get("notice") else notice}


def audit(service: str, calls: Iterable[Call]) -> Record:
    """A service's audit: the calls that its handlers answered, and a list for each kind of write."""
    declared = catalog.service(service)
    lists: Record = {name: [] for name in ("calls", *declared.audit_lists)}
    for call in calls:
        if call.service == service and call.request is not None and call.status < 400:
            lists["calls"].append(
                {
                    "endpoint": call.route,
                    "request_body": call.request,
                    "response_body": call.result,
                    "timestamp": call.at,
                }
            )
            if call.audit_list:
                lists[call.audit_list].append(call.audit_entry)
    return lists | {alias: lists[name] for alias, name in declared.audit_aliases.items()}
