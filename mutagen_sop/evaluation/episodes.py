"""One attempt at a task inside this process: reset, call tools, take the reward."""

from collections.abc import Mapping
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, Self

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.diagnosis import survey_state
from mutagen_sop.evaluation.rewards import dense_reward
from mutagen_sop.office.run import Reply, Run, describe_tools
from mutagen_sop.tasks.building import Task
from mutagen_sop.tasks.export import write_task
from mutagen_sop.tasks.manifest import read_criteria
from mutagen_sop.tasks.misreadings import read_misreadings
from mutagen_sop.tasks.running import grade, temporary_run


class Episode:
    """`close`, or leaving a `with` block, removes its files. `task` comes from a stream, or is a task's folder."""

    def __init__(self, task: Task | str | PathLike[str], *, unsafe: bool = False) -> None:
        self._unsafe, self._kept, self._attempt = unsafe, ExitStack(), ExitStack()
        self._run: Run | None = None
        if isinstance(task, Task):
            self._task = Path(self._kept.enter_context(TemporaryDirectory(prefix="mutagen-task-")), task.name)
            write_task(self._task, task)
        else:
            self._task = Path(task)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._attempt.close()
        self._kept.close()
        self._run = None

    @staticmethod
    def tools() -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and JSON `inputSchema`."""
        return describe_tools()

    def reset(self) -> list[dict[str, str]]:
        """Start in a fresh office, and return the system and user messages."""
        self._attempt.close()
        self._run = self._attempt.enter_context(temporary_run(self._task, unsafe=self._unsafe))
        record = self._run.record
        return [{"role": "system", "content": record.system_prompt}, {"role": "user", "content": record.request}]

    def call(self, tool: str, arguments: Mapping[str, Any] | None = None) -> Reply:
        """A bad call gives a reply with `is_error` set; it does not raise."""
        return self._started().call(tool, arguments)

    def reward(self, kind: Literal["strict", "dense"] = "strict") -> float:
        """Strict is 1 only if every criterion passes.

        Dense is the share of required effects that were done, times the share of prohibitions that were kept. It is 0
        for an agent that decides some case both ways, or goes ahead with every case, or holds every case.
        """
        if kind not in ("strict", "dense"):
            raise MutagenError(f'There is no "{kind}" reward. Choose "strict" or "dense".')
        result = grade(self._started())
        if result.passed or kind == "strict":
            return float(result.passed)
        folder = self._started().folder
        return dense_reward(
            {each.id: each.criterion_type for each in read_criteria(self._task)},
            {each.id for each in result.rubric_results if each.passed},
            read_misreadings(self._task),
            lambda checks: survey_state(self._task, checks, folder.workspace, folder.services),
        )

    def _started(self) -> Run:
        if self._run is None:
            raise MutagenError("The episode has not begun. Call reset() first.")
        return self._run
