"""`mutagen diff`: list the policy changes between two handbooks or bases."""

from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import click

from mutagen_sop.cli.terminal import print_json
from mutagen_sop.policy.diff.changes import Change
from mutagen_sop.policy.diff.comparing import diff


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--spec-out", type=click.Path(path_type=Path), help="Write the mutation spec that turns base A into B.")
@click.option("--json", "as_json", is_flag=True, help="Print the changes as JSON.")
def command(a: str, b: str, spec_out: Path | None, as_json: bool) -> int:
    """List the policy changes from A to B, each a handbook file or a base.

    Exits with 1 if there are any, unless it was asked for a spec.
    """
    comparison = diff(a, b, spec_out=spec_out)
    if as_json:
        print_json(asdict(comparison))
    else:
        for (section, heading), changes in groupby(comparison.changes, lambda change: (change.section, change.heading)):
            click.secho(" ".join(dict.fromkeys((section, heading))) or "Opening", bold=True)
            for change in changes:
                click.echo(_described(change))
        click.echo(f"\nChanges: {len(comparison.changes)}." if comparison.changes else "No changes.")
        if comparison.rebuilt is not None:
            click.echo(f"Wrote {spec_out}, which rebuilds {comparison.rebuilt:.1%} of the words of {b}.")
    for warning in comparison.warnings:
        click.echo(f"warning: {warning}", err=True)
    return int(bool(comparison.changes) and spec_out is None)


def _described(change: Change) -> str:
    swapped = change.old and change.new and change.kind != "moved"
    words = f"{change.old} -> {change.new}" if swapped else change.new or change.old
    sentence = change.new_sentence if change.new else change.old_sentence
    return f"  {change.kind:<10} {words}" + (
        f"\n{'':13}in: {sentence}" if len(sentence) > len(change.new or change.old) + 5 else ""
    )
