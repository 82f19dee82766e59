"""What one JQL clause means: its operator, functions and relative dates."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from operator import eq, ge, gt, le, lt

from ..toolbox import Context, Json
from .jql_fields import Operand, SearchField, find_field, parse_moment

Test = Callable[[Json], bool]

_COMPARISONS = {"=": eq, "<": lt, "<=": le, ">": gt, ">=": ge}
_DATE_FIELDS = ("created", "updated", "duedate", "resolutiondate")
_PROSE_FIELDS = ("text", "comment")
_SPRINT_STATES = {"opensprints": "active", "closedsprints": "closed", "futuresprints": "future"}
_OFFSET = re.compile(r"([+-]?\d{1,5})([wdhm])")
_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes"}
_PERIOD_EDGE = re.compile(r"(start|end)of(day|week|month|year)")
_EMPTY = Operand("", function="empty")


class Unsupported(Exception):
    """A well-formed clause that this search cannot apply."""


def clause(context: Context, name: str, operator: str, operands: list[Operand]) -> Test:
    """The test for `name operator operands`. Several operands, as after IN, are alternatives."""
    field = find_field(context.state, name)
    if field is None:
        raise Unsupported(f"The field '{name}' is unknown")
    positive = operator.removeprefix("!")
    tests = [_test(context, field, positive, operand) for operand in operands]
    return lambda issue: any(test(issue) for test in tests) == (operator == positive)


def _test(context: Context, field: SearchField, operator: str, operand: Operand) -> Test:
    if operand == _EMPTY or (field.name, operand.text.casefold()) in (
        ("resolution", "unresolved"),
        ("assignee", "unassigned"),
    ):
        return lambda issue: not field.values(issue)
    if operator == "~" or field.name in _PROSE_FIELDS:
        return _contains(field, operand.text)
    if field.name in _DATE_FIELDS:
        return _date_test(field, operator, _moment(context.now, operand), operand)
    wanted = _resolve(context, operand)
    bounds = [field.scale(text) for text in wanted]
    if operator == "=":
        return lambda issue: any(field.scale(value) in bounds for value in field.values(issue))
    compare = _COMPARISONS[operator]
    return lambda issue: any(
        place[0] == bound[0] and compare(place, bound)
        for place in map(field.scale, field.values(issue)[:1])
        for bound in bounds
    )


def _contains(field: SearchField, query: str) -> Test:
    """Every word must appear, in any order. Double quotes inside the value hold a phrase together."""
    terms = [phrase or word.strip("*") for phrase, word in re.findall(r'"([^"]+)"|(\S+)', query.casefold())]

    def test(issue: Json) -> bool:
        text = "\n".join(field.values(issue)).casefold()
        return all(term in text for term in terms)

    return test


def _resolve(context: Context, operand: Operand) -> list[str]:
    if operand.function == "currentuser":
        return [context.state["currentUserAccountId"]]
    if state := _SPRINT_STATES.get(operand.function):
        return [key for key, sprint in context.state["sprints"].items() if sprint["state"] == state]
    if operand.function or _OFFSET.fullmatch(operand.text) and operand.text[0] in "+-":
        return [_moment(context.now, operand).isoformat()]
    return [operand.text]


def _date_test(field: SearchField, operator: str, bound: datetime, operand: Operand) -> Test:
    whole_day = operator == "=" and ":" not in operand.text

    def test(issue: Json) -> bool:
        moments = filter(None, map(parse_moment, field.values(issue)))
        if whole_day:
            return any(moment.astimezone(bound.tzinfo).date() == bound.date() for moment in moments)
        return any(_COMPARISONS[operator](moment, bound) for moment in moments)

    return test


def _moment(now: datetime, operand: Operand) -> datetime:
    try:
        if operand.function == "now":
            return now
        if edge := _PERIOD_EDGE.fullmatch(operand.function):
            return _period_edge(now, edge[1], edge[2], operand.text)
        if operand.function:
            raise Unsupported(f"The function {operand.function}() is unknown")
        return parse_moment(operand.text) or now + _offset(operand.text)
    except (ValueError, OverflowError):
        raise Unsupported(f"'{operand.text}' is not a date like 2025-03-01 or -7d") from None


def _offset(text: str) -> timedelta:
    match = _OFFSET.fullmatch(text)
    if not match:
        raise ValueError(text)
    return timedelta(**{_UNITS[match[2]]: int(match[1])})


def _period_edge(now: datetime, edge: str, period: str, shift: str) -> datetime:
    """startOfMonth(-1) shifts by whole periods, and startOfMonth(-1d) by that length of time."""
    if _OFFSET.fullmatch(shift):
        return _period_edge(now, edge, period, "") + _offset(shift)
    count = int(shift or 0) + (edge == "end")
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if period == "day":
        start = today + timedelta(days=count)
    elif period == "week":
        start = today + timedelta(weeks=count, days=-today.weekday())
    else:
        year, month = divmod(today.year * 12 + (today.month - 1 + count if period == "month" else count * 12), 12)
        start = today.replace(year=year, month=month + 1, day=1)
    return start - timedelta(microseconds=edge == "end")
