"""A task small enough to read: post to a channel, and add a row to a workbook."""

import json
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from mutagen_sop.office.sandbox import bubblewrap_problem
from mutagen_sop.tasks.harness_files import harness_files

MUTAGEN = str(Path(sys.executable).with_name("mutagen"))
NOW = datetime.fromisoformat("2026-03-09T09:05:00-05:00")
needs_sandbox = pytest.mark.skipif(bool(bubblewrap_problem()), reason=bubblewrap_problem())

SLACK = {
    "users": {"U1": {"id": "U1", "name": "dana"}},
    "channels": {"C1": {"id": "C1", "name": "payables"}},
    "messages": {"C1": [{"text": "Morning", "ts": "1772000000.000100", "user": "U1"}]},
}
POSTED = """
import json, pathlib
def verify(workspace, services):
    messages = json.loads(pathlib.Path(services, "slack_data.json").read_text())["messages"]["C1"]
    return {"pass": any("INV-7" in message["text"] for message in messages), "feedback": "Expected a post on INV-7."}
"""
LOGGED = """
import openpyxl
def verify(workspace, services):
    return {"pass": ("INV-7", 120) in openpyxl.load_workbook(workspace + "/log.xlsx").active.values}
"""
APPEND = "import openpyxl\nb = openpyxl.load_workbook('log.xlsx')\nb.active.append(['INV-7', 120])\nb.save('log.xlsx')"
CALLS = [
    {"tool": "slack__post_message", "arguments": {"channel_id": "C1", "text": "INV-7 is logged."}},
    {"tool": "syntara__executePython", "arguments": {"code": APPEND}},
]


def harness(**changes):
    values = {
        "name": "small",
        "description": "Log one invoice.",
        "request": "Please log INV-7.",
        "role": "Dana Okafor, Payables Specialist at Acme LLP",
        "now": NOW,
        "canary": "canary GUID 0f0f",
        "image": None,
        "metadata": {"domain": "finance"},
    }
    return harness_files(**values | changes)


def rubric(*sources):
    criteria = [
        {"id": f"c{n}", "rubric_text": f"Check {n}.", "verifier_code": code} for n, code in enumerate(sources, 1)
    ]
    return json.dumps(criteria).encode()


def write_task(task, *, criteria=(POSTED, LOGGED)):
    files = harness() | {
        "environment/initial_external_services/slack/slack.json": json.dumps(SLACK).encode(),
        "environment/initial_workspace/handbook.txt": b"Log each invoice, then post its number.",
        "tests/rubrics.json": rubric(*criteria),
        "solution/calls.json": json.dumps(CALLS).encode(),
    }
    for name, content in files.items():
        (task / name).parent.mkdir(parents=True, exist_ok=True)
        (task / name).write_bytes(content)
        (task / name).chmod(0o755 if name.endswith(".sh") else 0o644)
    book = openpyxl.Workbook()
    book.active.append(["Invoice", "Amount"])
    book.save(task / "environment/initial_workspace/log.xlsx")
    return task
