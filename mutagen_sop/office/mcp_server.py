"""A run's tools over MCP, on stdio or streamable HTTP."""

import socket
import sys
from functools import cache
from typing import Any

import anyio
import anyio.to_thread
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings

from .errors import OfficeError
from .office import input_schema
from .run import Reply, Run, all_tools
from .toolbox import Json

LOOPBACK = "127.0.0.1"
_MAX_REQUEST_BYTES = 64 * 2**20


def build_server(run: Run) -> Server[Any]:
    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(_listed_tools().values()))

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            # A call may wait on the run's lock or on a shell command, and pings must be answered meanwhile.
            reply = await anyio.to_thread.run_sync(run.call, params.name, params.arguments)
        except (OfficeError, OSError) as error:
            reply = Reply(str(error), is_error=True)
        return types.CallToolResult(content=[types.TextContent(type="text", text=reply.text)], is_error=reply.is_error)

    def schema_of(name: str) -> Json | None:
        """Without this, the SDK lists every tool again to check each HTTP call's headers."""
        return tool.input_schema if (tool := _listed_tools().get(name)) else None

    return Server(
        "office", version="1", on_list_tools=list_tools, on_call_tool=call_tool, get_tool_input_schema=schema_of
    )


def serve_stdio(run: Run) -> None:
    async def serve() -> None:
        server = build_server(run)
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(serve)


def serve_http(run: Run, port: int, host: str = LOOPBACK, allowed_hosts: tuple[str, ...] = ()) -> None:
    """Serve at /mcp. Host and Origin must name loopback, `host` or one of `allowed_hosts`. Port 0 picks a free one."""
    import uvicorn

    names = [
        f"[{name}]" if name.count(":") > 1 else name for name in (host, LOOPBACK, "localhost", "::1", *allowed_hosts)
    ]
    hosts = [name + suffix for name in names for suffix in ("", ":*")]
    security = TransportSecuritySettings(
        allowed_hosts=hosts, allowed_origins=[f"{scheme}://{name}" for name in hosts for scheme in ("http", "https")]
    )
    app = build_server(run).streamable_http_app(
        json_response=True, transport_security=security, max_request_body_size=_MAX_REQUEST_BYTES
    )
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise OfficeError(f"Cannot listen on {host} port {port}: {error}. Choose another address or port.") from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply waits 40 ms for an ACK.
        print(f"Serving MCP at http://{names[0]}:{listener.getsockname()[1]}/mcp", file=sys.stderr, flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)).run([listener])


@cache
def _listed_tools() -> dict[str, types.Tool]:
    return {
        tool.name: types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=input_schema(tool),
            annotations=types.ToolAnnotations(read_only_hint=not tool.mutates),
        )
        for tool in all_tools().values()
    }
