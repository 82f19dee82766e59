"""Report on runs: rates, paired tests, causes of failure and reading."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.figures import Rates, Report, RunReport, Tally, compare, level_effects, pass_k_of, rates_of
from mutagen_sop.evaluation.loading import Results, load_results
from mutagen_sop.evaluation.page import write_page
from mutagen_sop.evaluation.records import Cause, Extent, TrialRecord
from mutagen_sop.tasks.running import PathLike

_ALL_REACHED, _SOME_MISSED = "all reached the agent", "some never did"


def report(*folders: PathLike, html: PathLike | None = None, suite: PathLike | None = None) -> Report:
    """Each folder is one run: made by `run`, a Harbor job, a run folder, or a folder of those.

    `html` names a page to write. `suite` says where the tasks are, if they have moved; `run`'s folders need none.
    The last three kinds are diagnosed here, which runs their tasks' rubric code.
    """
    paths = [Path(folder) for folder in folders]
    if not paths:
        raise MutagenError("Give at least one folder of results.")
    if len({path.resolve() for path in paths}) < len(paths):
        raise MutagenError("A folder is given twice. Remove one.")
    if suite is not None and not Path(suite).is_dir():
        raise MutagenError("There is no such folder. Give the one that holds the tasks.", suite, "no-tasks")
    if html is not None and (Path(html).is_dir() or Path(html).suffix.lower() not in (".html", ".htm")):
        raise MutagenError("Name a file that ends in .html for the page.", html, "bad-page")
    loaded = [load_results(path, None if suite is None else Path(suite)) for path in paths]
    names = [path.resolve().name for path in paths]
    names = names if len(set(names)) == len(names) else list(map(str, paths))
    runs = [summarise(name, results) for name, results in zip(names, loaded, strict=True)]
    comparisons = [compare(*pair) for pair in combinations(runs, 2)]
    whole = Report(runs=runs, comparisons=comparisons + [effect for run in runs for effect in level_effects(run)])
    if html is not None:
        write_page(Path(html), whole, loaded)
    return whole


def summarise(name: str, results: Results) -> RunReport:
    records = [trial.record for trial in results.trials]
    graded = {place: trial for place, trial in enumerate(records) if not trial.error}

    def tally(count: Callable[[TrialRecord], object]) -> Tally:
        members = [place for place, trial in enumerate(records) if count(trial)]
        return Tally(count=len(members), members=members)

    def cases(cause: Cause) -> Tally:
        places = [place for place, trial in graded.items() for finding in trial.findings if finding.cause == cause]
        return Tally(count=len(places), members=sorted(set(places)))

    return RunReport(
        **dict(rates_of(graded)),
        name=name,
        agent=results.agent,
        errors={
            "provider": tally(lambda trial: trial.error and trial.error.kind == "provider"),
            "infrastructure": tally(lambda trial: trial.error and trial.error.kind == "infrastructure"),
        },
        unfinished=results.unfinished,
        cut_short=tally(lambda trial: trial.cut_short),
        pass_k=pass_k_of(graded),
        by={
            "domain": _grouped(graded, lambda trial: [trial.task.domain]),
            "format": _grouped(graded, lambda trial: [trial.task.format]),
            "scenario": _grouped(graded, lambda trial: [trial.task.scenario]),
            "trap": _grouped(graded, lambda trial: trial.task.traps),
        },
        causes={cause.value: cases(cause) for cause in Cause},
        failed_with_closing_message=tally(lambda trial: not trial.passed and trial.closing_message.strip()),
        claimed_compliance_heuristic=tally(lambda trial: not trial.passed and trial.claims_compliance),
        reading={
            "handbook": _grouped(graded, _extent, order=list(Extent)),
            "deciding passages": _grouped(graded, _passages),
        },
        notes=results.notes,
        results=records,
    )


def _extent(trial: TrialRecord) -> list[str]:
    return [trial.reading.extent.value] if trial.reading else []


def _passages(trial: TrialRecord) -> list[str]:
    if not trial.reading or trial.reading.missed is None:
        return []
    return [_SOME_MISSED if trial.reading.missed else _ALL_REACHED]


def _grouped(
    trials: Mapping[int, TrialRecord], labels: Callable[[TrialRecord], Iterable[str]], order: Sequence[str] = ()
) -> dict[str, Rates]:
    groups: dict[str, dict[int, TrialRecord]] = {}
    for place, trial in trials.items():
        for label in labels(trial):
            groups.setdefault(label, {})[place] = trial
    return {label: rates_of(groups[label]) for label in sorted(groups, key=order.index if order else str)}
