"""mutagen refresh"""

from dataclasses import asdict
from pathlib import Path

import click

from mutagen_sop.cli.terminal import jobs_option, json_option, print_json, print_table, progress_bar
from mutagen_sop.tasks.refreshing import refresh


@click.command()
@click.argument("suite", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), required=True, help="The new suite's folder.")
@jobs_option
@click.option("--force", is_flag=True, help="Replace a suite that is in that folder.")
@json_option
def command(suite: Path, out: Path, jobs: int | None, force: bool, as_json: bool) -> None:
    """Make a suite of the same shape from a new secret seed, on which the old policies are no help."""
    with progress_bar("Proving tasks") as progress:
        made = refresh(suite, out, jobs=jobs, force=force, progress=progress)
    if as_json:
        print_json({"folder": made.folder, "renewals": [asdict(renewal) for renewal in made.renewals]})
        return
    rows = ((each.new, each.old, len(each.changes), len(each.misled)) for each in made.renewals)
    print_table("", ("New task", "Replaces", "Clauses changed", "Cases the old policy gets wrong"), rows)
    click.echo(f"{len(made.tasks)} proved tasks in {made.folder}, with new people, ids, dates and canaries.")
    click.echo("--json lists each clause's old and new text. Keep suite.lock.json private: it holds the seed.")
