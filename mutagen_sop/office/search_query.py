"""The search box of mail, Slack and the calendar: words, "phrases", operator:value, -negation, OR and brackets."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Generic, TypeVar

from .errors import ToolError

Item = TypeVar("Item")
Test = Callable[[Item], bool]

_TOKEN = re.compile(r'-?(?:[A-Za-z_]+:)?\(|\)|(?:"[^"]*"?|[^\s()"])+')
_OPERATOR = re.compile(r"([A-Za-z_]+):(?!//)(.+)", re.DOTALL)
_MOST_TOKENS = 200


class Query(Generic[Item]):
    """A parsed query. Terms must all match; OR joins its two neighbours, as in Gmail.

    `word` and `operator` get lower-case text. `operator` raises ValueError for a name or value it does not know;
    the term is then searched for as text, and `warnings` says so.
    """

    def __init__(self, text: str, word: Callable[[str], Test[Item]], operator: Callable[[str, str], Test[Item]]):
        self.warnings: list[str] = []
        self._word = word
        self._operator = operator
        self._tokens = _TOKEN.findall(text)[::-1]
        if len(self._tokens) > _MOST_TOKENS:
            raise ToolError(f"A query may have at most {_MOST_TOKENS} terms. Split it into several searches.")
        self.matches = self._group(prefix="", nested=False)

    def _group(self, prefix: str, nested: bool) -> Test[Item]:
        clauses: list[list[Test[Item]]] = []
        after_or = False
        while self._tokens:
            token = self._tokens.pop()
            if token == ")" and nested:
                break
            if token in ("OR", "|"):
                after_or = bool(clauses)
            elif token not in ("AND", ")"):
                if not after_or:
                    clauses.append([])
                clauses[-1].append(self._term(token, prefix))
                after_or = False
        return _joined(all, [_joined(any, clause) for clause in clauses])

    def _term(self, token: str, prefix: str) -> Test[Item]:
        if token.startswith("-") and token.strip("-"):
            negated = self._term(token.lstrip("-"), prefix)
            return lambda item: not negated(item)
        if token.endswith("(") and '"' not in token:
            return self._group(token[:-1] or prefix, nested=True)
        if match := _OPERATOR.fullmatch(prefix + token):
            try:
                return self._operator(match[1].lower(), match[2].replace('"', "").lower())
            except ValueError as problem:
                self.warnings.append(f"{token} was searched for as text: {problem}.")
        return self._word(token.replace('"', "").lower())


def _joined(how: Callable[[Iterable[bool]], bool], tests: list[Test[Item]]) -> Test[Item]:
    return tests[0] if len(tests) == 1 else lambda item: how(test(item) for test in tests)


def start_of_day(text: str) -> datetime:
    """Midnight UTC on a date written YYYY-MM-DD or YYYY/MM/DD."""
    match = re.fullmatch(r"(\d{4})[/-](\d\d?)[/-](\d\d?)", text)
    if match is None:
        raise ValueError("write the date as YYYY-MM-DD")
    return datetime(int(match[1]), int(match[2]), int(match[3]), tzinfo=UTC)
