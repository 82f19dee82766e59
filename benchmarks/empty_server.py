"""The baseline for office.py: a server on the same SDK whose one tool does nothing. Give a port for HTTP."""

import sys

from mcp.server.mcpserver import MCPServer

server = MCPServer("empty", log_level="WARNING")


@server.tool(structured_output=False)
async def nothing() -> str:
    return "ok"


if len(sys.argv) > 1:
    server.run("streamable-http", port=int(sys.argv[1]), json_response=True)
else:
    server.run()
