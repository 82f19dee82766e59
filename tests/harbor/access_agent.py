"""A Harbor agent that checks what a task's container lets its agent do. A wrong answer fails the trial."""

import json
import shlex

from harbor.agents.capabilities import AgentCapabilities
from harbor.agents.nop import NopAgent

CALL = """
import anyio, sys, json
from mcp import Client
async def main():
    async with Client("http://localhost:8000/mcp") as client:
        assert len((await client.list_tools()).tools) == 82
        print((await client.call_tool(sys.argv[1], json.loads(sys.argv[2]))).content[0].text)
anyio.run(main)
"""


class AccessAgent(NopAgent):
    capabilities = AgentCapabilities(mcp_servers=True)

    @staticmethod
    def name():
        return "access"

    async def run(self, instruction, environment, context):
        async def shell(command):
            done = await environment.exec(command)
            return done.stdout + done.stderr

        async def tool(name, **arguments):
            return await shell(shlex.join(["python3", "-c", CALL, f"syntara__{name}", json.dumps(arguments)]))

        assert "canary" not in instruction and instruction.startswith("Today is"), instruction
        look = "id -un; ls /data /initial_data /tests /solution"
        for seen in (await shell(look), await tool("executeBash", command=look)):
            assert "agent" in seen and seen.count("Permission denied") == seen.count("No such file") == 2, seen
        await tool("writeFile", file_path="notes/today.txt", content="Read the handbook.")
        assert await shell("stat -c %U notes notes/today.txt") == "agent\nagent\n"
        await shell("python3 -c 'import openpyxl; openpyxl.Workbook().save(\"notes/book.xlsx\")'")
        assert "--- Sheet" in (seen := await tool("readFile", file_path="notes/book.xlsx")), seen
        await shell("ln -s /data/slack/final.json notes/link")
        assert "outside /workdir" in (seen := await tool("readFile", file_path="notes/link")), seen
