"""The cost of a whole task, beside a plain render of its handbook, and what the light commands import.

python benchmarks/generation.py [--suite handbook-65]
"""

import io
import subprocess
import sys
import time
from statistics import mean
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

import click
import docx
from commands import generate
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

from mutagen_sop.documents.tree import passages
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.tasks.building import ATTEMPTS, base_of
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.suites import batch_from_suite

DOCUMENT_LIBRARIES = {"bs4", "docx", "lxml", "openpyxl", "pdfplumber", "pypdf", "pypdfium2", "reportlab"}


def with_platypus(texts):
    style = getSampleStyleSheet()["BodyText"]
    SimpleDocTemplate(io.BytesIO()).build([Paragraph(escape(text), style) for text in texts])


def with_python_docx(texts):
    document = docx.Document()
    for text in texts:
        document.add_paragraph(text, style="Body Text")
    document.save(io.BytesIO())


def handbook_texts(plan, spec):
    base = base_of(plan)
    for attempt in range(ATTEMPTS):
        try:
            draft = draw_draft(plan, base, find_scenarios([base], plan.scenario)[0].job, spec, attempt)
        except Redraw:
            continue
        return list(passages(draft.handbook.document.blocks))
    raise SystemExit(f"No draft for {plan}")


def cpu_seconds(render, texts):
    started = time.process_time()
    render(texts)
    return time.process_time() - started


def document_libraries(*arguments):
    """Those that a fresh interpreter imports to run this."""
    command = [sys.executable, "-X", "importtime", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    return ", ".join(sorted(imported & DOCUMENT_LIBRARIES)) or "none"


@click.command(help=__doc__)
@click.option("--suite", default="handbook-65")
def main(suite):
    batch = batch_from_suite(suite, None, None)
    handbooks = [handbook_texts(plan, batch.spec) for plan in batch.plans]
    plain = [mean(cpu_seconds(render, texts) for texts in handbooks) for render in (with_platypus, with_python_docx)]
    print(f"Plain render: platypus {plain[0]:.3f} s, python-docx {plain[1]:.3f} s, mean {mean(plain):.3f} s of CPU")
    one, two = (generate("--suite", suite, "--jobs", jobs) for jobs in (1, 2))
    task = one.cpu_seconds / len(handbooks)
    print(f"Whole task: {task:.3f} s of CPU, {task / mean(plain):.2f} times that (target: at most 2)")
    print(f"Two workers: {one.wall_seconds / two.wall_seconds:.2f} times as fast as one (target: at least 1.7)")
    print(f"Disk: {one.disk_mib / len(handbooks):.2f} MiB a task")
    for command in ("--help", "list"):
        found = document_libraries("-m", "mutagen_sop", command)
        print(f"Document libraries that mutagen {command} imports: {found} (target: none)")
    with TemporaryDirectory() as out:
        found = document_libraries("-m", "mutagen_sop", "generate", "--base=finance", "--n=1", "--seed=1", "--out", out)
    print(f"Document libraries that mutagen generate imports, for comparison: {found}")


if __name__ == "__main__":
    main()
