"""mutagen grade: run a task's rubric on a run."""

import textwrap
from pathlib import Path

import click

from mutagen_sop.cli.terminal import print_json
from mutagen_sop.rubrics.grading import CRITERION_TIMEOUT_SEC
from mutagen_sop.tasks.running import grade


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@click.option("--task", type=click.Path(path_type=Path), help="Where the task is, if it has moved.")
@click.option(
    "--timeout-sec",
    type=click.FloatRange(0, 3600, min_open=True),
    default=CRITERION_TIMEOUT_SEC,
    show_default=True,
    help="The time limit for each criterion.",
)
@click.option("--json", "as_json", is_flag=True, help="Print results.json.")
def command(run: Path, task: Path | None, timeout_sec: float, as_json: bool) -> int:
    """Grade RUN. Exits with 0 if every criterion passes, else 1. A rubric is code: grade only tasks you trust."""
    result = grade(run, task=task, timeout_sec=timeout_sec)
    if as_json:
        print_json(result.model_dump())
        return int(not result.passed)
    lines = []
    for verdict in result.rubric_results:
        status = "ERROR" if verdict.error else "pass" if verdict.passed else "FAIL"
        lines.append(f"{status:5}  {verdict.id}  {verdict.rubric_text}".rstrip())
        if not verdict.passed and (feedback := verdict.feedback.strip()):
            # A crash's traceback is in --json; its last line says enough here.
            lines.append(textwrap.indent(feedback.rpartition("\n")[2] if verdict.error else feedback, " " * 7))
    lines += [f"note   {note}" for note in result.notes]
    errors = f", {result.rubrics_errored} in error" if result.rubrics_errored else ""
    tally = f"{result.rubrics_passed} of {result.rubrics_total} criteria passed{errors}"
    lines.append(f"{'PASS' if result.passed else 'FAIL'}: {tally}.")
    click.echo("\n".join(lines).encode(errors="replace"))
    return int(not result.passed)
