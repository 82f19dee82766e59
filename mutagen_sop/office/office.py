"""The five services' states in memory, and calls to their tools."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from .errors import OfficeError, ToolError
from .services import SERVICES, describe_problems
from .toolbox import Context, Files, Json, Tool


@dataclass(frozen=True)
class ToolResult:
    """What a call returned. `data` may share objects with the live state: take `text` to keep a copy."""

    data: Any
    is_error: bool = False
    unchanged: bool = False

    @property
    def text(self) -> str:
        return self.data if isinstance(self.data, str) else json.dumps(self.data, ensure_ascii=False)


class Office:
    """Runs tools on normalised `states`, keyed by service, and changes them in place.

    `touched` names the services whose final.json is due: those where a mutating tool has returned, unless it
    says that it had nothing to do.
    """

    def __init__(self, states: dict[str, Json], now: datetime, files: Files) -> None:
        if now.utcoffset() is None:
            raise OfficeError(f"The office's time, {now.isoformat()}, needs a UTC offset.")
        self.states = states
        self.now = now
        self.files = files
        self.touched: set[str] = set()

    def call(self, name: str, arguments: Mapping[str, Any]) -> ToolResult:
        """Run one tool. An unknown name, bad arguments or a ToolError give an error result and change nothing."""
        service = SERVICES.get(name.partition("__")[0])
        tool = service.server.tools.get(name) if service else None
        if service is None or tool is None:
            known = [tool for service in SERVICES.values() for tool in service.server.tools]
            return ToolResult(unknown_tool(name, known), is_error=True)
        try:
            parsed = tool.arguments.model_validate(arguments)
        except ValidationError as error:
            return ToolResult(f"Bad arguments for {name}: {describe_problems(error)}", is_error=True)
        if service.name not in self.states:
            self.states[service.name] = service.empty()
        context = Context(self.states[service.name], self.now, self.files)
        try:
            data = tool.run(context, parsed)
        except ToolError as error:
            return ToolResult(f"{name} failed: {error}", is_error=True)
        if context.unchanged or not tool.mutates:
            return ToolResult(data, unchanged=True)
        if not (service.name == "shopify" and _rolled_back(data)):
            self.touched.add(service.name)
        return ToolResult(data)


def input_schema(tool: Tool) -> Json:
    """The JSON schema of a tool's arguments, with no references, which some MCP clients cannot follow."""
    schema = tool.arguments.model_json_schema()
    return {"required": [], **_inline(schema, schema.get("$defs", {}))}


def _inline(schema: Json, definitions: Json) -> Json:
    inlined = _inline(definitions[schema["$ref"].rpartition("/")[2]], definitions) if "$ref" in schema else {}
    for keyword, value in schema.items():
        if keyword == "properties":
            inlined[keyword] = {name: _inline(member, definitions) for name, member in value.items()}
        elif keyword in ("anyOf", "oneOf", "allOf", "prefixItems"):
            inlined[keyword] = [_inline(member, definitions) for member in value]
        elif keyword in ("items", "additionalProperties") and isinstance(value, dict):
            inlined[keyword] = _inline(value, definitions)
        elif keyword not in ("$ref", "$defs", "title", "discriminator"):
            inlined[keyword] = value
    return inlined


def _rolled_back(shop_result: Any) -> bool:
    """The shop reports a wholly refused write as `userErrors` beside a null cart or order."""
    return "userErrors" in shop_result and not any(shop_result.get(key) for key in ("cart", "order", "id"))


def unknown_tool(name: str, known: Collection[str]) -> str:
    close = [tool for tool in known if tool.endswith(f"__{name}")] or get_close_matches(name[:100], known, n=1)
    return f"There is no tool {name[:100]!r}." + (f" Did you mean {close[0]!r}?" if close else "")
