"""Replace a leaked suite with one of the same shape, on which the leaked policies are no help."""

import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.tasks.draft import PREDECESSOR
from mutagen_sop.tasks.generating import PathLike, Progress, Suite, write_batch
from mutagen_sop.tasks.lock import LOCK_NAME
from mutagen_sop.tasks.manifest import Manifest, read_manifest
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.suites import batch_from_lock


@dataclass(frozen=True)
class Renewal:
    """`changes` gives the old and new text of each clause that differs. `misled` lists the cases that the old policy
    gets wrong."""

    old: str
    new: str
    changes: dict[str, tuple[str, str]]
    misled: list[str]


@dataclass(frozen=True)
class RefreshedSuite(Suite):
    renewals: list[Renewal]


def refresh(
    suite: PathLike, out: PathLike, *, jobs: int | None = None, force: bool = False, progress: Progress | None = None
) -> RefreshedSuite:
    """Write a new suite from a secret 128-bit seed, which only the new lock file holds."""
    source, target = Path(suite), Path(out)
    source = source.parent if source.name == LOCK_NAME else source
    if target.resolve() == source.resolve():
        raise MutagenError("A refresh needs a folder of its own. Choose another --out.", target, "exists")
    batch = batch_from_lock(source)
    assert batch.expected
    if batch.spec.details.hold == "all":
        raise MutagenError("This suite holds every clause still, so there is no policy to renew.", source, "unprovable")
    old = [source / task.name for task in batch.expected.tasks]
    seed = secrets.randbits(127) | 1 << 127
    plans = [_successor(plan, read_manifest(task), seed) for plan, task in zip(batch.plans, old, strict=True)]
    fresh = replace(batch, seed=seed, plans=plans, expected=None)
    made = write_batch(fresh, target, jobs=jobs, force=force, progress=progress)
    return RefreshedSuite(
        made.folder, seed, made.tasks, [_renewal(*pair) for pair in zip(old, made.tasks, strict=True)]
    )


def _successor(plan: Plan, leaked: Manifest, seed: int) -> Plan:
    shape = {"traps": tuple(map(Trap, leaked.traps)), "case_count": len(leaked.cases)}
    predecessor = {name: clause.setting for name, clause in leaked.policy.items()}
    return plan.model_copy(update={"seed": seed, "predecessor": predecessor, **shape})


def _renewal(old: Path, new: Path) -> Renewal:
    before, after = read_manifest(old), read_manifest(new)
    changes = {
        name: (before.policy[name].text, clause.text)
        for name, clause in after.policy.items()
        if name in before.policy and before.policy[name].setting != clause.setting
    }
    return Renewal(old.name, new.name, changes, [case.ref for case in after.cases if PREDECESSOR in case.misreadings])
