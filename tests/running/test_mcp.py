"""The SDK's own client against `mutagen serve`, on both transports."""

import http.client
import json
import socket
import subprocess
from urllib.parse import urlsplit

import anyio
import pytest
from mcp import Client, StdioServerParameters
from small_task import CALLS, MUTAGEN, needs_sandbox, write_task

from mutagen_sop import MutagenError, grade, serve, start


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    run = start(write_task(folder / "task"), folder / "run")
    line = [MUTAGEN, "serve", run.folder.root, "--http", "0", "--allow-host", "office.example"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield run, server.stderr.readline().split()[-1]
        finally:
            server.terminate()


async def solve(server):
    async with Client(server) as client:
        assert len({tool.name for tool in (await client.list_tools()).tools if tool.description}) == 82
        assert (await client.call_tool("slack__post_message", {})).is_error
        for call in CALLS:
            assert not (await client.call_tool(call["tool"], call["arguments"])).is_error


@needs_sandbox
def test_a_client_solves_a_task_over_stdio(run):
    anyio.run(solve, StdioServerParameters(command=MUTAGEN, args=["serve", str(run.folder.root)]))
    assert grade(run).passed


@needs_sandbox
def test_a_client_solves_a_task_over_http_and_so_does_solve_sh(served):
    run, url = served
    assert url.startswith("http://127.0.0.1:")
    anyio.run(solve, url)
    assert grade(run).passed
    subprocess.run([f"{run.record.task}/solution/solve.sh", url], check=True)
    assert [entry["arguments"] for entry in run.folder.read_calls()[3:]] == [call["arguments"] for call in CALLS]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost:3000"}, 200),
        ({"Host": "office.example:80"}, 200),
        ({"Host": "other.example"}, 421),
        ({"Origin": "http://other.example"}, 403),
    ],
)
def test_host_and_origin_are_checked(served, headers, status):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    message = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    connection = http.client.HTTPConnection(urlsplit(served[1]).netloc, timeout=20)
    connection.request("POST", "/mcp", message, usual | headers)
    assert connection.getresponse().status == status
    connection.close()


def test_a_port_in_use_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(MutagenError, match="Choose another"):
        serve(run, port=taken.getsockname()[1])
