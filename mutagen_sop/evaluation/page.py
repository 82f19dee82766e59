"""A report as one HTML page that loads nothing. Agents' text is escaped, and only our own script may run."""

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from mutagen_sop.evaluation.figures import Report, percent, span
from mutagen_sop.evaluation.loading import LoadedTrial, Results
from mutagen_sop.evaluation.trace import Call
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.stored import write_whole

_PAGE_BUDGET, _LEAST_SHOWN, _MOST_SHOWN = 20_000_000, 200, 4000
"""Characters for all the calls on a page, and the range for each call's arguments or result."""


def write_page(path: Path, report: Report, loaded: Sequence[Results]) -> None:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(TEMPLATES / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": percent, "span": span}
    script = (TEMPLATES / "report" / "page.js").read_text(encoding="utf-8")
    budget = _PAGE_BUDGET // max(1, sum(len(results.trials) for results in loaded))
    links = count(1)
    page = environment.get_template("page.html.j2").generate(
        report=report,
        loaded=loaded,
        calls_of=lambda trial: list(_clipped_calls(trial, budget)),
        next_link=lambda: next(links),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    write_whole(path, (piece.encode(errors="replace") for piece in page))


def _clipped_calls(trial: LoadedTrial, budget: int) -> Iterator[tuple[Call, str, str]]:
    calls = trial.calls()
    limit = max(_LEAST_SHOWN, min(_MOST_SHOWN, budget // max(1, 2 * len(calls))))
    for call in calls:
        shown = (
            f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
            for name, value in call.arguments.items()
        )
        yield call, _clip("\n".join(shown), limit), _clip(call.result, limit)


def _clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}\n[{len(text) - limit:,} more characters in the log]"
