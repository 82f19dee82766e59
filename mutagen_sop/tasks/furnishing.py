"""Stage a draft's office, and settle its steps against what was staged."""

from dataclasses import replace

from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.amendments import stage_amendment
from mutagen_sop.scenarios.asides import allude, tuck_into_notes, tuck_into_threads
from mutagen_sop.scenarios.background import add_background, load_background
from mutagen_sop.scenarios.effects import person_of
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.scenarios.slots import free_starts
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.scenarios.steps import Step, make_room, parts_of, steps_of
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.traffic import Traffic
from mutagen_sop.scenarios.values import IssueKey, Tally
from mutagen_sop.scenarios.world import World, build_world
from mutagen_sop.tasks.draft import Draft


def furnish(draft: Draft) -> World:
    job, base = draft.job, draft.base
    office = Office(job.company, job.me, job.now, job.hops, draft.draw)
    for case in draft.cases:
        office.case_ref, office.it = case.ref, allude(job, case, draft.draw)
        office.know(*parts_of(case))
        job.stage(office, case)
    office.case_ref = office.it = ""
    job.furnish(office, draft.draw)
    _surround(office, draft)
    # The blanket readings come too, so that the contacts and files do not show which way a case goes.
    for reading in (Reading(), Reading(blanket="proceed"), Reading(blanket="hold")):
        make_room(office, steps_of(draft.judge, draft.cases, reading))
    for path, handbook in draft.copies.items():
        office.file(path, handbook.document)
    _open_folders(office, draft)
    return build_world(office, base.details, job.statuses)


def _surround(office: Office, draft: Draft) -> None:
    """Add the amendments and the office's everyday life, and mix the cases' evidence into it."""
    job, base, difficulty = draft.job, draft.base, draft.spec.details.difficulty
    distracting, stock = draft.plan.level("distractors") != "absent", isinstance(job, Desk)
    traffic = Traffic(office, difficulty.traffic * distracting)
    for amendment in draft.amendments:
        stage_amendment(traffic, amendment, base, job, draft.handbook)
    staged = len(office.records)
    add_background(office, base, job.printed, difficulty.clutter * distracting, stock=stock)
    if job.hops > 2:
        tuck_into_notes(traffic)
    traffic.fill(load_background(base, stock).talk or list(base.details.channels)[:1])
    if job.hops > 2:
        tuck_into_threads(office, [each for each in office.records[staged:] if isinstance(each, records.Message)])


def _open_folders(office: Office, draft: Draft) -> None:
    """Every folder that a routing clause could name exists. An empty one would not survive git or Docker."""
    paths = [
        *(file.path for file in office.of_type(records.File)),
        *(b.path for b in office.books.values() if not b.new),
    ]
    for name in draft.reads:
        definition = draft.base.details.clauses[name]
        if getattr(definition, "to", "") == "folder":
            for folder in dict.fromkeys(setting[0].strip("/") for setting in (definition.setting, *definition.choices)):
                if not any(path.startswith(f"{folder}/") for path in paths):
                    paths.append(office.file(f"{folder}/About.txt", f"Shared folder: {folder}\n").path)


def settled_steps(draft: Draft, expect: Expectations) -> list[Step]:
    """The right steps. What is true already is only permitted, and "the earliest slot" becomes a time."""
    office, steps = expect.world.office, []
    for step in steps_of(draft.judge, draft.cases):
        effect = step.effect
        if isinstance(effect, effects.Meeting) and effect.earliest:
            if not (start := next(free_starts(effect, office), None)):
                raise Redraw("the calendar has no free slot for a meeting")
            effect = replace(effect, at=start)
        steps.append(step.doing(replace(effect, optional=True) if _is_true_already(effect, expect) else effect))
    return steps


def _is_true_already(effect: effects.Effect, expect: Expectations) -> bool:
    if isinstance(effect, effects.UpdateIssue):
        issue = expect.world.office.find(records.Issue, effect.issue)
        return (
            (effect.status is None or expect.matcher(effect.status).whole(issue.status))
            and (not effect.assignee or person_of(effect.assignee) == issue.assignee)
            and effect.priority in ("", issue.priority)
            and set(map(str, effect.labels)) <= set(issue.labels)
        )
    if not isinstance(effect, effects.SetCells) or any(isinstance(p, IssueKey | Tally) for p in parts_of(effect)):
        return False
    rows = [row for row in expect.rows(effect.book) if row[effect.book.key] == effect.key]
    return any(all(expect.matcher(value).whole(row[name]) for name, value in effect.values.items()) for row in rows)
