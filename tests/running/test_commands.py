"""start, call and grade on the command line."""

import io
import json
import subprocess
import sys

import pytest
from small_task import CALLS, POSTED, rubric

from mutagen_sop.cli.main import run as mutagen


def test_a_task_is_started_solved_and_graded(task, tmp_path, capsys, monkeypatch):
    (task / "tests/rubrics.json").write_bytes(rubric(POSTED))
    folder = str(tmp_path / "run")
    assert mutagen(["start", str(task), folder]) == 0
    assert mutagen(["grade", folder]) == 1
    assert "FAIL   c1  Check 1.\n       Expected a post on INV-7." in capsys.readouterr().out
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(CALLS[0]["arguments"]).encode())))
    assert mutagen(["call", folder, "slack__post_message", "-"]) == 0
    assert json.loads(capsys.readouterr().out)["ok"]
    assert mutagen(["grade", folder, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rubric_results"][0]["pass"] is True


def test_the_list_gives_the_request_the_role_once_and_every_tool(run, capsys):
    assert mutagen(["call", str(run.folder.root), "--list"]) == 0
    listing = capsys.readouterr().out
    assert "Please log INV-7." in listing and listing.count("Dana Okafor") == 1
    assert "syntara__readFile(file_path: string, offset?: integer = 0" in listing
    mutagen(["call", str(run.folder.root), "--list", "--json"])
    assert len(json.loads(capsys.readouterr().out)["tools"]) == 82


def test_a_list_of_calls_goes_on_after_an_error_but_a_malformed_one_never_starts(run, tmp_path):
    source = tmp_path / "calls.json"
    source.write_text(json.dumps([CALLS[0], {"tool": "syntara__listFiles", "argument": {}}]))
    assert mutagen(["call", str(run.folder.root), "--from", str(source)]) == 2
    source.write_text(json.dumps([{"tool": "nothing"}, CALLS[0]]))
    assert mutagen(["call", str(run.folder.root), "--from", str(source)]) == 1
    assert [entry["is_error"] for entry in run.folder.read_calls()] == [True, False]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("start . other", "such as task"),
        ("start task other --now tomorrow", "--now"),
        ("call task --list", "not a run"),
        ("call run", "Give a TOOL"),
        ("call run slack__list_channels {", "not valid JSON"),
        ("call run slack__list_channels []", "JSON object"),
        ("call run --from missing.json", "missing.json"),
        ("serve run --host localhost", "--http"),
        ("grade missing", "not a run"),
    ],
)
def test_bad_input_exits_with_2(run, tmp_path, monkeypatch, capsys, line, says):
    monkeypatch.chdir(tmp_path)
    assert mutagen(line.split()) == 2
    assert says in capsys.readouterr().err


def test_a_call_imports_only_the_service_it_needs(run):
    script = "import sys; from mutagen_sop.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    line = [sys.executable, "-c", script, "call", run.folder.root, "slack__list_channels"]
    modules = set(subprocess.run(line, capture_output=True, text=True, check=True).stdout.split())
    assert "mutagen_sop.office.slack" in modules
    assert not modules & {"mcp", "openpyxl", "jinja2", "rich", "mutagen_sop.office.jira"}
