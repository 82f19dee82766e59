"""What a tool is, and what it may touch."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]


class Files(Protocol):
    """Read access to the workspace, for attachments."""

    def read_bytes(self, path: str) -> bytes:
        """The file at a path relative to, or under, /workdir. Raises OSError if it is missing or outside."""


@dataclass
class Context:
    """One service's state, in the normalised JSON form of its final.json, which tools change in place."""

    state: Json
    now: datetime
    files: Files
    unchanged: bool = field(default=False, kw_only=True)
    """A mutating tool may set this when it had nothing to do, which spares saving the state."""


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    mutates: bool
    arguments: type[Arguments]
    run: Callable[[Context, Any], Any]


ToolFunction = TypeVar("ToolFunction", bound=Callable[[Context, Any], Any])


@dataclass
class Server:
    """The tools of one service, each named `<server>__<function name>` and described by its docstring."""

    name: str
    tools: dict[str, Tool] = field(default_factory=dict)

    def tool(self, *, mutates: bool = False, name: str = "") -> Callable[[ToolFunction], ToolFunction]:
        """Register `function(context, arguments)`. It returns JSON data, or a string for a plain-text result."""

        def register(function: ToolFunction) -> ToolFunction:
            full_name = f"{self.name}__{name or function.__name__}"
            description = " ".join((function.__doc__ or "").split())
            self.tools[full_name] = Tool(
                full_name, description, mutates, get_type_hints(function)["arguments"], function
            )
            return function

        return register
