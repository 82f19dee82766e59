"""Start-up, memory and call latency of `mutagen serve`, beside an empty server on the same SDK. Linux only.

python benchmarks/office.py TASK
"""

import argparse
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from typing import Any

import anyio
from mcp import Client, StdioServerParameters

from mutagen_sop.tasks.running import temporary_run

Calls = dict[str, tuple[str, dict[str, Any]]]
Samples = dict[str, list[float]]

MUTAGEN = str(Path(sys.executable).with_name("mutagen"))
EMPTY = [sys.executable, str(Path(__file__).with_name("empty_server.py"))]
START, MEMORY, CALL = "start-up, to the tool list (ms)", "peak memory (MiB)", "the six calls below (ms)"
REPEATS = 30
# These start a process, so they are shown apart from the calls that the server answers by itself.
SLOW_CALLS: Calls = {
    "sandboxed bash (ms)": ("syntara__executeBash", {"command": "true"}),
    "sandboxed Python (ms)": ("syntara__executePython", {"code": "pass"}),
}


def office_calls(channel: str, email: str) -> Calls:
    return {
        "list files (ms)": ("syntara__listFiles", {}),
        "list mail (ms)": ("google_mail__get_emails", {}),
        "search mail (ms)": ("google_mail__search_emails", {"query": "approved"}),
        "read a mail (ms)": ("google_mail__read_email", {"email_id": email}),
        "Slack history (ms)": ("slack__get_channel_history", {"channel_id": channel}),
        "Slack post, saved (ms)": ("slack__post_message", {"channel_id": channel, "text": "Done."}),
    }


@asynccontextmanager
async def connect(command: list[str], port_option: list[str], transport: str) -> AsyncIterator[Client]:
    if transport == "stdio":
        async with Client(StdioServerParameters(command=command[0], args=command[1:])) as client:
            yield client
        return
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*command, *port_option, str(port)], stderr=subprocess.DEVNULL) as server:
        try:
            while not is_listening(port) and server.poll() is None:
                await anyio.sleep(0.01)
            async with Client(f"http://127.0.0.1:{port}/mcp") as client:
                yield client
        finally:
            server.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def peak_mib(command: list[str]) -> float:
    """Of the child of this process that runs the command."""
    for child in Path("/proc/thread-self/children").read_text().split():
        if "\0".join(command) in Path(f"/proc/{child}/cmdline").read_text():
            return int(Path(f"/proc/{child}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    raise LookupError(f"{command} is not running.")


async def compare(task: Path, transport: str, empty: Samples, office: Samples) -> None:
    """Keep both servers up and take turns, so that any other load on the machine falls on both."""
    with temporary_run(task) as run:
        serve = [MUTAGEN, "serve", str(run.folder.root)]
        messages = run.folder.read_state("slack")["messages"]
        channel = max(messages, key=lambda each: len(messages[each]))
        calls = office_calls(channel, run.folder.read_state("google_mail")["emails"][0]["email_id"])
        began = time.perf_counter()
        async with connect(EMPTY, [], transport) as baseline:
            await baseline.list_tools()
            empty[START].append(ms_since(began))
            began = time.perf_counter()
            async with connect(serve, ["--http"], transport) as client:
                await client.list_tools()
                office[START].append(ms_since(began))
                for label, call in list(calls.items()) * REPEATS:
                    for samples, took in (
                        (empty, await timed(baseline, "nothing", {})),
                        (office, await timed(client, *call)),
                    ):
                        samples[CALL].append(took)
                        samples[label].append(took)
                for label, call in list(SLOW_CALLS.items()) * 3:
                    empty[label].append(await timed(baseline, "nothing", {}))
                    office[label].append(await timed(client, *call))
                empty[MEMORY].append(peak_mib(EMPTY))
                office[MEMORY].append(peak_mib(serve))


async def timed(client: Client, tool: str, arguments: dict[str, Any]) -> float:
    began = time.perf_counter()
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        raise RuntimeError(f"{tool} failed: {result.content}")
    return ms_since(began)


def ms_since(began: float) -> float:
    return (time.perf_counter() - began) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", type=Path, help="a task that has mail and Slack messages")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    print("| Transport | Median | Empty server | Office | Ratio |\n|---|---|---:|---:|---:|")
    for transport in ("stdio", "HTTP"):
        empty: Samples = defaultdict(list, {START: [], MEMORY: []})
        office: Samples = defaultdict(list)
        for _ in range(options.rounds):
            anyio.run(compare, options.task, transport, empty, office)
        for label in empty:
            base, ours = median(empty[label]), median(office[label])
            print(f"| {transport} | {label} | {base:.1f} | {ours:.1f} | {ours / base:.2f} |")


if __name__ == "__main__":
    main()
