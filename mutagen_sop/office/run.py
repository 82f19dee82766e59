"""An open run: tool calls on a run folder, one at a time, each saved and logged."""

import json
import os
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from . import file_tools
from .errors import OfficeError
from .guarding import Guard, Snapshot, Step, restore_workspace, workspace_copy
from .office import Office, ToolResult, input_schema, unknown_tool
from .run_folder import RunFolder
from .sandbox import Sandbox
from .services import SERVICES
from .toolbox import Json, Tool
from .workspace import Account, Workspace

CLOCK_STEP = timedelta(seconds=1)


@dataclass(frozen=True)
class Reply:
    """What the agent gets from a call. `is_error` is MCP's flag: many refusals are ordinary results."""

    text: str
    is_error: bool = False
    vetoed: bool = False

    @property
    def data(self) -> Any:
        """The text, parsed if it is JSON."""
        try:
            return json.loads(self.text)
        except ValueError:
            return self.text


def all_tools() -> dict[str, Tool]:
    servers = [file_tools.server, *(service.server for service in SERVICES.values())]
    return {name: tool for server in servers for name, tool in server.tools.items()}


def describe_tools() -> list[Json]:
    """As MCP lists them."""
    tools = all_tools().values()
    return [{"name": tool.name, "description": tool.description, "inputSchema": input_schema(tool)} for tool in tools]


class Run:
    """Any number of these, in any threads or processes, may be open on one folder."""

    def __init__(
        self, folder: RunFolder, *, unsafe: bool = False, guard: Guard | None = None, agent: Account | None = None
    ) -> None:
        self.folder = folder
        self.record = folder.read_record()
        self.guard = guard
        # The neighbours of a task or a run are other tasks and runs, unless it sits right in a system folder.
        own = [folder.root, *([Path(self.record.task)] if self.record.task else [])]
        hidden = own + [path.parent for path in own if len(path.parent.parts) > 3]
        self._sandbox = Sandbox(Workspace(folder.workspace, agent), folder.scratch, hidden, unsafe)
        self._states: dict[str, tuple[tuple[int, ...], Json]] = {}
        self._log_bytes = self._calls = 0

    def call(self, tool: str, arguments: Mapping[str, Any] | None = None) -> Reply:
        """Run one tool. A bad call gives an error reply and changes nothing but the log."""
        arguments = dict(arguments or {})
        with self.folder.locked() as log:
            self._catch_up(log)
            now = self.record.now + self._calls * CLOCK_STEP
            try:
                to_json([tool, arguments])
            except ValueError:
                reply = Reply("The call holds text that is not valid Unicode, or is not plain JSON.", is_error=True)
                tool, arguments = ascii(tool)[1:-1], {}
            else:
                reply = self._attempt(tool, arguments, now)
            entry = {"format": 1, "number": self._calls + 1, "at": now, "tool": tool, "arguments": arguments}
            line = to_json({**entry, "result": reply.text, "is_error": reply.is_error, "vetoed": reply.vetoed}) + b"\n"
            written = 0
            while written < len(line):
                written += os.write(log, line[written:])
            self._calls, self._log_bytes = self._calls + 1, self._log_bytes + written
        return reply

    def _catch_up(self, log: int) -> None:
        """Count the calls that others have made, and cut off the half line that a kill may have left."""
        size = os.fstat(log).st_size
        if size == self._log_bytes:
            return
        self._states.clear()
        if size < self._log_bytes:
            self._log_bytes = self._calls = 0
        with os.fdopen(log, "rb", closefd=False) as lines:
            lines.seek(self._log_bytes)
            for line in lines:
                if line.endswith(b"\n"):
                    self._calls, self._log_bytes = self._calls + 1, self._log_bytes + len(line)
        if size > self._log_bytes:
            os.ftruncate(log, self._log_bytes)

    def _attempt(self, name: str, arguments: Json, now: datetime) -> Reply:
        service = name.partition("__")[0]
        tool = (SERVICES[service].server if service in SERVICES else file_tools.server).tools.get(name)
        if tool is None:
            return Reply(unknown_tool(name, all_tools()), is_error=True)
        if service in SERVICES:
            return self._call_service(service, tool, arguments, now)
        return self._call_file_tool(tool, arguments, now)

    def _call_service(self, service: str, tool: Tool, arguments: Json, now: datetime) -> Reply:
        # The state leaves the cache while a tool has it, and goes back only when it is known to match the disk.
        state = self._state(service)
        signature, _ = self._states.pop(service)
        office = Office({service: state}, now, self._sandbox.workspace)
        try:
            result = office.call(tool.name, arguments)
            reply = _reply(result)
        except OfficeError:
            raise
        except Exception as error:  # A fault in a tool must not end the episode.
            return Reply(f"{tool.name} failed: {type(error).__name__}: {error}", is_error=True)
        if office.touched:
            if veto := self._ask_guard(tool, arguments, self.folder.workspace, {service: state}):
                return veto
            self.folder.write_state(service, state)
            self._states[service] = self._signature(service), state
        elif result.unchanged or not tool.mutates:
            self._states[service] = signature, state
        elif service == "jira" and state["counters"] != self.folder.read_state(service)["counters"]:
            self.folder.spend_issue_ids(state["counters"]["issueId"])
        return reply

    def _call_file_tool(self, tool: Tool, arguments: Json, now: datetime) -> Reply:
        workspace, guarded = self.folder.workspace, bool(self.guard and tool.mutates)
        context = file_tools.FileContext({}, now, self._sandbox.workspace, self._sandbox)
        with workspace_copy(workspace) if guarded else nullcontext(workspace) as before:
            reply = _reply(file_tools.call_file_tool(tool.name, arguments, context))
            if not guarded or reply.is_error:
                return reply
            keep = False
            try:
                veto = self._ask_guard(tool, arguments, before, {})
                keep = veto is None
            finally:
                if not keep:
                    restore_workspace(workspace, before)
            return veto or reply

    def _ask_guard(self, tool: Tool, arguments: Json, workspace_before: Path, changed: dict[str, Json]) -> Reply | None:
        if self.guard is None:
            return None
        saved = {service: self._state(service) for service in SERVICES}
        before, after = Snapshot(saved, workspace_before), Snapshot(saved | changed, self.folder.workspace)
        reason = self.guard(Step(tool.name, arguments, before, after))
        return None if reason is None else Reply(reason, is_error=True, vetoed=True)

    def _state(self, service: str) -> Json:
        signature = self._signature(service)
        if service not in self._states or self._states[service][0] != signature:
            self._states[service] = signature, self.folder.read_state(service)
        return self._states[service][1]

    def _signature(self, service: str) -> tuple[int, ...]:
        """Shows a write by a process that was killed before it could log the call."""
        try:
            status = self.folder.state_file(service).stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size


def _reply(result: ToolResult) -> Reply:
    return Reply(result.data if isinstance(result.data, str) else to_json(result.data).decode(), result.is_error)
