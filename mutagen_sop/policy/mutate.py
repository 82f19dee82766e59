"""Draw a policy: each clause keeps its value or takes another, within the base's constraints."""

from collections.abc import Collection
from random import Random

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.definitions import Definition, Setting
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.spec import Spec

REPAIRS = 600


def mutate(base: Base, spec: Spec, company: Company, random: Random, *, must_change: Collection[str] = ()) -> Policy:
    """A policy under the spec. Clauses in `must_change` leave the base's value wherever the spec lets them."""
    definitions = {name: spec.definition(base, name) for name in base.details.clauses}

    def draw(name: str, *, repairing: bool = False) -> Clause:
        definition, own = definitions[name], base.details.clauses[name].setting
        narrowed = name in spec.details.clauses
        if spec.holds(name):
            setting = own
        elif name in must_change and not repairing:
            setting = _another(definition, own, random)
        elif narrowed:
            setting = random.choice(definition.choices)
        else:
            changes = random.random() < (max(spec.details.mutate, 0.5) if repairing else spec.details.mutate)
            setting = _another(definition, own, random) if changes else own
        return definition.build(name, setting, company)

    clauses = {name: draw(name) for name in definitions}
    broken = [constraint for constraint in base.constraints if not constraint.holds(clauses)]
    for attempt in range(REPAIRS):
        if not broken:
            return Policy(clauses)
        for name in broken[0].clause_ids:
            clauses[name] = draw(name, repairing=attempt > REPAIRS // 4)
        redrawn = set(broken[0].clause_ids)
        suspects = [each for each in base.constraints if each in broken or redrawn.intersection(each.clause_ids)]
        broken = [constraint for constraint in suspects if not constraint.holds(clauses)]
    if not broken:
        return Policy(clauses)
    blocking = broken[0]
    named = [name for name in blocking.clause_ids if name in spec.details.clauses]
    values = ", ".join(f"{name} = {clauses[name].text}" for name in blocking.clause_ids)
    raise MutagenError(
        f'No draw meets the constraint "{blocking.text}" ({blocking.place}); the last had {values}. '
        "Loosen what is pinned, held or narrowed.",
        spec.place("clauses", named[0]) if named else spec.path,
        "broken-constraint",
    )


def other_value(base: Base, policy: Policy, name: str, random: Random, *, unlike: Collection[Clause] = ()) -> Clause:
    """Another value for one clause that keeps the constraints. The same value, if it can take no other."""
    current, definition = policy.clauses[name], base.details.clauses[name]
    settings = [
        setting for setting in (*definition.choices, definition.setting) if setting[0] != vars(current)["value"]
    ]
    constraints = [constraint for constraint in base.constraints if name in constraint.clause_ids]
    for setting in random.sample(settings, min(len(settings), 60)):
        clause = definition.build(name, setting, current.company)
        if clause not in unlike and all(each.holds({**policy.clauses, name: clause}) for each in constraints):
            return clause
    return current


def _another(definition: Definition, own: Setting, random: Random) -> Setting:
    """Prefers a new main value to a new edge alone, which a reader of a diff could miss."""
    return random.choice([setting for setting in definition.choices if setting[0] != own[0]] or definition.choices)
