"""The layout of a run on disk. Each file is replaced or appended to in one step, so a kill leaves a run that opens."""

import fcntl
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json

from .errors import OfficeError
from .formats import refuse_later_format
from .services import SERVICES, describe_problems, normalise_seed
from .text_files import read_json
from .toolbox import Json


class RunRecord(BaseModel):
    """run.json. `digest` covers what the agent is given; `now` is the clock at the first call."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    task: str
    digest: str
    request: str
    system_prompt: str
    now: AwareDatetime


class RunFolder:
    """A container keeps the workspace and the services in places of its own."""

    def __init__(self, root: Path, *, workspace: Path | None = None, services: Path | None = None) -> None:
        self.root = root.absolute()
        self.workspace = workspace or self.root / "workspace"
        self.services = services or self.root / "services"
        self.scratch = self.root / "tmp"
        self.record_file = self.root / "run.json"
        self.log_file = self.root / "calls.jsonl"
        self.spent_ids_file = self.root / "spent_ids.json"

    def state_file(self, service: str) -> Path:
        return self.services / service / "final.json"

    def initial_state_file(self, service: str) -> Path:
        return self.services / service / "initial.json"

    def create(self, record: RunRecord, states: Mapping[str, Json]) -> None:
        """Write everything but the workspace's files. run.json comes last, and marks the run as whole."""
        self.workspace.mkdir(parents=True, exist_ok=True)
        for service, state in states.items():
            self.state_file(service).parent.mkdir(parents=True, exist_ok=True)
            self.initial_state_file(service).write_bytes(to_json(state))
            self.write_state(service, state)
        self.log_file.touch()
        _replace(self.record_file, to_json(record, indent=2) + b"\n")

    def read_record(self) -> RunRecord:
        if not self.record_file.is_file():
            raise OfficeError(f"{self.root} is not a run: it has no run.json. Make one with `mutagen start TASK RUN`.")
        data = read_json(self.record_file)
        refuse_later_format(data, self.record_file)
        try:
            return RunRecord.model_validate(data)
        except ValidationError as error:
            raise OfficeError(f"{self.record_file}: {describe_problems(error)}. Start the run again.") from None

    def read_state(self, service: str) -> Json:
        try:
            state = json.loads(self.state_file(service).read_bytes())
        except (OSError, ValueError):
            state = None
        if not isinstance(state, dict):
            raise OfficeError(f"{self.state_file(service)} is missing or damaged. Start the run again.")
        if service == "jira" and self.spent_ids_file.exists():
            counters = state["counters"]
            counters["issueId"] = max(counters["issueId"], read_json(self.spent_ids_file)["jira_issue"])
        return state

    def spend_issue_ids(self, up_to: int) -> None:
        """As in HANDBOOK.md, a refused Jira issue uses up its id, yet final.json stays as it was."""
        _replace(self.spent_ids_file, to_json({"format": 1, "jira_issue": up_to}))

    def write_state(self, service: str, state: Json) -> None:
        _replace(self.state_file(service), to_json(state))

    def read_calls(self) -> list[Json]:
        """The log: each call's `format`, `number`, `at`, `tool`, `arguments`, `result`, `is_error` and `vetoed`."""
        return [json.loads(line) for line in self.log_file.read_bytes().split(b"\n")[:-1]]

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Hold the run against other processes and threads. Gives the log's descriptor, open for appending."""
        log = os.open(self.log_file, os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o644)
        try:
            fcntl.flock(log, fcntl.LOCK_EX)
            yield log
        finally:
            os.close(log)


def load_seeds(folder: Path) -> dict[str, Json]:
    """Every service's first state, from a task's initial_external_services. No seed is passed over."""
    states: dict[str, Json] = {}
    for seed in sorted(folder.rglob("*")):
        if seed.suffix.lower() != ".json" or seed.name.startswith(".") or seed.is_dir():
            continue
        service = seed.parent.name
        if seed.parent.parent != folder:
            raise OfficeError(f"{seed}: a seed belongs directly inside one of the folders {', '.join(SERVICES)}.")
        if service in states:
            raise OfficeError(f"{seed}: {service} has more than one .json file. Keep exactly one.")
        states[service] = normalise_seed(service, read_json(seed), str(seed))
        try:
            to_json(states[service])
        except ValueError as error:
            raise OfficeError(f"{seed}: the seed cannot be stored as UTF-8 JSON: {error}") from None
    return {name: states[name] if name in states else service.empty() for name, service in SERVICES.items()}


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)
