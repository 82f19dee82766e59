"""Build tasks on this machine's cores, in order, holding only a few in memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.spec import Spec
from mutagen_sop.tasks.building import Task, build_task
from mutagen_sop.tasks.plan import Plan


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def build_all(plans: Iterable[Plan], spec: Spec, image: str | None, jobs: int) -> Generator[Task, None, None]:
    if jobs == 1:
        yield from (build_task(plan, spec, image) for plan in plans)
        return
    # Forking lets a script call generate() with no __main__ guard.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), initializer=_follow_parent)
    pending: deque[Future[Task]] = deque()
    try:
        for plan in plans:
            pending.append(pool.submit(build_task, plan, spec, image))
            if len(pending) > 3 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise MutagenError("A worker was killed, perhaps for memory. The same command will resume.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch(parent: int) -> None:
        while os.getppid() == parent:
            threading.Event().wait(0.2)
        os._exit(1)

    threading.Thread(target=watch, args=(os.getppid(),), daemon=True).start()
