"""mutagen generate"""

from pathlib import Path
from typing import Any

import click

from mutagen_sop.cli.terminal import jobs_option, json_option, print_json, print_table, progress_bar

_ROWS_SHOWN = 100


@click.command()
@click.option("--base", help="A domain, a company, or the path of a base.")
@click.option("--n", type=int, help="How many tasks to make from the base.  [default: 8]")
@click.option("--suite", help="A shipped suite, a suite file, or a suite.lock.json.")
@click.option("--seed", type=int, help="By default one is drawn, printed and recorded.")
@click.option("--spec", help="easy, standard, hard, still, or a mutation spec file.")
@click.option("--scenario", help="Only this scenario.")
@click.option("--format", type=click.Choice(["pdf", "docx", "html"]), help="Only this handbook format.")
@click.option("--vary", help="Make matched tasks that differ in format, length, position, delivery or distractors.")
@click.option("--image", help="The image that tasks build on. handbook_base suits HANDBOOK.md's own harness.")
@jobs_option
@click.option("--cluster", metavar="ADDRESS", help="Build on the Ray cluster at this address.")
@click.option("--out", type=click.Path(path_type=Path), help="By default generated/<suite> or generated/<base>-<seed>.")
@click.option("--force", is_flag=True, help="Replace another suite, or changed tasks, in that folder.")
@json_option
def command(as_json: bool, **options: Any) -> None:
    """Make proved tasks from a base or a suite."""
    from mutagen_sop.tasks.generating import generate
    from mutagen_sop.tasks.lock import read_entries

    with progress_bar("Proving tasks") as progress:
        suite = generate(**options, progress=progress)
    if as_json:
        tasks = [entry.model_dump(mode="json", exclude_none=True) for entry in read_entries(suite.folder)]
        print_json({"folder": suite.folder, "seed": suite.seed, "tasks": tasks})
        return
    rows: list[tuple[object, ...]] = []
    redraws = 0
    for entry in read_entries(suite.folder):
        redraws += entry.redraws
        if len(rows) < _ROWS_SHOWN:
            rows.append((entry.name, entry.plan.scenario, entry.plan.format, entry.cases, len(entry.traps)))
    print_table("", ("Task", "Scenario", "Format", "Cases", "Traps"), rows)
    count = len(suite.tasks)
    click.echo(f"{count} proved task{'s' * (count != 1)} in {suite.folder} (seed {suite.seed}, {redraws} redrawn).")
    click.echo(f"See one: mutagen show {suite.tasks[0]}")
