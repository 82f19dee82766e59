import ast
import subprocess
import sys
from pathlib import Path

import pytest

import mutagen_sop

PACKAGE = Path(mutagen_sop.__file__).parent
LAYERS = ["documents", "policy", "office", "scenarios", "rubrics", "guards", "tasks", "evaluation", "authoring", "cli"]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_up_the_list_of_packages(layer):
    below = tuple(f"mutagen_sop.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :])
    barred = ("mutagen_sop",) if layer == "office" else below
    files = list((PACKAGE / layer).rglob("*.py"))
    assert files
    assert [(path.name, name) for path in files for name in imported(path) if name.startswith(barred)] == []


def test_shipped_scenarios_import_only_the_kit():
    files = list((PACKAGE.parent / "base_handbooks").glob("*/scenarios/*.py"))
    ours = {name.rpartition(".")[0] for path in files for name in imported(path) if name.startswith("mutagen_sop")}
    assert ours == {"mutagen_sop.scenarios"}


@pytest.mark.parametrize("command", ["--help", "list"])
def test_light_commands_import_no_document_library(command):
    heavy = "{'reportlab', 'docx', 'openpyxl', 'pypdf', 'pypdfium2', 'pdfplumber', 'lxml', 'bs4', 'mcp'}"
    ran = f"import sys; from mutagen_sop.cli.main import run; failed = run([{command!r}])"
    code = f"{ran}; sys.exit(failed or [*{heavy} & {{*sys.modules}}] or 0)"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
