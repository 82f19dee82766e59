"""The file, shell and Python tools, and the limits of the workspace and the sandbox."""

import os
import socket
from pathlib import Path

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas
from small_task import needs_sandbox

import mutagen_sop
from mutagen_sop.office import sandbox
from mutagen_sop.office.workspace import Workspace
from mutagen_sop.tasks.replay import replay


def read(run, path, **options):
    return run.call("syntara__readFile", {"file_path": path, **options})


def bash(run, command, **options):
    return run.call("syntara__executeBash", {"command": command, **options}).data


def test_a_written_file_is_listed_and_read_by_any_path_that_stays_inside(run):
    run.call("syntara__writeFile", {"file_path": "/workdir/notes/día 1.txt", "content": "₹5"})
    (run.folder.workspace / "link").symlink_to("/workdir/notes")
    assert run.call("syntara__listFiles").data["directories"] == ["notes"]
    assert run.call("syntara__listFiles", {"directory": "notes"}).data["files"] == ["día 1.txt"]
    for path in ("notes/día 1.txt", "./link/día 1.txt", "/workdir/../workdir/notes/../notes/día 1.txt"):
        assert read(run, path).text == "₹5"


def test_a_long_file_comes_whole_unless_a_part_is_asked_for(run):
    (run.folder.workspace / "handbook.html").write_text(text := "0123456789" * 50_000)
    assert read(run, "handbook.html").text == text
    part = read(run, "handbook.html", offset=2, limit=3).text
    assert part == "234\n[499995 more characters. Continue with offset=5.]"


def test_documents_are_read_as_text(run):
    document = docx.Document()
    document.add_heading("Limits", 2)
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Controller", "$5,000"), strict=True):
        cell.text = text
    document.sections[0].footer.paragraphs[0].text = "Revision 4"
    document.save(run.folder.workspace / "a.docx")
    canvas = Canvas(str(run.folder.workspace / "a.pdf"))
    for text in ("First", "Last"):
        canvas.drawString(72, 700, text)
        canvas.showPage()
    canvas.save()
    assert read(run, "a.docx").text == "## Limits\n| Controller | $5,000 |\n\n--- Footer ---\nRevision 4"
    assert read(run, "log.xlsx").text.endswith("\n1: | Invoice | Amount |")
    assert run.call("syntara__readPDF", {"file_path": "a.pdf"}).text.endswith("First\n--- Page 2 of 2 ---\nLast")


@pytest.mark.parametrize("name", ["missing", ".", "pipe", "loop", "binary", "broken.pdf", "huge", "a\0b", "x" * 300])
def test_an_unreadable_file_is_an_error_that_keeps_the_hosts_paths_out(run, name):
    workspace = run.folder.workspace
    os.mkfifo(workspace / "pipe")
    (workspace / "loop").symlink_to("loop")
    (workspace / "binary").write_bytes(b"\0\1\2")
    (workspace / "broken.pdf").write_text("%PDF-1.4 and no more")
    with (workspace / "huge").open("wb") as huge:
        huge.truncate(51 * 2**20)
    reply = read(run, name)
    assert reply.is_error and str(workspace) not in reply.text


@pytest.mark.parametrize("path", ["../run.json", "/workdir/../run.json", "up/run.json", "link", "{root}/run.json"])
def test_no_path_leads_out_of_the_workspace(run, path):
    (run.folder.workspace / "up").symlink_to("..")
    (run.folder.workspace / "link").symlink_to(run.folder.record_file)
    path, before = path.format(root=run.folder.root), run.folder.record_file.read_bytes()
    assert "outside /workdir" in read(run, path).text
    assert run.call("syntara__writeFile", {"file_path": path, "content": "x"}).is_error
    assert run.call("syntara__listFiles", {"directory": "up"}).is_error
    with pytest.raises(OSError, match="outside"):  # Attachments are read this way.
        Workspace(run.folder.workspace).read_bytes(path)
    assert run.folder.record_file.read_bytes() == before


@needs_sandbox
def test_the_shell_works_in_workdir_and_keeps_its_tmp(run):
    result = bash(run, "pwd; echo a > a; echo b > /tmp/b; cat; echo oops >&2; sleep 30 & exit 3")
    assert result == {"stdout": "/workdir\n", "stderr": "oops\n", "returncode": 3}
    assert bash(run, "cat a /tmp/b; python -c 'import openpyxl, docx, pdfplumber; print(1)'")["stdout"] == "a\nb\n1\n"


@needs_sandbox
def test_the_sandbox_shows_nothing_of_the_host(run, task, tmp_path, monkeypatch):
    monkeypatch.setenv("HOST_ONLY", "marker")
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    for path in (task / "tests/rubrics.json", run.folder.state_file("slack"), home, mutagen_sop.__file__):
        assert bash(run, f"test -e '{path}'")["returncode"] == 1
    assert "HOST_ONLY" not in bash(run, "env")["stdout"]
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert "refused" in bash(run, f"echo > /dev/tcp/127.0.0.1/{server.getsockname()[1]}")["stderr"]


@needs_sandbox
def test_a_task_under_a_mounted_folder_is_covered(run, task, tmp_path, monkeypatch):
    (tmp_path / "library.py").touch()
    mounts = [*sandbox._read_only_mounts(), (tmp_path, Path("/opt/system"))]
    monkeypatch.setattr(sandbox, "_read_only_mounts", lambda: mounts)
    assert bash(run, "find /opt/system -type f")["stdout"] == "/opt/system/library.py\n"


@needs_sandbox
def test_time_memory_and_output_are_limited(run):
    slow = bash(run, "echo begun; sleep 30", timeout_seconds=1)
    assert (slow["stdout"], slow["error"]) == ("begun\n", "Timed out after 1 seconds.")
    assert "MemoryError" in bash(run, "python -c 'bytes(3 * 2**30)'")["stderr"]
    loud = bash(run, "head -c 9000000 /dev/zero | tr '\\0' y")
    assert "output limit" in loud["error"] and len(loud["stdout"]) == 4 * 2**20


def test_without_bubblewrap_only_the_two_tools_refuse_unless_told_it_is_unsafe(run, task, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("HOST_ONLY", "marker")
    refusal = run.call("syntara__executePython", {"code": "print(1)"})
    assert refusal.is_error and "apt install bubblewrap" in refusal.text and "--unsafe-no-sandbox" in refusal.text
    assert "Invoice" in read(run, "log.xlsx").text
    with pytest.raises(mutagen_sop.MutagenError, match="no-sandbox"):
        replay(task)
    unconfined = mutagen_sop.call(run.folder.root, "syntara__executeBash", {"command": "ls; env"}, unsafe=True)
    assert "log.xlsx" in unconfined.text and "HOST_ONLY" not in unconfined.text


def test_a_bubblewrap_that_cannot_start_is_explained(run, tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "cannot start here (bwrap: no namespaces)" in bash(run, "true")
