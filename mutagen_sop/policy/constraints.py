"""Conditions between clauses that keep a policy sensible, such as `small_limit * 2 <= large_limit`."""

from collections.abc import Collection, Mapping

from jinja2 import StrictUndefined, TemplateError, nodes
from jinja2.sandbox import SandboxedEnvironment

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy.clauses import Authority, Clause, Option, Threshold, Window

_ENVIRONMENT = SandboxedEnvironment(undefined=StrictUndefined)


class Constraint:
    """A threshold stands for its number, a window for its length in days, and an authority for its set of roles."""

    def __init__(self, text: str, clause_ids: Collection[str], place: str) -> None:
        self.text, self.place = text, place
        try:
            self._test = _ENVIRONMENT.compile_expression(text, undefined_to_none=False)
            names = [name.name for name in _ENVIRONMENT.parse("{{ " + text + " }}").find_all(nodes.Name)]
        except TemplateError as error:
            raise MutagenError(f'Cannot read "{text}": {error.message}.', place, "bad-constraint") from None
        self.clause_ids = tuple(dict.fromkeys(names))
        for name in self.clause_ids:
            if name not in clause_ids:
                advice = did_you_mean(name, clause_ids)
                raise MutagenError(f'There is no clause "{name}". {advice}', place, "unknown-clause")

    def holds(self, clauses: Mapping[str, Clause]) -> bool:
        try:
            return bool(self._test({name: _operand(clauses[name]) for name in self.clause_ids}))
        except (TemplateError, TypeError, ArithmeticError) as error:
            raise MutagenError(f'Cannot work out "{self.text}": {error}.', self.place, "bad-constraint") from None


def _operand(clause: Clause) -> object:
    match clause:
        case Threshold():
            return float(clause.value)
        case Window():
            return clause.days
        case Authority():
            return frozenset(clause.value)
        case Option():
            return clause
    return getattr(clause, "value", None)
