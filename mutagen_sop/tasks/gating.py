"""Compile a scenario's gates with the policy in force. Nothing here looks at a case."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.guards.compiled import Guards, Limit, Span, Spared
from mutagen_sop.policy.clauses import Threshold, Window
from mutagen_sop.scenarios import gates
from mutagen_sop.scenarios.loading import declared_gates
from mutagen_sop.scenarios.steps import parts_of
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.guarding import desk_gates
from mutagen_sop.tasks.draft import Draft


def compile_guards(draft: Draft) -> Guards | None:
    job, policy, amendment = draft.job, draft.judge.today.with_clauses({}), draft.judge.amendment
    declared: Sequence[gates.Gate] = ()
    if declare := declared_gates(draft.base, draft.plan.scenario):
        declared = declare(policy, job.people)
    elif isinstance(job, Desk):
        declared = desk_gates(job, policy)
    if not declared:
        return None
    cited = [replace(g, rules=tuple(replace(r, cite=r.cite or job.section) for r in g.rules)) for g in declared]
    clauses = {}
    for part in parts_of(cited):
        if isinstance(part, gates.Over | gates.Figure):
            clauses[part.clause] = _value(policy[part.clause], Threshold)
        elif isinstance(part, gates.Within | gates.Deadline) and part.clause:
            clauses[part.clause] = _value(policy[part.clause], Window)
        elif isinstance(part, gates.Approved) and part.fresh:
            clauses[part.fresh] = _value(policy[part.fresh], Window)
    spared = None
    if amendment and amendment.spares_older and amendment.binds(job.today, job.today):
        old = job.printed.clauses[amendment.clause.id]
        if old.id in clauses:
            spared = Spared(clause=old.id, before=amendment.starts, value=_value(old, type(old)))
    return Guards(
        today=job.today,
        zone=job.company.zone.key,
        holidays=job.workdays.holidays,
        clauses=clauses,
        spared=spared,
        sections={rule.cite: draft.handbook.section(rule.cite).label for gate in cited for rule in gate.rules},
        gates=tuple(cited),
    )


def _value(clause: Any, kind: type[Any]) -> Limit | Span:
    if clause.kind != kind.kind:
        raise MutagenError(f"A guard uses {clause.id} as a {kind.kind}, but its kind is {clause.kind}.")
    if isinstance(clause, Threshold):
        return Limit(value=clause.value, edge=clause.edge)
    if clause.unit in ("minutes", "hours"):
        raise MutagenError(f"A guard compares days, and {clause.id} is in {clause.unit}. Leave that rule out.")
    return Span(value=clause.value, unit=clause.unit, edge=clause.edge)
