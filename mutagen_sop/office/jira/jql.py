"""Parse a JQL query and run it over the site's issues."""

import re
from collections.abc import Callable

from ..errors import ToolError
from ..toolbox import Context, Json
from .jql_clauses import Test, Unsupported, clause
from .jql_fields import Operand, find_field

MAX_DEPTH = 40
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[!<>]=|!~|[=~<>(),]|[^\s=~<>(),!"']+|\S""", re.DOTALL)
_OPERATORS = ("=", "!=", "~", "!~", "<", "<=", ">", ">=")
_PUNCTUATION = (*_OPERATORS, "(", ")", ",", '"', "'", "!")
_VALUE_ENDS = (*_PUNCTUATION, "and", "or", "order", "")


def run_query(context: Context, jql: str) -> tuple[list[Json], list[str]]:
    """The matching issues in order, and a warning for each part of the query that was not applied."""
    parser = _Parser(context, jql)
    test = parser.condition()
    issues = [issue for issue in context.state["issues"].values() if test is None or test(issue)]
    for name, descending in reversed(parser.ordering()):
        field = find_field(context.state, name)
        if field is None:
            parser.warnings.append(f"Cannot order by the unknown field '{name}'.")
            continue
        present = sorted((issue for issue in issues if field.values(issue)), key=field.rank, reverse=descending)
        issues = present + [issue for issue in issues if not field.values(issue)]
    return issues, parser.warnings


class _Parser:
    """Recursive descent. A part that cannot be applied parses to None, and drops out of the query with a warning."""

    def __init__(self, context: Context, jql: str) -> None:
        self.context = context
        self.tokens: list[str] = _TOKEN.findall(jql)[::-1]
        self.warnings: list[str] = []

    def condition(self) -> Test | None:
        if self._peek() in ("", "order"):
            return None
        test = self._any_of(depth=0)
        if test is None:
            self.warnings.append("No part of the query could be applied, so the issues are not filtered by it.")
        return test

    def ordering(self) -> list[tuple[str, bool]]:
        """Each field after ORDER BY, and whether it is descending. This ends the query."""
        order: list[tuple[str, bool]] = []
        if self._accept("order"):
            self._expect("by")
            while not order or self._accept(","):
                order.append((self._word(), not self._accept("asc") and self._accept("desc")))
        if self.tokens:
            raise self._error("AND, OR, ORDER BY or the end of the query")
        return order

    def _any_of(self, depth: int) -> Test | None:
        parts = [self._all_of(depth)]
        while self._accept("or"):
            parts.append(self._all_of(depth))
        if depth and len(parts) > 1:
            # HANDBOOK.md's Jira finds nothing here, and its tasks must run the same.
            self.warnings.append("An OR inside parentheses matches nothing. Use IN (...), or an OR outside them.")
            return lambda issue: False
        return _combined(any, parts)

    def _all_of(self, depth: int) -> Test | None:
        parts = [self._term(depth)]
        while self._accept("and"):
            parts.append(self._term(depth))
        return _combined(all, parts)

    def _term(self, depth: int) -> Test | None:
        if depth > MAX_DEPTH:
            raise ToolError(f"The JQL nests more than {MAX_DEPTH} levels deep")
        if self._accept("not"):
            test = self._term(depth + 1)
            return None if test is None else lambda issue: not test(issue)
        if self._accept("("):
            group = self._any_of(depth + 1)
            self._expect(")")
            return group
        try:
            return self._clause()
        except Unsupported as reason:
            self.warnings.append(f"{reason}, so that clause was ignored.")
            return None

    def _clause(self) -> Test:
        name = self._word()
        if self._peek() in _OPERATORS:
            operator = self.tokens.pop()
        elif self._accept("is"):
            operator = "!=" if self._accept("not") else "="
        elif self._accept("in"):
            operator = "="
        elif self._accept("not"):
            self._expect("in")
            operator = "!="
        else:
            self._skip_clause()
            raise Unsupported(f"No known operator follows '{name}'")
        return clause(self.context, name, operator, self._operands())

    def _skip_clause(self) -> None:
        depth = 0
        while self.tokens and (depth or self._peek() not in ("and", "or", "order", ")")):
            depth += {"(": 1, ")": -1}.get(self.tokens.pop(), 0)

    def _operands(self) -> list[Operand]:
        if not self._accept("("):
            return [self._operand()]
        operands = [self._operand()]
        while self._accept(","):
            operands.append(self._operand())
        self._expect(")")
        return operands

    def _operand(self) -> Operand:
        if self._accept("empty") or self._accept("null"):
            return Operand("", function="empty")
        words = [self._word()]
        if self._accept("("):
            argument = "" if self._peek() == ")" else self._word()
            self._expect(")")
            return Operand(argument, function=words[0].lower())
        while self._peek() not in _VALUE_ENDS:  # People leave the quotes off `status = In Progress`.
            words.append(self._word())
        return Operand(" ".join(words))

    def _word(self) -> str:
        if not self.tokens or self._peek() in _PUNCTUATION:
            raise self._error("a field or value")
        token = self.tokens.pop()
        return re.sub(r"\\(.)", r"\1", token[1:-1]) if token[0] in "\"'" else token

    def _peek(self) -> str:
        return self.tokens[-1].lower() if self.tokens else ""

    def _accept(self, token: str) -> bool:
        return self._peek() == token and bool(self.tokens.pop())

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise self._error(token.upper())

    def _error(self, expected: str) -> ToolError:
        return ToolError(f"Invalid JQL: expected {expected} but found {self.tokens[-1] if self.tokens else 'the end'}")


def _combined(join: Callable[..., bool], parts: list[Test | None]) -> Test | None:
    tests = [part for part in parts if part is not None]
    return (lambda issue: join(test(issue) for test in tests)) if tests else None
