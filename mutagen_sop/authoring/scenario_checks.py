"""Faults in a scenario: it cannot be proved, it follows a rule that it does not cite, or it awaits review."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mutagen_sop.authoring.findings import Finding
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.handbook import Section
from mutagen_sop.policy.rendering import Printer
from mutagen_sop.policy.spec import Spec
from mutagen_sop.policy.statements import Statement, statements_of
from mutagen_sop.scenarios.loading import ScenarioFile
from mutagen_sop.scenarios.steps import steps_of
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.subjects import is_passage, locate, on_same_subject
from mutagen_sop.stored import YamlFile
from mutagen_sop.tasks.building import build_task
from mutagen_sop.tasks.draft import Draft, draw_draft
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.planning import reference_to

_REFERENCE = re.compile(r"\b\d{1,3}(?:\.\d{1,3})+\b|(?<=Section )\d{1,3}\b|Appendix [A-Z]\b")


def check_scenario(file: ScenarioFile, spec: Spec, statements: Sequence[Statement]) -> Iterator[Finding]:
    """Proves one task, with a handbook in HTML and no stale copy, since those are the quickest to print."""
    plan = Plan(base=reference_to(file.base), scenario=file.name, format="html", seed=0, index=0, stale_copy=False)
    try:
        job = file.job
        if issubclass(job, Desk) and file.path.suffix == ".yaml":
            yield from _unreviewed(file, job, statements)
        attempt = len(build_task(plan, spec).manifest.redraws)
        if not job.stock:
            yield from _uncited(file, draw_draft(plan, file.base, job, spec, attempt))
    except MutagenError as error:
        yield Finding.of(error, file.path, "unprovable")


def _unreviewed(file: ScenarioFile, job: type[Desk], statements: Sequence[Statement]) -> Iterator[Finding]:
    binding, source = job.binding, YamlFile(file.path)
    advice = "Set its review to exclude or bind. Until then, cases keep clear of it."
    for index, passage in enumerate(binding.passages):
        place = source.place("passages", index)
        if passage.review == "open":
            yield Finding(place, "unreviewed-passage", f'{passage.section}: "{passage.says[:90]}" {advice}')
        elif passage.when and not any(is_passage(each, passage) for each in statements):
            yield Finding(place, "lost-passage", "The handbook has no passage that starts so. Copy its words again.")
    own = binding.model_copy(update={"passages": ()})
    bound = list(locate(own, statements, Printer(file.base).policy).values())
    for each in on_same_subject(bound, statements):
        if not any(is_passage(each, passage) for passage in binding.passages):
            message = f'{each.section.label} is on the same subject. Add it under passages: "{each.blanked()[:90]}"'
            yield Finding(source.place("passages"), "unreviewed-passage", message)


def _uncited(file: ScenarioFile, draft: Draft) -> Iterator[Finding]:
    """A rule that a third of the cases follow must be in a cited section, or one cross reference from it.

    Options, and values that only a few cases need, are exceptions. Those are meant to be found elsewhere.
    """
    handbook, job = draft.handbook, draft.job
    anchors = {job.section, *(step.cite for step in steps_of(draft.judge, draft.cases))}
    cited = [handbook.section(anchor) for anchor in sorted(anchors | {d.cite for d in draft.decisions if d.cite})]
    numbered = {section.number: section for section in handbook.sections if section.number}
    linked: list[Section] = []
    for each in statements_of(draft.base, handbook.policy, job.company, draft.edition):
        targets = [numbered[number] for number in _REFERENCE.findall(each.text) if number in numbered]
        if any(section.contains(each.section) for section in cited):
            linked += targets
        elif any(section.contains(target) for section in cited for target in targets):
            linked.append(each.section)
    uses = Counter(name for _, names in draft.traced for name in names)
    for name in (name for name, count in uses.items() if 3 * count >= len(draft.cases)):
        if handbook.policy.clauses[name].kind == "option":
            continue
        stating = [mention.section for mention in handbook.mentions[name] if mention.text]
        reached = any(section.contains(place) for section in (*cited, *linked) for place in stating)
        if stating and not reached and name not in draft.base.details.check.stated_elsewhere:
            where = ", ".join(dict.fromkeys(section.label for section in stating))
            message = (
                f"Many cases turn on {name}, which is in {where}, but the scenario cites only "
                f"{', '.join(section.label for section in cited)}. "
                "Cite that section, add a cross reference, or list it under check.stated_elsewhere in base.yaml."
            )
            yield Finding(str(file.path), "uncited-clause", message)
