"""Check a suite on disk: its digests, and that each solution passes through the real tools."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from threading import Lock

from mutagen_sop.errors import MutagenError
from mutagen_sop.tasks.content import WORKSPACE, content_digests
from mutagen_sop.tasks.export import read_task_files
from mutagen_sop.tasks.generating import PathLike, Progress
from mutagen_sop.tasks.lock import LOCK_NAME, LockedTask, read_lock
from mutagen_sop.tasks.manifest import read_manifest
from mutagen_sop.tasks.replay import replay
from mutagen_sop.tasks.workers import all_cores

_PDFIUM = Lock()  # pdfium is not safe across threads.


@dataclass(frozen=True)
class Verification:
    """`findings` holds each task's faults by its name. A sound task has none."""

    findings: dict[str, list[str]]

    @property
    def passed(self) -> bool:
        return not any(self.findings.values())


def verify(
    folder: PathLike, *, unsafe: bool = False, jobs: int | None = None, progress: Progress | None = None
) -> Verification:
    """Verify a suite's folder, or one task inside it. Solutions and rubrics are code, and are run."""
    root, only = Path(folder), ""
    if not (root / LOCK_NAME).exists() and (root / "task.toml").exists():
        root, only = root.resolve().parent, root.resolve().name
    tasks = [task for task in read_lock(root).tasks if only in ("", task.name)]
    present = [only] if only else [path.parent.name for path in root.glob("*/task.toml")]
    findings = {name: ["It is not in the lock."] for name in sorted({*present} - {task.name for task in tasks})}
    pool = ThreadPoolExecutor(jobs or all_cores())
    try:
        results = pool.map(lambda task: _faults(root / task.name, task, unsafe), tasks)
        for done, (task, faults) in enumerate(zip(tasks, results, strict=True), 1):
            findings[task.name] = faults
            if progress:
                progress(done, len(tasks))
    finally:
        pool.shutdown(cancel_futures=True)
    return Verification(findings)


def _faults(task: Path, locked: LockedTask, unsafe: bool) -> list[str]:
    if not task.is_dir():
        return ["Its folder is missing."]
    files = read_task_files(task)
    try:
        with _PDFIUM:
            changed = locked.differing_parts(content_digests(files))
    except Exception as error:  # Each format's library has its own errors for a damaged file.
        return [f"A workspace file cannot be read: {error}"]
    if changed:
        return [f"Its {part} differs from the lock." for part in changed]
    try:
        faults, grade = _unprinted_clauses(task, files), replay(task, unsafe=unsafe)
    except MutagenError as error:
        if error.rule == "no-sandbox":
            raise
        return [str(error)]
    failed = [f"The solution fails {each.id}: {each.feedback}" for each in grade.rubric_results if not each.passed]
    return [*faults, *grade.notes, *failed]


def _unprinted_clauses(task: Path, files: dict[str, bytes]) -> list[str]:
    """Reads a PDF handbook back with a second library, in case the first forgives what others do not."""
    from pypdf import PdfReader

    manifest = read_manifest(task)
    if not manifest.handbook.endswith(".pdf"):
        return []
    pages = PdfReader(BytesIO(files[WORKSPACE + manifest.handbook])).pages
    text = "".join(word for page in pages for word in page.extract_text().split())
    # An option's sentences are left out, because a page's footer may fall in the middle of one.
    values = [
        clause.text for name, clause in manifest.policy.items() if name in manifest.deciding and clause.kind != "option"
    ]
    missing = [value for value in values if not _is_printed(value, text)]
    return [f'pypdf does not find "{value}" in {manifest.handbook}.' for value in missing]


def _is_printed(value: str, squeezed: str) -> bool:
    """Whole, or in two pieces on either side of a page's footer and header."""
    words = value.split()
    splits = (("".join(words[:cut]), "".join(words[cut:])) for cut in range(1, len(words)))
    furniture = r".{0,200}?Page\d+.{0,200}?"
    return "".join(words) in squeezed or any(
        re.search(re.escape(a) + furniture + re.escape(b), squeezed) for a, b in splits
    )
