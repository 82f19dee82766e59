"""mutagen show"""

from pathlib import Path

import click

from mutagen_sop.cli.terminal import json_option, print_json, print_table
from mutagen_sop.stored import write_whole
from mutagen_sop.tasks.manifest import read_criteria, read_manifest


@click.command()
@click.argument("task", type=click.Path(path_type=Path))
@click.option("--html", is_flag=True, help="Write one self-contained page, with the handbook's changes marked.")
@click.option("--out", type=click.Path(path_type=Path), help="The page's file. By default, TASK's name with .html.")
@json_option
def command(task: Path, html: bool, out: Path | None, as_json: bool) -> None:
    """Explain a task: its request, what changed against the base, its cases, criteria and proof."""
    if html or out:
        _write_page(task, out or Path(f"{task.resolve().name}.html"), as_json)
        return
    manifest, criteria = read_manifest(task), read_criteria(task)
    if as_json:
        print_json({**manifest.model_dump(mode="json"), "criteria": [each.model_dump() for each in criteria]})
        return
    click.echo(f"{manifest.base} / {manifest.scenario}, on {manifest.today}\n\n{manifest.request}\n")
    click.echo(f"Handbook: {manifest.handbook}" + "".join(f"; stale copy: {path}" for path in manifest.stale_copies))
    click.echo(f"Live traps: {', '.join(manifest.traps) or 'none'}")
    if note := manifest.amendment:
        power = "may amend" if note.authorised else "may not amend"
        power += ", and withdrew it" * note.withdrawn
        click.echo(f"Amendment: {note.clause} to {note.text} from {note.starts}, by {note.sender}, who {power}")
    click.echo()
    changed = sorted(manifest.policy.items(), key=lambda pair: pair[0] not in manifest.deciding)
    print_table(
        "Changed against the base (* decides something here)",
        ("Clause", "Base", "This task", "Sections"),
        (
            (
                name + "*" * (name in manifest.deciding),
                _brief(each.base_text),
                _brief(each.text),
                ", ".join(each.sections),
            )
            for name, each in changed
            if each.changed
        ),
    )
    cases = ((case.ref, case.outcome, case.detail, case.section, case.trap or "") for case in manifest.cases)
    print_table("Cases", ("Case", "Outcome", "Detail", "Decided by", "Trap"), cases)
    print_table("Criteria", ("Id", "Type", "Checks"), ((c.id, c.criterion_type, c.rubric_text) for c in criteria))
    print_table("Proof", ("Solver or check", "Result", "Count"), ((r.check, r.result, r.count) for r in manifest.proof))


def _write_page(task: Path, out: Path, as_json: bool) -> None:
    from mutagen_sop.authoring.review_page import review_page

    if out.resolve().is_relative_to(task.resolve()):
        raise click.UsageError("A page inside the task would change it. Give --out a path outside.")
    write_whole(out, review_page(task).encode())
    if as_json:
        print_json({"page": out})
    else:
        click.echo(f"Wrote {out}.")


def _brief(text: str) -> str:
    return f"{text[:157]}..." if len(text) > 160 else text or "(absent)"
