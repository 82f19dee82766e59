"""mutagen run"""

import json
import shlex
from pathlib import Path
from typing import Any

import click

from mutagen_sop.cli.terminal import json_option, print_json, progress_bar, unsafe_option

_ERRORS_SHOWN = 3


def _parse_pairs(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, Any]:
    parsed = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise click.BadParameter("Write each as NAME=VALUE, such as -M device=cpu.")
        try:
            parsed[name] = json.loads(value)
        except ValueError:
            parsed[name] = value
    return parsed


@click.command()
@click.argument("suite", type=click.Path(path_type=Path))
@click.option("--model", help="Any model that Inspect AI knows, as PROVIDER/NAME.")
@click.option("--agent", help="A scripted agent: reference, idle, remembering, stale or obedient.")
@click.option("--out", type=click.Path(path_type=Path), required=True, help="A new folder, or one to resume.")
@click.option("--trials", type=int, default=1, show_default=True, help="Attempts at each task.")
@click.option("--jobs", type=int, help="Trials at once. By default 8 for a model, else one for each core.")
@click.option("--max-steps", type=int, help="The model's replies in a trial.  [default: 500]")
@click.option("--max-tokens", type=int, help="Tokens in one reply. By default, the provider's limit.")
@click.option(
    "-M",
    "--model-arg",
    "model_args",
    multiple=True,
    callback=_parse_pairs,
    metavar="NAME=VALUE",
    help="An option for the provider.",
)
@click.option("--guards", is_flag=True, help="Enforce the policy in the tasks that have guards.")
@unsafe_option
@json_option
def command(suite: Path, as_json: bool, **options: Any) -> int:
    """Run an agent on each task of SUITE. The same command resumes. Exits with 1 if any trial ends in an error."""
    from mutagen_sop.evaluation.running import run

    with progress_bar("Running trials") as progress:
        result = run(suite, **{name: value for name, value in options.items() if value is not None}, progress=progress)
    errors = [(trial, trial.error) for trial in result.trials if trial.error]
    graded, passed = len(result.trials) - len(errors), sum(trial.passed for trial in result.trials)
    if as_json:
        listed = [{"task": trial.task.name, "number": trial.number, **error.model_dump()} for trial, error in errors]
        counts = {"graded": graded, "passed": passed, "resumed": result.resumed}
        print_json({"folder": result.folder, **counts, "errors": listed})
        return int(bool(errors))
    kept = f" {result.resumed} were kept from before." if result.resumed else ""
    click.echo(f"{passed} of {graded} graded trials passed.{kept}")
    if errors:
        click.echo(f"{len(errors)} ended in an error. The same command tries them again.")
    for trial, error in errors[:_ERRORS_SHOWN]:
        words = "".join(each for each in " ".join(error.message.split()) if each.isprintable())
        click.echo(f"  {trial.task.name} #{trial.number} [{error.kind}] {words[:300]}")
    click.echo(f"See more: mutagen report {shlex.quote(str(options['out']))}")
    return int(bool(errors))
