"""The five services: their file names, and their code, which is imported on first use."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, Protocol, cast

from pydantic import ValidationError

from .errors import OfficeError
from .toolbox import Json, Server

_PROBLEMS_SHOWN = 5


class _Implementation(Protocol):
    server: Server

    def normalise(self, seed: Json) -> Json: ...

    def empty(self) -> Json: ...


@dataclass(frozen=True)
class Service:
    """`rubric_names` are the file names under which a rubric sees the state, the usual one first."""

    name: str
    seed_file: str
    rubric_names: tuple[str, ...]
    package: str

    @cached_property
    def _implementation(self) -> _Implementation:
        return cast(_Implementation, import_module(f".{self.package}", __package__))

    @property
    def server(self) -> Server:
        return self._implementation.server

    def normalise(self, seed: Json) -> Json:
        """The seed in the form of final.json, as a new object. Raises ValueError if it is bad."""
        return self._implementation.normalise(seed)

    def empty(self) -> Json:
        """The state of the service when it has no seed."""
        return self._implementation.empty()


SERVICES: dict[str, Service] = {
    service.name: service
    for service in (
        Service("google_mail", "inbox.json", ("mailbox.json", "inbox.json"), "mail"),
        Service("slack", "slack.json", ("slack_data.json", "slack.json"), "slack"),
        Service("google_calendar", "calendar_data.json", ("calendar_data.json", "calendar.json"), "calendar"),
        Service("jira", "jira_state.json", ("jira_state.json", "jira_data.json"), "jira"),
        Service("shopify", "shopify_data.json", ("shopify_data.json",), "shop"),
    )
}


def normalise_seed(service: str, data: Any, source: str) -> Json:
    """Check and normalise a parsed seed. A bad one raises OfficeError, naming `source` and the field."""
    if service not in SERVICES:
        raise OfficeError(f"{source}: there is no service {service!r}. Use one of {', '.join(SERVICES)}.")
    if not isinstance(data, dict):
        raise OfficeError(f"{source}: a {service} seed must be a JSON object, not {type(data).__name__}.")
    try:
        return SERVICES[service].normalise(data)
    except ValueError as error:
        raise OfficeError(f"{source}: {describe_problems(error)}") from None


def describe_problems(error: ValueError) -> str:
    """One line that gives each bad field's path and what is wrong with it."""
    if not isinstance(error, ValidationError):
        return str(error)
    problems = []
    for problem in error.errors(include_url=False)[:_PROBLEMS_SHOWN]:
        path = ".".join(str(step) for step in problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            message = "unknown key; remove it or correct its spelling"
        elif problem["type"] == "string_pattern_mismatch" and r"\d{2}T\d{2}:" in problem["ctx"]["pattern"]:
            message = "write the time like 2026-03-09T09:00:00-05:00"
        problems.append(f"{path}: {message}" if path else message)
    if error.error_count() > _PROBLEMS_SHOWN:
        problems.append(f"and {error.error_count() - _PROBLEMS_SHOWN} more")
    return "; ".join(problems)
