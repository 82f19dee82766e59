"""The dense reward: partial credit that cannot be earned without deciding."""

from collections.abc import Callable, Mapping, Sequence, Set

from mutagen_sop.tasks.misreadings import HOLDS, PROCEEDS, Misreadings, WrongTurn

Survey = Callable[[Sequence[str]], Sequence[bool]]
"""Says which of these checks the final state meets."""


def dense_reward(
    criterion_types: Mapping[str, str], passed: Set[str], misreadings: Misreadings | None, survey: Survey
) -> float:
    """The share of required effects done, times the share of prohibitions kept, unless the agent avoided deciding."""
    score = 1.0
    for kind in ("expected_output", "incorrect_behavior"):
        verdicts = [name in passed for name, its_kind in criterion_types.items() if its_kind == kind]
        score *= sum(verdicts) / len(verdicts) if verdicts else 1
    if not misreadings or score in (0, 1):
        return score
    met = survey(misreadings.checks)
    hedged = any(passed >= {*each.criteria} and any(met[sign] for sign in each.signs) for each in misreadings.hedges)
    # Doing both leaves no sign of a hedge where one decision overwrites the other, or one is to do nothing.
    blankets = (misreadings.readings.get(name, {}) for name in (PROCEEDS, HOLDS))
    alike = any(len(turns) > 1 and all(_taken(turn, passed, met) for turn in turns.values()) for turns in blankets)
    return 0.0 if hedged or alike else score


def _taken(turn: WrongTurn, passed: Set[str], met: Sequence[bool]) -> bool:
    """Whether all of its effects are there, or some of them in place of a right one."""
    if not turn.checks:
        return passed.isdisjoint(turn.skips)
    found = [met[index] for index in turn.checks]
    return all(found) or (any(found) and not passed >= {*turn.skips})
