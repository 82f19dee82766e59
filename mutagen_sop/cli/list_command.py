"""mutagen list"""

import click

from mutagen_sop.cli.terminal import json_option, print_json, print_table
from mutagen_sop.tasks.catalogue import catalogue


@click.command()
@json_option
def command(as_json: bool) -> None:
    """List the shipped bases, scenarios, specs and suites."""
    listed = catalogue()
    if as_json:
        print_json(listed)
        return
    bases = listed["bases"]
    rows = ((base["name"], base["domain"], base["clauses"], base["about"]) for base in bases)
    print_table("Bases (fictional companies)", ("Base", "Domain", "Clauses", "About"), rows)
    jobs = ((job["name"], base["name"], job["about"]) for base in bases for job in base["scenarios"])
    print_table("Scenarios", ("Scenario", "Base", "Job"), jobs)
    for kind in ("specs", "suites"):
        print_table(kind.title(), ("Name", "About"), ((each["name"], each["about"]) for each in listed[kind]))
