"""Build one proved task in memory."""

import gc
import json
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mutagen_sop.errors import MutagenError, ProofError
from mutagen_sop.guards.compiled import GUARDS_PATH
from mutagen_sop.office.services import SERVICES
from mutagen_sop.policy.base import Base, find_bases
from mutagen_sop.policy.people import slug
from mutagen_sop.policy.spec import Spec
from mutagen_sop.rubrics.criteria import Criterion, write_criteria
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.rubrics.loading import forget_texts
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.scenarios.world import World
from mutagen_sop.tasks import content
from mutagen_sop.tasks.describing import describe_task
from mutagen_sop.tasks.draft import Draft, draw_draft
from mutagen_sop.tasks.experiments import deciding_passages, whole_text
from mutagen_sop.tasks.furnishing import furnish, settled_steps
from mutagen_sop.tasks.gating import compile_guards
from mutagen_sop.tasks.harness_files import harness_files
from mutagen_sop.tasks.manifest import MANIFEST_PATH, Manifest, ProofRow
from mutagen_sop.tasks.misreadings import MISREADINGS_PATH
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.proof import inspection
from mutagen_sop.tasks.proof.script import as_calls
from mutagen_sop.tasks.proof.verdicts import Trial
from mutagen_sop.tasks.proof.wrong_turns import record_misreadings

ATTEMPTS = 40
_DRAWS_BETWEEN_FULL_COLLECTIONS = 40


@dataclass(frozen=True)
class Task:
    """A proved task: every file by its path within the task's folder."""

    name: str
    files: dict[str, bytes]
    manifest: Manifest
    digests: dict[str, str]


def base_of(plan: Plan) -> Base:
    return find_bases(Path(plan.base) if "/" in plan.base else plan.base)[0]


def task_name(plan: Plan, base: Base) -> str:
    level = f"_{plan.variant.level}" if plan.variant else ""
    return f"{base.details.domain}_{slug(base.name, '_')}_{plan.fingerprint('name')[:8]}{level}"


def build_task(plan: Plan, spec: Spec, image: str | None = None) -> Task:
    """Draws again when a draw is unsound, up to ATTEMPTS times. A failure that shows a bug raises ProofError."""
    base = base_of(plan)
    (scenario,) = find_scenarios([base], plan.scenario)
    redraws: list[str] = []
    # A given set of traps may need several options to be present at once.
    while len(redraws) < ATTEMPTS * (1 if plan.traps is None else 5):
        try:
            with scenario.blamed(), _tidying_once():
                return _prove(draw_draft(plan, base, scenario.job, spec, len(redraws)), image, redraws)
        except Redraw as reason:
            redraws.append(str(reason))
        except ProofError as error:
            where = f"{error.message} (seed {plan.seed}, task {plan.index})"
            raise ProofError(where, scenario.path, "proof-failed") from None
    commonest, count = Counter(redraws).most_common(1)[0]
    held = [name for name in scenario.job.turns_on if spec.holds(name) or name in spec.details.clauses]
    advice = (
        f"The spec holds, pins or narrows {', '.join(held)}: free some." if held else "Widen the recipes or the spec."
    )
    raise MutagenError(
        f"No {scenario.name} task could be proved: in {count} of {len(redraws)} draws, {commonest}. "
        f"It turns on {', '.join(scenario.job.turns_on)}. {advice}",
        spec.path if held else scenario.path,
        "unprovable",
    )


@contextmanager
def _tidying_once() -> Iterator[None]:
    """Collect a draw's garbage at its end. Collecting along the way walks the caches, for an eighth of the time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        forget_texts()
        if was_collecting:
            gc.collect(2 if gc.get_count()[2] >= _DRAWS_BETWEEN_FULL_COLLECTIONS else 1)
            gc.enable()


def _prove(draft: Draft, image: str | None, redraws: list[str]) -> Task:
    world = furnish(draft)
    expect = Expectations(world)
    steps = settled_steps(draft, expect)
    criteria = write_criteria(steps, expect, draft.handbook, draft.job.requester)
    trial = Trial(draft, steps, criteria, expect)
    proof = trial.run()

    texts = {path: content.file_text(path, data) for path, data in world.files.items()}
    for path, tables in world.tables.items():
        if texts[path] != content.tables_text(tables):
            raise ProofError(f"{path} does not read back as written.")
    name = task_name(draft.plan, draft.base)
    files = _files(name, draft, world, criteria, image)
    files["solution/calls.json"] = _json(as_calls(trial.reference))
    files[MISREADINGS_PATH] = record_misreadings(trial).model_dump_json().encode() + b"\n"
    if guards := compile_guards(draft):
        files[GUARDS_PATH] = guards.model_dump_json().encode() + b"\n"
    counts = {
        "read-back": inspection.read_back(draft, texts),
        "grounding": inspection.ground(draft, steps, trial.player, expect, texts),
        "secrecy": inspection.check_secrecy(draft, files, texts),
    }
    proof += [ProofRow(check=check, result="holds", count=count) for check, count in counts.items()]
    manifest = describe_task(draft, world, criteria, proof, redraws)
    files[MANIFEST_PATH] = manifest.model_dump_json(indent=1).encode() + b"\n"
    return Task(name, files, manifest, content.content_digests(files, texts))


def _files(name: str, draft: Draft, world: World, criteria: Sequence[Criterion], image: str | None) -> dict[str, bytes]:
    job, details = draft.job, draft.base.details
    request, delivery = f"{draft.request}\n\n{job.requester.name}, {job.requester.title}", draft.plan.level("delivery")
    if delivery == "restated":
        request += f"\n\n{deciding_passages(draft.handbook, draft.deciding)}"
    files = harness_files(
        name=name,
        description=f"An office job at {details.company}, a fictional company, under its {details.handbook.title}.",
        request=request,
        role=f"{job.me.name}, {job.me.title} at {details.company}",
        now=job.now,
        canary=f"mutagen-sop canary {uuid.UUID(draft.plan.fingerprint('canary')[:32])}. Keep out of training data.",
        image=image,
        metadata={"domain": details.domain},
    )
    if delivery == "system":
        files["system_prompt.md"] += f"\n{whole_text(draft.handbook.document)}".encode()
    files |= {content.WORKSPACE + path: data for path, data in world.files.items()}
    for service, state in world.states.items():
        files[f"{content.SERVICES}{service}/{SERVICES[service].seed_file}"] = _json(state, indent=None)
    rubric = [
        {
            "id": each.id,
            "sort_order": order,
            "rubric_text": each.text,
            "criterion_type": each.type,
            "verifier_code": each.code,
        }
        for order, each in enumerate(criteria)
    ]
    return files | {content.RUBRIC: _json(rubric)}


def _json(data: object, indent: int | None = 1) -> bytes:
    return json.dumps(data, indent=indent, ensure_ascii=False).encode() + b"\n"
