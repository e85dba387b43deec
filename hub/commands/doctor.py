"""`tablehub doctor`"""

import click

from hub.commands import options
from hub.doctor import UNSEEN, Hint, findings
from hub.settings import Settings


@click.command("doctor")
@options.hub_settings
def command(settings: Settings) -> None:
    """Say why phones can't reach the hub, and what to do. Give it the same options as `serve`."""
    problems = []
    for finding in findings(settings):
        mark = "?" if isinstance(finding, Hint) else "ok"
        click.echo(f"FIX  {finding.text}\n     {finding.advice}" if finding.advice else f"{mark:5}{finding.text}")
        problems += [finding] if finding.advice else []
    click.echo("\nWhat can't be seen from here:\n" + "\n".join(f"  - {line}" for line in UNSEEN))
    if problems:
        raise click.ClickException(f"{problems[0].text} {problems[0].advice}")
