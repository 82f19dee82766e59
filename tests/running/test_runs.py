"""Starting a run, its clock, its log, and what it survives."""

import json
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from small_task import NOW, SLACK, needs_sandbox

from mutagen_sop import MutagenError, call, start
from mutagen_sop.office.clock import find_today, spell_instant
from mutagen_sop.tasks.running import open_run, temporary_run

SHARED = Path(__file__).resolve().parents[3] / "shared"
SEEDS = "environment/initial_external_services"


def post(run, text):
    return call(run, "slack__post_message", {"channel_id": "C1", "text": text})


def posts(run):
    return [message["text"] for message in run.folder.read_state("slack")["messages"]["C1"] if message["user"] != "U1"]


def saved(run):
    files = [*run.folder.services.rglob("*"), *run.folder.workspace.rglob("*")]
    return {path: path.is_file() and path.read_bytes() for path in files}


def test_a_run_holds_the_request_and_clock_but_no_answers(run):
    assert run.record.now == NOW
    assert run.record.request.startswith("Today is Monday, March 9, 2026, 9:05 AM (UTC-05:00). You are working as Dana")
    everything = b"".join(path.read_bytes() for path in run.folder.root.rglob("*") if path.is_file())
    assert not any(word in everything for word in (b"verifier_code", b"is logged", b"canary GUID"))


def test_the_same_calls_give_the_same_log_whether_or_not_the_run_is_reopened(task, run, tmp_path):
    other = start(task, tmp_path / "other")
    for text in ("one", "two"):
        reply = post(run, text)
        post(other.folder.root, text)
    assert run.folder.log_file.read_bytes() == other.folder.log_file.read_bytes()
    last = run.folder.read_calls()[-1]
    assert (last["at"], last["result"], last["arguments"]["text"]) == ("2026-03-09T09:05:01-05:00", reply.text, "two")


@pytest.mark.parametrize(
    ("tool", "arguments", "says"),
    [
        ("slack__post_mesage", {}, "slack__post_message"),
        ("readFile", {}, "syntara__readFile"),
        ("slack__post_message", {"channel_id": "C1"}, "text"),
        ("slack__post_message", {"channel_id": "C1", "text": "\ud800"}, "Unicode"),
        ("syntara__writeFile", {"file_path": "a", "content": "", "mode": "a"}, "mode"),
        ("syntara__writeFile", {"file_path": "new/../../a", "content": ""}, "outside"),
        ("syntara__executeBash", {"command": "touch a", "timeout_seconds": 0}, "timeout_seconds"),
    ],
)
def test_a_bad_call_is_a_logged_error_that_changes_nothing(run, tool, arguments, says):
    before = saved(run)
    reply = run.call(tool, arguments)
    assert reply.is_error and says in reply.text
    assert saved(run) == before
    assert run.folder.read_calls()[0]["is_error"]


@pytest.mark.parametrize("reopened", [False, True])
def test_a_refused_issue_uses_up_an_id_without_changing_the_saved_state(run, reopened):
    issue = {"project_key": "AP", "summary": "Chase INV-7", "issue_type": "Task"}
    first = int(run.call("jira__create_issue", issue).data["id"])
    before = saved(run)
    assert run.call("jira__create_issue", issue | {"assignee": "nobody"}).is_error
    assert saved(run) == before
    later = [int(call(run.folder.root if reopened else run, "jira__create_issue", issue).data["id"]) for _ in range(2)]
    assert later == [first + 2, first + 3]


def test_concurrent_processes_and_threads_lose_no_write(run):
    def post_many(name):
        for number in range(15):
            post(run, f"{name} {number}")

    children = [multiprocessing.get_context("fork").Process(target=post_many, args=(name,)) for name in "ab"]
    for child in children:
        child.start()
    with ThreadPoolExecutor() as threads:
        list(threads.map(post_many, "cd"))
    for child in children:
        child.join()
    assert len(set(posts(run))) == 60
    assert [entry["number"] for entry in run.folder.read_calls()] == list(range(1, 61))


def test_a_kill_at_any_moment_leaves_a_run_that_opens(run):
    def post_forever():
        while True:
            post(run, "busy " * 200)

    post(run, "first")
    for attempt in range(10):
        child = multiprocessing.get_context("fork").Process(target=post_forever)
        child.start()
        time.sleep(0.005 + attempt * 0.002)
        child.kill()
        child.join()
        assert post(run.folder.root, f"after {attempt}").data["ok"]
    assert {entry["arguments"]["text"] for entry in run.folder.read_calls()} <= set(posts(run))


def test_half_a_log_line_is_dropped(run):
    post(run, "one")
    with run.folder.log_file.open("ab") as log:
        log.write(b'{"format":1,"numb')
    post(run, "two")
    assert [entry["number"] for entry in run.folder.read_calls()] == [1, 2]


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("slack/slack.json", "{", r"slack\.json:1:2"),
        ("slack/slack.json", '{"users": {"U1": {"id": "U1"}}}', r"slack\.json: users\.U1\.name"),
        ("slack/second.json", "{}", "more than one"),
        ("slak/slack.json", "{}", "no service 'slak'"),
        ("inbox.json", "{}", "directly inside"),
        ("google_calendar/calendar_data.json", '{"event": {}}', r"calendar_data\.json: event"),
    ],
)
def test_a_bad_seed_is_named_and_leaves_no_run(task, tmp_path, name, content, says):
    (task / SEEDS / name).parent.mkdir(exist_ok=True)
    (task / SEEDS / name).write_text(content)
    with pytest.raises(MutagenError, match=says):
        start(task, tmp_path / "run")
    assert list(tmp_path.iterdir()) == [task]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_task_reads_alike_however_it_was_saved(task, tmp_path, encoding):
    (task / SEEDS / "slack/slack.json").write_text(json.dumps(SLACK).replace("Morning", "Café"), encoding)
    (task / "instruction.md").write_text("<!-- canary -->\nAsk Zoë.\nThanks.", encoding, newline="\r\n")
    run = start(task, tmp_path / "run")
    assert run.record.request == "Ask Zoë.\nThanks."
    assert run.folder.read_state("slack")["messages"]["C1"][0]["text"] == "Café"


def test_start_never_overwrites_but_takes_an_empty_folder(task, run, tmp_path, monkeypatch):
    post(run, "kept")
    for target, rule in ((run.folder.root, "run-exists"), (task / "run", "run-in-task")):
        with pytest.raises(MutagenError, match=rule):
            start(task, target)
    assert posts(run) == ["kept"]
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    start(task, ".")
    assert post(".", "here").data["ok"]


def test_a_run_of_another_format_is_refused(run):
    run.folder.record_file.write_text(run.folder.record_file.read_text().replace('"format": 1', '"format": 2'))
    with pytest.raises(MutagenError, match=r"run\.json \[format\]"):
        open_run(run.folder.root)


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("Today's date is, September, 16, 2025, 3:15 PM. You are", "2025-09-16 15:15"),
        ("Today's date is, April, 2, 2026. 12 people are in.", "2026-04-02 09:00"),
        ("Since May 1, 2020 you help. Today is Tuesday, Sept. 16th, 2025 at 12 a.m.", "2025-09-16 00:00"),
        ("The current date is 3rd of March 2026. The time is 14:30.", "2026-03-03 14:30"),
        ("today: 2026-03-04T08:30:00", "2026-03-04 08:30"),
        ("Today is 3/4/2026, 12:10PM", "2026-03-04 12:10"),
        ("Today is February 30, 2026.", None),
        ("You may use 16 tools.", None),
    ],
)
def test_the_date_is_read_in_its_usual_spellings(prompt, expected):
    found = find_today(prompt)
    assert (found and f"{found:%Y-%m-%d %H:%M}") == expected


def test_noon_is_spelled_as_pm():
    assert "12:05 PM" in spell_instant(NOW.replace(hour=12))


def test_an_undated_task_begins_after_its_newest_message(task, tmp_path):
    (task / "task.toml").unlink()
    (task / "system_prompt.md").write_text("You are an assistant.")
    assert start(task, tmp_path / "run").record.now.timestamp() == 1772000060


def test_a_clock_without_an_offset_is_refused(task, tmp_path):
    (task / "task.toml").write_text('[metadata]\nnow = "2026-03-09T09:00:00"')
    with pytest.raises(MutagenError, match=r"task\.toml: metadata\.now"):
        start(task, tmp_path / "run")


def test_a_guard_sees_both_states_and_its_veto_is_undone(task):
    def one_post_only(step):
        before, after = (len(side.states["slack"]["messages"]["C1"]) for side in (step.before, step.after))
        return f"From {before} to {after} is too many." if after > 2 else None

    with temporary_run(task) as run:
        run.guard = one_post_only
        assert not post(run, "one").is_error
        for _ in range(2):
            reply = post(run, "two")
            assert (reply.text, reply.is_error, reply.vetoed) == ("From 2 to 3 is too many.", True, True)
        assert posts(run) == ["one"]
    assert not run.folder.root.exists()


@needs_sandbox
def test_a_vetoed_command_leaves_the_workspace_as_it_was(task):
    def keep_the_log(step):
        lost = (step.before.workspace / "log.xlsx").exists() and not (step.after.workspace / "log.xlsx").exists()
        return "Keep the log." if lost else None

    with temporary_run(task) as run:
        run.guard = keep_the_log
        run.call("syntara__executeBash", {"command": "touch kept"})
        before = saved(run)
        assert run.call("syntara__executeBash", {"command": "mkdir old; mv log.xlsx old; echo x >> kept"}).vetoed
        assert saved(run) == before and run.folder.workspace / "kept" in before


@pytest.mark.skipif(not SHARED.is_dir(), reason="HANDBOOK.md's tasks are not beside the checkout")
def test_upstream_tasks_start_on_their_own_dates():
    dates = []
    for task in sorted((SHARED / "upstream/tasks").iterdir()):
        with temporary_run(task) as run:
            assert run.call("syntara__listFiles").data["files"]
            dates.append(f"{run.record.now:%Y-%m-%d}")
    assert dates == ["2025-09-16", "2026-02-09", "2026-04-14", "2026-04-02", "2026-02-16"]
