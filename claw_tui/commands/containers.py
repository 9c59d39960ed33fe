"""claw build-image and claw cleanup."""

import sys
from pathlib import Path

import click
from attrs import evolve

from claw.config import load_config
from claw.errors import ClawError
from claw.runs import casting
from claw.runs.options import RunOptions
from claw.runs.plan import runtime_settings
from claw_tui import figures, flags
from claw_tui.text import counts, one_line
from infra import browser_image, engine, harness_images, images
from infra.inventory import take_inventory
from k8s.settings import cluster_settings


@click.command(cls=flags.SeveralValues)
@click.option(
    "--target", "targets", type=click.Choice([*images.TARGETS, "all"]), multiple=True, help="Default: sandbox services."
)
@click.option("--agent", "agents", metavar="NAME...", multiple=True, help="Also a sandbox image for each harness.")
@click.option("--registry", metavar="HOST/PATH", help="Default: container.registry of the config, or local names.")
@click.option("--push", is_flag=True, help="Push them there too.")
@click.option("--browser", is_flag=True, help="Also the image with Chromium, for tasks that have a browser.")
@click.option("--base", metavar="IMAGE", help="A Debian-like image with Python 3.11 or later, to build on.")
@click.option("--pulumi-image", metavar="IMAGE", help="An image with the Pulumi programs in /pulumi/bin.")
@click.option(
    "--wheels", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Install from this folder alone."
)
@click.option("--media", is_flag=True, help="Put ffmpeg, Poppler, Chromium and Matplotlib in the sandbox.")
@flags.config
def build_image(
    targets: tuple[str, ...],
    agents: tuple[str, ...],
    registry: str | None,
    push: bool,
    browser: bool,
    base: str | None,
    pulumi_image: str | None,
    wheels: Path | None,
    media: bool,
    config: str | None,
) -> None:
    """Prints each image's name. Only a deployed controller needs the third image, `controller`."""
    loaded = load_config(config)
    registry, harnesses = registry or loaded.config.container.registry, casting.installations(agents, loaded)
    if push and not registry:
        raise click.UsageError("--push needs --registry.")
    targets += ("services",) * (browser and bool(targets) and "services" not in targets)
    chosen = images.TARGETS if "all" in targets else targets or images.TARGETS[:2]
    for name in engine.build(chosen, registry, base, pulumi_image, wheels, push, media):
        click.echo(name)
    for each in harnesses:
        click.echo(
            harness_images.build(each, images.trial_images(evolve(loaded.config.container, registry=registry)), push)
        )
    if browser:
        click.echo(browser_image.build(registry, base, push))


@click.command()
@click.option("--dry-run", is_flag=True, help="Only say what would be removed.")
@click.option("--runtime", type=click.Choice(["docker", "k8s"]), help="k8s: also search the configured cluster.")
@flags.config
@flags.as_json
def cleanup(dry_run: bool, runtime: str | None, config: str | None, as_json: bool) -> None:
    """It looks wherever this machine has started a run. Live runs and other people's runs are left alone."""
    searched = cluster_settings(runtime_settings(RunOptions(), load_config(config))) if runtime == "k8s" else None
    inventory = take_inventory(searched)
    problems, removed = list(inventory.problems), []
    for lot in inventory.lots:
        verdict = (
            "left alone: it is live" if not lot.orphan else None if lot.mine else f"left alone: it is {lot.owner}'s"
        )
        try:
            if verdict is None and not dry_run:
                inventory.remove(lot)
        except ClawError as error:
            problems.append(verdict := f"could not be removed: {error}")
        removed += [lot] if verdict is None else []
        held = counts(item.kind for item in lot.items)
        line = f"{lot.runtime} {lot.lease} of the run {lot.run} ({held or 'only its record'}): "
        click.echo(one_line(line + (verdict or ("would be removed" if dry_run else "removed")), 600), err=as_json)
    if as_json:
        figures.print_json(removed)
    elif not inventory.lots and not problems:
        click.echo("Nothing to clean up.")
    for problem in inventory.problems:
        click.echo(f"error: {one_line(problem, 600)}", err=True)
    sys.exit(1 if problems else 0)
