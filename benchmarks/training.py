"""Every figure of docs/training.md beside its baseline or target: speed, rewards and scale.

It takes over an hour, and needs two idle cores. With `--sizes 100 1000 --streamed 0` it takes about ten minutes.
Options are passed to scale.py.

python benchmarks/training.py
"""

import subprocess
import sys
from pathlib import Path

import click


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.argument("scale_options", nargs=-1, type=click.UNPROCESSED)
def main(scale_options):
    for script, *options in (["generation.py"], ["rewards.py"], ["scale.py", *scale_options]):
        click.echo(f"\n== {script} ==")
        if status := subprocess.run([sys.executable, Path(__file__).with_name(script), *options]).returncode:
            sys.exit(status)


if __name__ == "__main__":
    main()
