"""claw install."""

import click

from claw.config import load_config
from claw.runs import casting
from claw_tui import flags
from claw_tui.text import one_line


@click.command()
@click.argument("agents", metavar="[AGENT]...", nargs=-1)
@flags.config
def install(agents: tuple[str, ...], config: str | None) -> None:
    """With no name, it lists the harnesses and says which are installed. It needs micromamba, mamba or conda."""
    loaded = load_config(config)
    chosen = casting.installations(agents or casting.agent_names(loaded), loaded)
    for each in chosen:
        if agents and not each.is_installed:
            click.echo(one_line(f"Installing {each.name} {each.version}...", 200), err=True)
            each.install()
        click.echo(
            one_line(f"{each.name} {each.version}: {each.folder if each.is_installed else 'not installed'}", 600)
        )
    if not chosen:
        click.echo("Nothing needs to be installed for that.")
