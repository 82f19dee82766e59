"""The cost of a whole task, beside a plain render of its handbook; and how generation scales.

python benchmarks/generation.py [--suite handbook-65] [--scale 1000 10000] [--scale-base BASE]
"""

import io
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

import click
import docx
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

from mutagen_sop.documents.tree import passages
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.tasks.building import ATTEMPTS, base_of
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.suites import batch_from_suite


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


def generate(*arguments):
    """One whole command: its CPU seconds, wall seconds, largest process in MiB, and bytes written."""
    with TemporaryDirectory() as out:
        command = [sys.executable, "-m", "mutagen_sop", "generate", *map(str, arguments), "--out", out]
        started, process = time.perf_counter(), subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if status:
            raise SystemExit(f"{command} failed")
        written = sum(path.stat().st_size for path in Path(out).rglob("*") if path.is_file())
    return usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, written


@click.command(help=__doc__)
@click.option("--suite", default="handbook-65")
@click.option("--scale", nargs=2, type=int, help="Also compare two batch sizes.")
@click.option("--scale-base", default="finance")
def main(suite, scale, scale_base):
    batch = batch_from_suite(suite, None, None)
    handbooks = [handbook_texts(plan, batch.spec) for plan in batch.plans]
    plain = [mean(cpu_seconds(render, texts) for texts in handbooks) for render in (with_platypus, with_python_docx)]
    cpu, one_worker, _, written = generate("--suite", suite, "--jobs", 1)
    two_workers, count = generate("--suite", suite, "--jobs", 2)[1], len(handbooks)
    print(f"Plain render: platypus {plain[0]:.3f} s, python-docx {plain[1]:.3f} s, mean {mean(plain):.3f} s of CPU")
    print(f"Whole task: {cpu / count:.3f} s of CPU, {cpu / count / mean(plain):.2f} times that (target: at most 2)")
    print(f"Two workers: {one_worker / two_workers:.2f} times as fast as one (target: at least 1.7)")
    print(f"Disk: {written / count / 2**20:.2f} MiB a task")
    for size in scale or ():
        cpu, _, peak, _ = generate("--base", scale_base, "--n", size, "--seed", 1)
        print(f"{size:,} tasks from {scale_base}: {cpu / size:.3f} s of CPU a task, largest process {peak:.0f} MiB")


if __name__ == "__main__":
    main()
