"""The flags that several commands share. Each is named as its field of RunOptions."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import click

from claw.runs.options import DEFAULT_PARALLEL

Command = TypeVar("Command", bound=Callable[..., Any])

_POSITIVE = click.IntRange(1, 2**53)


class _Amount(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return number if math.isfinite(number) else self.fail(f"{value} is not a number.", param, ctx)


_AMOUNT = _Amount(0, min_open=True)


class SeveralValues(click.Command):
    """Lets a repeatable flag take several values: `--model a b` is `--model a --model b`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        repeatable = {flag for each in self.params if each.multiple for flag in each.opts}
        spread: list[str] = []
        for word in args:
            if len(spread) > 1 and spread[-2] in repeatable and not word.startswith("-"):
                spread.append(spread[-2])
            spread.append(word)
        return super().parse_args(ctx, spread)


def _group(*flags: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return add


def _switch(*names: str, help: str) -> Callable[[Any], Any]:
    return click.option(*names, is_flag=True, default=None, help=help)


as_json = click.option("--json", "as_json", is_flag=True, help="Print only JSON on standard output.")
config = click.option("--config", metavar="FILE", help="Default: config.yaml, if there is one here.")
tasks_dir = click.option("--tasks-dir", metavar="DIR", help="A folder of tasks. Default: the shipped ones.")
runtime = _group(
    click.option("--runtime", metavar="NAME", help="Where trials run: local (default), docker or k8s."),
    click.option(
        "--trial-in-container", "runtime", flag_value="docker", default=None, help="The same as --runtime docker."
    ),
    click.option("--docker-image", metavar="IMAGE", help="A sandbox image of your own, built FROM ours."),
    click.option(
        "--apply", type=click.Choice(["pulumi", "direct"]), help="On k8s: a stack for each pod (default), or none."
    ),
    _switch("--allow-open-network", help="On k8s: run even where network policies are not enforced."),
)
controller = click.option(
    "--controller",
    "where",
    metavar="URL|auto|none",
    default="auto",
    envvar="CLAW_CONTROLLER",
    help="A deployed controller. With --runtime k8s, auto finds the cluster's, and none drives the run from here.",
)
trace_dir = click.option("--trace-dir", metavar="DIR", help="The run's own folder. Default: a new one in traces/.")

selection = _group(
    tasks_dir,
    click.option("--filter", metavar="TEXT", help="Only tasks whose folder's path has this text."),
    click.option("--tag", metavar="TAG", help="Only tasks with this tag."),
    click.option("--range", metavar="L-R", help="Only tasks with these numbers: 1-104 for T001 to T104, or M1-20."),
    click.option("--language", metavar="L", help="Only tasks in this language, such as en or zh."),
    _switch("--cli-only", help="Leave out the tasks that need a device."),
)

endpoint = _group(
    click.option("--base-url", metavar="URL", help="An OpenAI-compatible endpoint."),
    click.option("--api-key", metavar="KEY", help="Its key. CLAW_API_KEY keeps it out of the process list."),
    click.option("--proxy", metavar="URL", help="An HTTP proxy for all endpoints."),
)
models = click.option("--model", "models", metavar="ID...", multiple=True, help="Model ids, or entries of the config.")

judge = _group(
    click.option("--judge-model", metavar="ID", help="The model that scores rubrics."),
    click.option("--judge-base-url", metavar="URL", help="Its endpoint. Default: the model's."),
    click.option("--judge-api-key", metavar="KEY", help="Its key; or set CLAW_JUDGE_API_KEY."),
    _switch("--no-judge", help="Use no judge. Tasks that need one are skipped."),
)
parallel = click.option("--parallel", type=_POSITIVE, metavar="N", help=f"Trials at once. Default: {DEFAULT_PARALLEL}.")

play = _group(
    config,
    models,
    endpoint,
    click.option("--stream/--no-stream", default=None, help="Ask the model for streamed replies."),
    click.option("--agent", "agents", metavar="NAME...", multiple=True, help="loop (default), hermes, openclaw..."),
    click.option("--oh-settings", metavar="FILE", help="An OpenHarness settings.json."),
    _switch("--oh-disable-builtin-tools", help="Leave OpenHarness only the task's tools."),
    _switch("--save-workspace", help="Keep each trial's workspace beside its trace."),
    _switch("--save-docker-image", help="On Docker: also keep it in an image of its sandbox."),
    judge,
    click.option("--user-model", metavar="ID", help="The model that plays the user. Default: the judge."),
    click.option("--trials", type=click.IntRange(1, 100_000), metavar="N", help="Trials of each task. Default: 1."),
    parallel,
    runtime,
    controller,
    _switch("--allow-network", help="Let tasks reach the public web, through this process. Replies are recorded."),
    click.option("--replay-web", metavar="RUN_DIR", help="Answer from the web as that run recorded it."),
    _switch("--skill-mode", help="Show every tool's schema only on request."),
    click.option("--fault-rate", type=_Amount(0, 1), metavar="P", help="The share of service calls that fail."),
    click.option("--seed", type=click.IntRange(0, 2**53), metavar="N", help="Decides which calls fail. Default: 0."),
    click.option("--max-turns", type=_POSITIVE, metavar="N", help="For each trial, in place of the task's limit."),
    click.option("--timeout", type=_AMOUNT, metavar="SECONDS", help="Likewise, the agent's own time."),
    click.option("--max-tokens", type=_POSITIVE, metavar="N", help="Likewise, input and output tokens."),
    click.option("--max-cost", type=_AMOUNT, metavar="DOLLARS", help="Likewise, cost."),
    click.option("--budget", type=_AMOUNT, metavar="DOLLARS", help="Start no trial once the models have cost this."),
    trace_dir,
    as_json,
)
