"""Record what the proof's wrong solvers do, so that a task can be replayed and diagnosed without its base."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from mutagen_sop.documents.tree import Heading, passages
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.handbook import Handbook
from mutagen_sop.rubrics.criteria import effect_checker
from mutagen_sop.rubrics.expectations import evaluate
from mutagen_sop.rubrics.source import Call
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.scenarios.effects import Effect
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.scenarios.selection import acts_otherwise, required
from mutagen_sop.tasks import draft as drafts
from mutagen_sop.tasks.misreadings import HOLDS, PROCEEDS, REMEMBERED, STALE, Hedge, Misreadings, WrongTurn
from mutagen_sop.tasks.proof.script import as_calls
from mutagen_sop.tasks.proof.verdicts import Trial

_SCRIPTED = (REMEMBERED, STALE, Trap.UNAUTHORISED_REQUEST)
_NOT_READINGS = (Trap.PRIVACY, Trap.STALE_COPY, Trap.CLOSING_REPORT)
_CONTEXT, _EXCERPTS = 40, 6


def record_misreadings(trial: Trial) -> Misreadings:
    draft = trial.draft
    named = {REMEMBERED: draft.rivals[drafts.REMEMBERS], STALE: draft.rivals[drafts.STALE]}
    named |= {str(trap): Reading(falls_for=trap) for trap in draft.traps if trap not in _NOT_READINGS}
    readings = {name: reading for name, reading in named.items() if reading}
    readings |= {PROCEEDS: Reading(blanket="proceed"), HOLDS: Reading(blanket="hold")}
    checks: dict[str, int] = {}
    check_of = effect_checker(trial.expect, draft.handbook, draft.job.requester)
    turns = {name: dict(_wrong_turns(trial, reading, check_of, checks)) for name, reading in readings.items()}
    sender = draft.judge.amendment.sender.email if draft.judge.amendment else None
    mail = trial.expect.world.office.of_type(records.Mail)
    return Misreadings(
        readings=turns,
        hedges=list(_hedges(trial, [turns[PROCEEDS], turns[HOLDS]], list(checks))),
        checks=list(checks),
        calls={
            name: as_calls(trial.wrong.solve(trial.read_as(reading)))
            for name, reading in readings.items()
            if name in _SCRIPTED
        },
        passages=_excerpts(draft.handbook, list(draft.deciding)),
        amendment_mail=[each.id for each in mail if each.facts and not each.case_ref and each.sender == sender],
    )


def _wrong_turns(
    trial: Trial, reading: Reading, check_of: Callable[[Effect], Call], checks: dict[str, int]
) -> Iterator[tuple[str, WrongTurn]]:
    draft = trial.draft
    for case, right, wrong in zip(draft.cases, draft.decisions, draft.judge.decide(draft.cases, reading), strict=True):
        if not acts_otherwise(right, wrong):
            continue
        due, done, instead = required(right), required(wrong), []
        for effect in (effect for effect in done if effect not in due):
            with suppress(MutagenError):  # A wrong reading may reach for a record that this case does not have.
                instead.append(checks.setdefault(check_of(effect).flat, len(checks)))
        skips = [trial.own[step].id for step in trial.required if step.ref == case.ref and step.effect not in done]
        yield case.ref, WrongTurn(outcome=wrong.outcome, skips=skips, checks=instead)


def _hedges(trial: Trial, opposites: Sequence[Mapping[str, WrongTurn]], checks: Sequence[str]) -> Iterator[Hedge]:
    """A decision that only adds to the right one is no opposite: taking it is a plain mistake."""
    solved = trial.player.play(trial.reference)
    for case in trial.draft.cases:
        turns = [turn for reading in opposites if (turn := reading.get(case.ref)) and turn.skips]
        theirs = sorted({index for turn in turns for index in turn.checks})
        if signs := [index for index in theirs if not evaluate(Call(checks[index], bare=True), solved)["pass"]]:
            yield Hedge(criteria=[trial.own[step].id for step in trial.required if step.ref == case.ref], signs=signs)


def _excerpts(handbook: Handbook, clauses: list[str]) -> dict[str, list[str]]:
    """Each mention with the words before it, and again with those after, since a page may break on either side."""
    by_section: list[list[str]] = [[]]
    for block in handbook.document.blocks:
        if isinstance(block, Heading):
            by_section.append([])
        by_section[-1] += passages([block])
    found = {}
    for name in clauses:
        excerpts = []
        for mention in handbook.mentions[name]:
            said = mention.text.strip().partition("\n")[0]
            text = " ".join(by_section[mention.section.within[-1] if mention.section.within else 0])
            if said and (start := text.find(said)) >= 0:
                end = start + len(said)
                excerpts += [text[max(0, start - _CONTEXT) : end + 4], text[max(0, start - 4) : end + _CONTEXT]]
        if excerpts:
            found[name] = list(dict.fromkeys(excerpts))[:_EXCERPTS]
    return found
