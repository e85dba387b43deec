"""`tablehub doctor`"""

from pathlib import Path

import click

from hub.checkup import UNSEEN, findings
from hub.commands import options
from hub.settings import Settings


@click.command("doctor")
@options.host
@options.port
@options.data
@options.name
@options.no_mdns
@options.address
@options.wifi_name
def command(
    host: str, port: int, data: Path, name: str, no_mdns: bool, address: str | None, wifi_name: str | None
) -> None:
    """Say why phones can't reach the hub, and what to do. Give it the same options as `serve`."""
    problems = []
    for finding in findings(Settings(host, port, data, name, not no_mdns, address, options.wifi(wifi_name, ""))):
        click.echo(f"FIX  {finding.text}\n     {finding.advice}" if finding.advice else f"ok   {finding.text}")
        problems += [finding] if finding.advice else []
    click.echo("\nWhat can't be seen from here:\n" + "\n".join(f"  - {line}" for line in UNSEEN))
    if problems:
        raise click.ClickException(f"{problems[0].text} {problems[0].advice}")
