"""Keep a task's guards in a run's folder, so that every later call and server enforces them."""

import json
import shutil
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.guards.compiled import GUARDS_PATH, has_guards, read_guards
from mutagen_sop.guards.evidence import Evidence
from mutagen_sop.guards.keeper import Keeper
from mutagen_sop.office.run_folder import RunFolder
from mutagen_sop.office.services import SERVICES
from mutagen_sop.rubrics.checks.state import Office


def install(task: Path, run: RunFolder, home: Path) -> None:
    """Copy the gates, and the workspace as it starts, into `home`."""
    if not has_guards(task):
        message = "This task has no guards: its scenario declares none. Start it without --guards."
        raise MutagenError(message, task, "no-guards")
    read_guards(task / GUARDS_PATH)
    shutil.copytree(run.workspace, home / "workspace", symlinks=True)
    shutil.copyfile(task / GUARDS_PATH, home / GUARDS_PATH)


def keeper_of(run: RunFolder, home: Path) -> Keeper:
    guards = read_guards(home / GUARDS_PATH)
    try:
        states = {service: json.loads(run.initial_state_file(service).read_bytes()) for service in SERVICES}
        files = Office(str(home / "workspace"), "")
        files.paths()
    except (OSError, ValueError):
        message = "The guards' copy of the office is missing or damaged. Start the run again."
        raise MutagenError(message, run.root, "bad-guards") from None
    _, _, request = run.read_record().request.partition("\n\n")  # The date and the agent's role come first.
    return Keeper(guards, Evidence(states, files, guards.zone, request))
