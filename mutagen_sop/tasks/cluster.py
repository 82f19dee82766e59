"""Build tasks on a Ray cluster. Bases go out and tasks come back as data, so no disk is shared."""

import logging
import os
import tempfile
from collections import deque
from collections.abc import Generator, Iterable, Mapping
from pathlib import Path
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base, source_files
from mutagen_sop.policy.spec import Spec
from mutagen_sop.tasks.building import Task, build_task
from mutagen_sop.tasks.plan import Plan

RETRIES = 5
_unpacked: dict[tuple[str, str], tempfile.TemporaryDirectory[str]] = {}


def build_on_cluster(
    plans: Iterable[Plan], spec: Spec, image: str | None, bases: Mapping[str, Base], address: str
) -> Generator[Task, None, None]:
    """In order. A task whose worker dies is built again elsewhere."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Under `uv run`, Ray would otherwise upload the current folder, with any tasks in it, to every node.
    os.environ.setdefault("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
    try:
        import ray
    except ImportError:
        raise MutagenError(
            'Ray is not installed. In the checkout, run: pip install ".[cluster]"', "--cluster"
        ) from None
    connected = ray.is_initialized()
    try:
        if not connected:
            ray.init(address=address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, ValueError, RuntimeError) as error:
        raise MutagenError(f"No Ray cluster answers at {address}: {error}", "--cluster", "no-cluster") from None
    try:
        remote: Any = ray.remote(max_retries=RETRIES)(_build)
        parcels = {name: ray.put(_pack(base)) for name, base in bases.items()}
        pending: deque[Any] = deque()
        for plan in plans:
            pending.append(remote.remote(plan, spec, image, parcels[plan.base]))
            if len(pending) > 3 * ray.cluster_resources().get("CPU", 1):
                yield _unwrap(ray.get(pending.popleft()))
        while pending:
            yield _unwrap(ray.get(pending.popleft()))
    except ray.exceptions.RayError as error:
        reason = str(error).strip().rpartition("\n")[2]
        raise MutagenError(f"The cluster failed: {reason} The same command will resume.", address, "cluster") from None
    finally:
        if not connected:
            ray.shutdown()


def _pack(base: Base) -> tuple[str, str, dict[str, bytes]]:
    files = {path.relative_to(base.folder).as_posix(): path.read_bytes() for path in source_files(base.folder)}
    return base.name, base.digest, files


def _build(plan: Plan, spec: Spec, image: str | None, parcel: tuple[str, str, dict[str, bytes]]) -> Task | MutagenError:
    name, digest, files = parcel
    if (name, digest) not in _unpacked:
        _unpacked[name, digest] = tempfile.TemporaryDirectory(prefix="mutagen-base-")
        for path, data in files.items():
            file = Path(_unpacked[name, digest].name, name, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
    try:
        return build_task(plan.model_copy(update={"base": f"{_unpacked[name, digest].name}/{name}"}), spec, image)
    except MutagenError as error:
        return error


def _unwrap(result: Task | MutagenError) -> Task:
    if isinstance(result, MutagenError):
        raise result
    return result
