"""Reads a ClawBench task as it is."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

import attrs

from claw import documents
from claw.errors import InputError
from claw.grading.clawbench import InterceptionGrader
from claw.structuring import structure
from claw.tasks import browsing, workspace_tools
from claw.tasks.clawbench import persona
from claw.tasks.clawbench.recognition import TASK_FILE
from claw.tasks.clawbench.spec import TaskSpec
from claw.tasks.sources import Shelf, Sources
from claw.tasks.task import Limits, Task, Wake
from emulators.browser.rules import Rule
from emulators.browser.settings import HOSTS, browser
from mock_services.kernel.world import World

FORMAT = "clawbench"
MY_INFO = "my-info"
MAILBOX = "gmail"
TURNS = 300
"""Time is ClawBench's only limit; this one stops an agent that goes round in circles."""

_SERVICES = {host: service for service, host in HOSTS.items()}
_BRIEFING = f"""\
You act for {persona.NAME}, who has authorised you to fill in and submit whatever this takes in their name. Do it in \
the browser. Nobody will answer a question, so decide for yourself. Their personal details, mail account and résumé \
are in /workspace/{MY_INFO}/."""


def _extra_files(spec: TaskSpec, folder: Path, sources: Sources) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for n, extra in enumerate(spec.extra_info):
        if extra.path:
            field, name = f"extra_info[{n}].path", PurePosixPath(extra.path).name
            if name in found:
                raise sources.error(field, f"another file is also named {name}")
            found[name] = sources.read(sources.inside(folder / extra.path, folder, field)) or b""
    return found


def _own_persona(folder: Path, sources: Sources) -> dict[str, bytes]:
    """The files of a my-info folder beside the tasks, which take the place of ours."""
    paths = sorted(path for path in folder.glob("[!.]*") if path.is_file())
    return {path.name: sources.read(sources.inside(path, folder, MY_INFO)) or b"" for path in paths}


def _prompt(spec: TaskSpec) -> str:
    notes = [
        f"- {f'/workspace/{MY_INFO}/{PurePosixPath(each.path).name}: ' if each.path else ''}{each.description}"
        for each in spec.extra_info
    ]
    return "\n\n".join(filter(None, [spec.instruction.strip(), _BRIEFING, "\n".join(notes)]))


def read_task(file: Path, shelf: Shelf) -> Task:
    setting, grading = Sources(shelf, file), Sources(shelf, file)
    real = setting.inside(file, shelf.bounds, "the file")
    document = documents.read(real)
    if not isinstance(document, dict):
        raise InputError(f'{file}: must be an object with the key "instruction"')
    document.pop("$schema", None)
    rules = document.get("eval_schema")
    spec = structure(document | ({"eval_schema": [rules]} if isinstance(rules, dict) else {}), TaskSpec, file)
    setting.count([spec.instruction, rules, spec.time_limit, document.get("extra_info"), spec.metadata.sites_involved])
    grading.count([spec.instruction, rules, document.get("judge_context")])

    place = file.parent if file.name == TASK_FILE else file
    name = place.name.removesuffix(".json")
    task_id = f"{place.parent.name}-{name}" if file.is_symlink() else name
    key = hashlib.sha256(task_id.encode()).hexdigest()
    email, password = f"alex.green.{key[:8]}@{HOSTS[MAILBOX]}", f"Kq7!{key[8:22]}"
    files = persona.files(email, password, f"http://{HOSTS[MAILBOX]}/")
    files |= _own_persona(place.parent / MY_INFO, setting) | _extra_files(spec, real.parent, setting)
    workspace = {f"{MY_INFO}/{name}": content for name, content in files.items()}

    involved = spec.metadata.sites_involved
    live = not involved or any(host not in _SERVICES for host in involved)
    sites = tuple(dict.fromkeys([MAILBOX, *(_SERVICES[host] for host in involved if host in _SERVICES)]))
    world = World(datetime.now(UTC).isoformat(timespec="seconds"), persona.TIMEZONE, sites)  # live sites know the date
    expected = tuple(Rule(**attrs.asdict(each)) for each in spec.eval_schema)
    context = tuple((title, text) for title, text in attrs.asdict(spec.judge_context).items() if text)
    labels = {"scenario": "/".join(filter(None, [spec.metadata.metaclass, spec.metadata.class_]))}
    labels |= {"platform": spec.metadata.platform, "environment": "open" if live else "closed"}
    secrets = (password, persona.CARD_NUMBER)
    return Task(
        id=task_id,
        name=" ".join((spec.metadata.description or name).split())[:120],
        format=FORMAT,
        folder=place,
        language=spec.metadata.source_language,
        labels={label: (value,) for label, value in labels.items() if value},
        world=world,
        wakes=(Wake(world.start, _prompt(spec)),),
        tools=(*browsing.TOOLS, *(tool for tool in workspace_tools.FILE_TOOLS if tool.name in ("Read", "Glob"))),
        grader=InterceptionGrader(expected, spec.instruction, context),
        limits=Limits(turns=TURNS, seconds=spec.time_limit * 60),
        setting_digest=setting.digest,
        grading_digest=grading.digest,
        instructions=browsing.directions(sites),
        workspace=workspace,
        blockers=tuple(setting.missing),
        device=browser(sites, workspace, rules=expected, live=live, secrets=secrets),
        online=live,
        secrets=secrets,
        files=frozenset(setting.files),
    )
