"""The office inside a task's container: `python -m office.container NOW`, as root."""

import pwd
import sys
from datetime import datetime
from pathlib import Path

from .mcp_server import serve_http
from .run import Run
from .run_folder import RunFolder, RunRecord, load_seeds
from .workspace import WORKDIR, Account

_PORT = 8000


def main(now: datetime) -> None:
    folder = RunFolder(Path("/data"), workspace=Path(WORKDIR), services=Path("/data"))
    if not folder.record_file.exists():  # A restarted container carries on where it stopped.
        record = RunRecord(task="", digest="", request="", system_prompt="", now=now)
        folder.create(record, load_seeds(Path("/initial_data")))
    user = pwd.getpwnam("agent")
    serve_http(Run(folder, agent=Account(user.pw_name, user.pw_uid, user.pw_gid, user.pw_dir)), _PORT)


if __name__ == "__main__":
    main(datetime.fromisoformat(sys.argv[1]))
