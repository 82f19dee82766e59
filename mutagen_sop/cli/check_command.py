"""mutagen check"""

from dataclasses import asdict

import click

from mutagen_sop.authoring.checking import check
from mutagen_sop.cli.terminal import json_option, print_json

_ADVISORY = ("unreviewed-passage", "plain-value", "unmentioned-clause", "uncited-clause")


@click.command()
@click.argument("base")
@json_option
def command(base: str, as_json: bool) -> int:
    """Find faults in BASE, a folder, company or domain, and prove one task from each of its scenarios."""
    findings = check(base)
    if as_json:
        print_json({"passed": not findings, "findings": [asdict(finding) for finding in findings]})
    elif not findings:
        click.echo(f"{base}: no findings.")
    else:
        click.echo("\n".join(map(str, findings)))
        harmless = all(finding.rule in _ADVISORY for finding in findings)
        click.echo(
            f"\n{len(findings)} finding{'s' * (len(findings) > 1)}." + " None stops `mutagen generate`." * harmless
        )
    return int(bool(findings))
