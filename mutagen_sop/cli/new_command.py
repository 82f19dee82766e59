"""mutagen new"""

import shlex
import textwrap
from pathlib import Path

import click

from mutagen_sop.authoring.scaffolding import new_base, new_python_scenario, new_stock_scenario
from mutagen_sop.cli.terminal import json_option, print_json
from mutagen_sop.policy.statements import Statement
from mutagen_sop.scenarios.stock.binding import STOCKS, Stock


@click.group()
def command() -> None:
    """Start a base or a scenario that works as it stands."""


@command.command()
@click.argument("folder", type=click.Path(path_type=Path))
@json_option
def base(folder: Path, as_json: bool) -> None:
    """Write a small base with one Python scenario in FOLDER, which must be new or empty."""
    _announce(new_base(folder), folder, as_json)


@command.command()
@click.argument("folder", metavar="BASE", type=click.Path(path_type=Path))
@click.option("--from", "stock", type=click.Choice(STOCKS), help="A stock scenario, in YAML. Without it, a Python one.")
@click.option("--name", help="The scenario's name, such as refund_gate.")
@click.option("--clause", help="A clause that it must be bound to. By default the best fit is chosen.")
@json_option
def scenario(folder: Path, stock: Stock | None, name: str | None, clause: str | None, as_json: bool) -> None:
    """Add a scenario to the base in the folder BASE."""
    if stock is None:
        _announce(new_python_scenario(folder, name, clause), folder, as_json)
        return
    made = new_stock_scenario(folder, stock, name, clause)
    if as_json:
        bound = {name: _quoted(statement) for name, statement in made.stated.items()}
        print_json({"path": made.path, "bound": bound, "passages": [_quoted(each) for each in made.others]})
        return
    click.echo(f'Bound {stock} to "{made.binding.subject}":')
    for part, clause_id, _ in made.binding.named():
        click.echo(f"  {part}: {clause_id}")
        if clause_id in made.stated:
            click.echo(f"    {_line(made.stated[clause_id])}")
    click.echo("For another rule, give --clause.\n")
    if made.others:
        click.echo(
            "Other passages on this subject. Bind or exclude each in the file; until then, cases keep clear of it:"
        )
        click.echo("".join(f"  {_line(each)}\n" for each in made.others))
    _announce(made.path, folder, as_json)


def _announce(path: Path, folder: Path, as_json: bool) -> None:
    if as_json:
        print_json({"path": path})
    else:
        click.echo(f"Wrote {path}. Next: mutagen check {shlex.quote(str(folder))}")


def _quoted(statement: Statement) -> dict[str, str]:
    return {"section": statement.section.label, "text": statement.text}


def _line(statement: Statement) -> str:
    return f"{statement.section.label}: {textwrap.shorten(statement.text, 200, placeholder=' ...')}"
