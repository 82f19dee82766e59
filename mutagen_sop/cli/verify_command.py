"""mutagen verify"""

from pathlib import Path

import click

from mutagen_sop.cli.terminal import jobs_option, json_option, print_json, progress_bar, unsafe_option
from mutagen_sop.tasks.verifying import verify


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@jobs_option
@unsafe_option
@json_option
def command(folder: Path, jobs: int | None, unsafe: bool, as_json: bool) -> int:
    """Check a suite's digests, replay each solution through the real tools, and grade it."""
    with progress_bar("Verifying tasks") as progress:
        result = verify(folder, unsafe=unsafe, jobs=jobs, progress=progress)
    if as_json:
        print_json({"passed": result.passed, "findings": result.findings})
    else:
        for name, faults in result.findings.items():
            for fault in faults:
                click.echo(f"{folder / name}: {fault}")
        click.echo(
            f"{sum(not faults for faults in result.findings.values())} of {len(result.findings)} tasks verified."
        )
    return int(not result.passed)
