"""mutagen serve: a run's tools over MCP."""

from pathlib import Path

import click

from mutagen_sop.cli.terminal import unsafe_option
from mutagen_sop.tasks.running import serve


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@click.option("--http", "port", metavar="PORT", type=click.IntRange(0, 65535), help="Use streamable HTTP, at /mcp.")
@click.option("--host", help="The address to listen on. There is no authentication. [default: 127.0.0.1]")
@click.option("--allow-host", "allowed_hosts", metavar="NAME", multiple=True, help="Also accept this Host and Origin.")
@unsafe_option
def command(run: Path, port: int | None, host: str | None, allowed_hosts: tuple[str, ...], unsafe: bool) -> None:
    """Serve RUN's tools over MCP, on stdio unless --http is given."""
    if port is None and (host or allowed_hosts):
        raise click.UsageError("--host and --allow-host need --http PORT.")
    serve(run, port=port, host=host or "127.0.0.1", allowed_hosts=allowed_hosts, unsafe=unsafe)
