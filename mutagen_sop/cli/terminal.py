"""What the commands share: options, JSON output, tables that print users' text as text, and a progress bar.

rich is imported on first use, since `mutagen call` runs once for each of an agent's calls.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
jobs_option = click.option("--jobs", type=click.IntRange(min=1), help="Workers. By default, one for each core.")
unsafe_option = click.option(
    "--unsafe-no-sandbox",
    "unsafe",
    is_flag=True,
    help="Where bubblewrap is missing, run the shell and Python tools anyway, with all of your own access.",
)


def print_json(data: object) -> None:
    """In UTF-8 whatever the locale. A lone surrogate, which a model can produce, becomes its JSON escape."""
    click.echo(json.dumps(data, indent=2, ensure_ascii=False, default=str).encode(errors="backslashreplace"))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column is never folded, since it holds names that users copy."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(title=title or None, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False)
    for position, name in enumerate(header):
        table.add_column(name, overflow="fold", no_wrap=not position)
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 150
    console.print(table)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """On stderr, and only in a terminal. It has no thread of its own, because workers are forked beneath it."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        row = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(row, completed=done, total=total, refresh=True)
