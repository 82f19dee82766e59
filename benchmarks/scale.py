"""Memory and time against the size of a batch, on one worker. The defaults take most of an hour, and 10 GB of disk.

python benchmarks/scale.py [--sizes 1000 10000] [--base northgate_cold] [--spec easy] [--streamed 400]
"""

import resource
import time
from itertools import islice

import click
from commands import generate

import mutagen_sop

_READINGS = 10


def compare_batches(sizes, base, spec):
    costs = []
    for size in sizes:
        costs.append(cost := generate("--base", base, "--spec", spec, "--n", size, "--seed", 1, "--jobs", 1))
        click.echo(
            f"{size:,} {spec} tasks from {base}: peak {cost.peak_mib:.0f} MiB; "
            f"{cost.cpu_seconds / size:.3f} s of CPU and {cost.disk_mib / size:.2f} MiB of disk a task"
        )
    small, large = costs
    slowing = (large.cpu_seconds / sizes[1]) / (small.cpu_seconds / sizes[0])
    click.echo(f"Peak memory: {large.peak_mib / small.peak_mib:.2f} times the smaller batch's (target: at most 1.2)")
    click.echo(f"CPU a task: {slowing:.2f} times the smaller batch's (target: flat)")


def follow_stream(count):
    """Every company at once is the most that a worker's caches are asked to hold."""
    step, started = max(count // _READINGS, 1), time.process_time()
    for done, _ in enumerate(islice(mutagen_sop.stream(seed=1), count), 1):
        if done % step == 0:
            peak, now = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, time.process_time()
            click.echo(
                f"{done:,} standard tasks from every company: peak {peak:.0f} MiB; {(now - started) / step:.3f} s"
            )
            started = now


@click.command(help=__doc__)
@click.option("--sizes", nargs=2, type=click.IntRange(0), default=(1000, 10_000), help="0 0 leaves the batches out.")
@click.option("--base", default="northgate_cold")
@click.option("--spec", default="easy")
@click.option("--streamed", type=click.IntRange(0), default=400, help="Tasks over which to follow one worker's memory.")
def main(sizes, base, spec, streamed):
    if all(sizes):
        compare_batches(sizes, base, spec)
    follow_stream(streamed)


if __name__ == "__main__":
    main()
