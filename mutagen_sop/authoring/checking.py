"""Check a base for the faults that would make its tasks wrong or unfair."""

import os
from collections.abc import Iterator
from pathlib import Path

from mutagen_sop.authoring.findings import Finding
from mutagen_sop.authoring.prose_checks import Prose
from mutagen_sop.authoring.scenario_checks import check_scenario
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base, find_bases
from mutagen_sop.policy.mutate import mutate
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.rendering import Printer
from mutagen_sop.policy.spec import Spec, load_spec
from mutagen_sop.policy.statements import statements_of
from mutagen_sop.policy.templating import compile_chapter
from mutagen_sop.scenarios.loading import scenario_files
from mutagen_sop.seeds import stream
from mutagen_sop.stored import YamlFile


def check(base: str | os.PathLike[str]) -> list[Finding]:
    """The faults of a base's folder, a shipped company, or each company of a domain. Its scenarios' code is run."""
    bases = find_bases(base if isinstance(base, str) else Path(base))
    return list(dict.fromkeys(finding for each in bases for finding in _faults(each, load_spec())))


def _faults(base: Base, spec: Spec) -> Iterator[Finding]:
    printer, prose = Printer(base), Prose(base)
    try:
        yield from _unmentioned(base)
        statements = statements_of(base, printer.policy, printer.company, printer.edition)
    except MutagenError as error:
        yield Finding.of(error, base.folder / "handbook", "bad-template")
        return
    yield from prose.plain_values(printer.policy, statements)
    yield from prose.dead_references(printer.handbook().sections, statements)
    blocking = list(_unmet_constraints(printer, spec))
    for policy in _other_variants(printer):
        try:
            yield from prose.plain_values(policy, statements_of(base, policy, printer.company, printer.edition))
        except MutagenError as error:
            blocking.append(Finding.of(error, base.folder / "handbook", "bad-template"))
    yield from blocking
    for file in () if blocking else scenario_files(base):
        yield from check_scenario(file, spec, statements)


def _unmentioned(base: Base) -> Iterator[Finding]:
    names = frozenset(base.details.clauses)
    sites = (site for chapter in base.chapters for site in compile_chapter(chapter, names).sites)
    if missing := names - {name for site in sites for name in site.clause_ids}:
        file = YamlFile(base.folder / "base.yaml")
        for name in sorted(missing):
            message = f"The handbook never mentions {name}. Print it in handbook/, or delete it."
            yield Finding(file.place("clauses", name), "unmentioned-clause", message)


def _unmet_constraints(printer: Printer, spec: Spec) -> Iterator[Finding]:
    base, clauses = printer.base, printer.policy.clauses
    try:
        broken = [constraint for constraint in base.constraints if not constraint.holds(clauses)]
        for constraint in broken:
            values = ", ".join(f"{name} = {clauses[name].text}" for name in constraint.clause_ids)
            message = f'The base\'s own values break "{constraint.text}": {values}. Change it or them.'
            yield Finding(constraint.place, "broken-constraint", message)
        if not broken:
            mutate(base, spec, printer.company, stream("check"))
    except MutagenError as error:
        yield Finding(str(base.folder / "base.yaml"), error.rule, error.message)


def _other_variants(printer: Printer) -> Iterator[Policy]:
    """The base's values under enough settings of its options to print each variant, as the constraints allow."""
    base = printer.base
    waiting = [
        definition.build(name, setting, printer.company)
        for name, definition in base.details.clauses.items()
        for setting in definition.choices
        if definition.kind == "option" and setting != definition.setting
    ]
    while waiting:
        policy, left = printer.policy, []
        for variant in waiting:
            trial = policy.with_clauses({variant.id: variant})
            is_free = policy.clauses[variant.id] == printer.policy.clauses[variant.id]
            if is_free and all(c.holds(trial.clauses) for c in base.constraints if variant.id in c.clause_ids):
                policy = trial
            else:
                left.append(variant)
        if len(left) == len(waiting):
            return
        waiting = left
        yield policy
