"""mutagen report"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from mutagen_sop.cli.terminal import json_option, print_json, print_table
from mutagen_sop.evaluation.figures import Interval, Rates, Report, RunReport, percent, span


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--html", type=click.Path(path_type=Path), help="Also write one self-contained page.")
@click.option("--suite", type=click.Path(path_type=Path), help="Where the tasks are, if they have moved.")
@json_option
def command(folders: tuple[Path, ...], html: Path | None, suite: Path | None, as_json: bool) -> None:
    """Report on FOLDERS: each made by `mutagen run`, or a Harbor job, or a folder of run folders."""
    from mutagen_sop.evaluation.reporting import report

    result = report(*folders, html=html, suite=suite)
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    _print_scores(result)
    for aspect in result.runs[0].by:
        _print_groups(f"Strict pass rate by {aspect}", result.runs, [run.by[aspect] for run in result.runs])
    _print_causes(result.runs)
    for aspect in result.runs[0].reading:
        _print_groups(f"Reading: {aspect}", result.runs, [run.reading[aspect] for run in result.runs])
    for run in result.runs:
        for note in run.notes:
            click.echo(f"{run.name}: {note}")
    if html:
        click.echo(f"Wrote {html}")


def _rate(rate: float | None, interval: Interval | None) -> str:
    return f"{percent(rate)} ({span(interval)})" if interval else percent(rate)


def _print_scores(report: Report) -> None:
    runs = report.runs
    repeats = [{each.k: _rate(each.rate, each.interval) for each in run.pass_k} for run in runs]
    rows: dict[str, Sequence[object]] = {
        "Agent": [run.agent for run in runs],
        "Trials passed": [f"{run.passed} of {run.trials}, on {run.tasks} tasks" for run in runs],
        "Strict pass rate": [_rate(run.strict_pass_rate, run.strict_interval) for run in runs],
        "  idle agent": [percent(run.idle_pass_rate) for run in runs],
        "One failure tolerated": [_rate(run.tolerant_pass_rate, run.tolerant_interval) for run in runs],
        "  idle agent ": [percent(run.idle_tolerant_pass_rate) for run in runs],
        **{f"pass^{k}": [each.get(k, "–") for each in repeats] for k in range(2, max(map(len, repeats)) + 1)},
        "Tokens a trial": ["–" if run.mean_tokens is None else f"{run.mean_tokens:,.0f}" for run in runs],
        "Cut short": [run.cut_short.count for run in runs],
        "Provider errors": [run.errors["provider"].count for run in runs],
        "Infrastructure errors": [run.errors["infrastructure"].count for run in runs],
        "Unfinished": [run.unfinished for run in runs],
    }
    print_table("Scores, with 95% intervals", ("", *(run.name for run in runs)), ((k, *v) for k, v in rows.items()))
    for pair in report.comparisons:
        test = (
            f" Gap {span(pair.interval, '+')} on {len(pair.tasks)} tasks, p = {pair.p_value:.2g}." if pair.tasks else ""
        )
        within = f" in {pair.run}" if pair.run else ""
        click.echo(f"{pair.first} against {pair.second}{within}: {pair.verdict}{test}")
    click.echo()


def _print_groups(title: str, runs: Sequence[RunReport], groups: Sequence[Mapping[str, Rates]]) -> None:
    def cell(rates: Rates | None) -> str:
        return f"{_rate(rates.strict_pass_rate, rates.strict_interval)} of {rates.trials}" if rates else "–"

    if labels := dict.fromkeys(label for group in groups for label in group):
        rows = ((label, *(cell(group.get(label)) for group in groups)) for label in labels)
        print_table(title, ("", *(run.name for run in runs)), rows)


def _print_causes(runs: Sequence[RunReport]) -> None:
    rows: list[Sequence[object]] = [(cause, *(run.causes[cause].count for run in runs)) for cause in runs[0].causes]
    claims = (f"{run.claimed_compliance_heuristic.count} of {run.failed_with_closing_message.count}" for run in runs)
    rows.append(("Failed, claiming compliance (heuristic)", *claims))
    print_table("Why cases failed", ("", *(run.name for run in runs)), rows)
