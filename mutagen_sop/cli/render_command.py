"""`mutagen render`: write a base as a handbook file."""

from pathlib import Path

import click

from mutagen_sop.cli.terminal import print_json
from mutagen_sop.documents.tree import FORMATS, Format
from mutagen_sop.policy.rendering import render


@click.command()
@click.argument("base")
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A .pdf, .docx or .html file.")
@click.option("--spec", help="A mutation spec's file, or a shipped spec's name.")
@click.option("--seed", type=int, help="Draws what the spec leaves open. Alone, it mutates by the standard spec.")
@click.option("--format", "file_format", type=click.Choice(FORMATS), help="By default, as --out ends.")
@click.option("--json", "as_json", is_flag=True, help="Print the file and the mutated clauses as JSON.")
def command(
    base: str, out: Path, spec: str | None, seed: int | None, file_format: Format | None, as_json: bool
) -> None:
    """Write BASE, a folder or a shipped company, as a handbook. Without --spec or --seed it is unchanged."""
    changed = render(base, out=out, spec=spec, seed=seed, format=file_format).changed
    if as_json:
        rows = [{"id": name, "old": old, "new": new} for name, (old, new) in changed.items()]
        print_json({"file": str(out), "changed": rows})
        return
    for name, (old, new) in changed.items():
        click.echo(f"{name}: {old} -> {new}")
    click.echo(f"Wrote {out}. Clauses changed: {len(changed)}.")
