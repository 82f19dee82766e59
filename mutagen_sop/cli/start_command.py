"""mutagen start: a fresh copy of a task's office."""

import shlex
from pathlib import Path

import click

from mutagen_sop.cli.terminal import print_json
from mutagen_sop.office.clock import spell_instant
from mutagen_sop.tasks.briefing import parse_instant
from mutagen_sop.tasks.running import start


@click.command()
@click.argument("task", type=click.Path(path_type=Path))
@click.argument("run", type=click.Path(path_type=Path))
@click.option("--now", metavar="TIME", help="Set the clock, such as 2026-03-09T09:00:00-05:00. [default: the task's]")
@click.option("--guards", is_flag=True, help="From now on, refuse and undo changes that break the policy.")
@click.option("--json", "as_json", is_flag=True, help="Print the run's record as JSON.")
def command(task: Path, run: Path, now: str | None, guards: bool, as_json: bool) -> None:
    """Make a fresh copy of TASK's office in RUN, a new or empty folder."""
    started = start(task, run, now=None if now is None else parse_instant(now, "--now"), guards=guards)
    if as_json:
        print_json({**started.record.model_dump(mode="json"), "run": str(started.folder.root)})
    else:
        click.echo(f"Started {run}. Its clock reads {spell_instant(started.record.now)}.")
        click.echo(f"See the request and the tools with: mutagen call {shlex.quote(str(run))} --list")
