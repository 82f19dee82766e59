"""`mutagen import`: turn a handbook file into a base."""

import textwrap
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click

from mutagen_sop.cli.terminal import print_json
from mutagen_sop.policy.extract.importing import import_handbook


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="The base's folder, new or empty.")
@click.option("--json", "as_json", is_flag=True, help="Print the clauses and warnings as JSON.")
def command(file: Path, out: Path, as_json: bool) -> None:
    """Turn FILE, a DOCX, PDF, HTML or Markdown handbook, into a base, and list the clauses found in it."""
    imported = import_handbook(file, out=out)
    if as_json:
        clauses = [asdict(clause) for clause in imported.clauses]
        print_json({"base": str(out), "clauses": clauses, "warnings": imported.warnings})
    else:
        for clause in imported.clauses:
            click.echo(f"{clause.id}  {clause.kind}  {clause.text}")
            click.echo(f"    {clause.section}: {textwrap.shorten(clause.sentence, 220, placeholder=' ...')}")
        counts = Counter(clause.kind for clause in imported.clauses)
        found = ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items())) or "none"
        click.echo(f"\nWrote {out}. Clauses: {found}. Review them in {out / 'base.yaml'}.")
    for warning in imported.warnings:
        click.echo(f"warning: {file}: {warning}", err=True)
