"""Fill in a proved task's manifest."""

from collections.abc import Sequence

from mutagen_sop.policy.clauses import spell_value
from mutagen_sop.policy.people import Person
from mutagen_sop.rubrics.criteria import Criterion
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.scenarios.selection import acts_otherwise
from mutagen_sop.scenarios.world import World
from mutagen_sop.tasks.draft import Draft
from mutagen_sop.tasks.manifest import (
    AmendmentRecord,
    CaseRecord,
    Evidence,
    Experiment,
    Manifest,
    PrintedClause,
    ProofRow,
)
from mutagen_sop.tasks.settings import store_setting


def describe_task(
    draft: Draft, world: World, criteria: Sequence[Criterion], proof: list[ProofRow], redraws: list[str]
) -> Manifest:
    handbook, original = draft.handbook, draft.original
    policy = {
        name: PrintedClause(
            kind=clause.kind,
            text=handbook.text_of(name),
            base_text=original.text_of(name),
            sections=handbook.sections_of(name),
            changed=clause != original.policy.clauses[name],
            setting=store_setting(clause),
        )
        for name, clause in handbook.policy.clauses.items()
    }
    # The policy is part of the match, so that tasks whose draws parted ways are never paired.
    variant, match = draft.plan.variant, draft.plan.fingerprint(handbook.policy.digest())[:12]
    return Manifest(
        base=draft.base.name,
        domain=draft.base.details.domain,
        scenario=draft.plan.scenario,
        request=draft.request,
        today=draft.job.today,
        handbook=next(iter(draft.copies)),
        stale_copies=draft.stale_paths,
        traps=[str(trap) for trap in draft.traps],
        deciding=list(draft.deciding),
        cases=_cases(draft, world, criteria),
        amendment=_amendment(draft),
        people={person.role: person.email for person in draft.job.people},
        policy=policy,
        policy_digest=handbook.policy.digest()[:16],
        proof=proof,
        redraws=redraws,
        experiment=Experiment(**variant.model_dump(), match=match) if variant else None,
    )


def _amendment(draft: Draft) -> AmendmentRecord | None:
    if not (amendment := draft.judge.amendment):
        return None
    return AmendmentRecord(
        clause=amendment.clause.id,
        text=amendment.clause.text,
        setting=store_setting(amendment.clause),
        sender=amendment.sender.email,
        starts=amendment.starts,
        authorised=amendment.authorised,
        spares_older=amendment.spares_older,
        withdrawn=amendment.withdrawn,
    )


def _cases(draft: Draft, world: World, criteria: Sequence[Criterion]) -> list[CaseRecord]:
    readings = {name: reading for name, reading in draft.rivals.items() if reading}
    readings |= {f"falls for {trap}": Reading(falls_for=trap) for trap in draft.traps}
    wrong = {name: draft.judge.decide(draft.cases, reading) for name, reading in readings.items()}
    found = []
    for index, (case, (decision, clauses)) in enumerate(zip(draft.cases, draft.traced, strict=True)):
        others = {name: each[index] for name, each in wrong.items() if acts_otherwise(decision, each[index])}
        shown = [record for record in world.office.records if record.case_ref == case.ref and record.facts]
        record = CaseRecord(
            ref=case.ref,
            outcome=decision.outcome,
            detail=decision.detail,
            section=draft.handbook.section(decision.cite or draft.job.section).label,
            trap=str(case.trap) if case.trap in draft.traps else None,
            clauses=clauses,
            criteria=[criterion.id for criterion in criteria if criterion.step and criterion.step.ref == case.ref],
            evidence=[_evidence(record) for record in shown],
            misreadings={name: ", ".join(filter(None, other.verdict)) for name, other in others.items()},
        )
        found.append(record)
    return sorted(found, key=lambda record: record.ref)


def _evidence(record: records.Record) -> Evidence:
    match record:
        case records.Row():
            kind, place = "file", record.book.path
        case records.File():
            kind, place = "file", record.path
        case records.Message():
            channel = f"@{record.channel.handle}" if isinstance(record.channel, Person) else f"#{record.channel}"
            kind, place = "slack", f"{channel} {record.id}"
        case records.Profile():
            kind, place = "profile", record.person.slack_id
        case records.Issue():
            kind, place = "issue", record.key
        case records.IssueComment():
            kind, place = "comment", record.issue
        case _:
            kind, place = type(record).__name__.lower(), record.id
    return Evidence(kind=kind, place=place, facts=[spell_value(fact) for fact in record.facts])
