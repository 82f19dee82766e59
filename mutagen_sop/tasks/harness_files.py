"""The files that let Harbor, or HANDBOOK.md's own harness, run a task."""

import io
import json
import re
import tarfile
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from mutagen_sop import office
from mutagen_sop.errors import MutagenError
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.office.clock import spell_instant

DEFAULT_IMAGE = "python:3.13-slim"
UPSTREAM_IMAGE = "handbook_base"
_UPSTREAM_TOOL_SETS = (
    "syntara_ds_all google_mail_contacts slack_core google_mail_core google_calendar_core jira_core shopify_core"
)


def harness_files(
    *,
    name: str,
    description: str,
    request: str,
    role: str,
    now: datetime,
    canary: str,
    image: str | None,
    metadata: Mapping[str, str],
) -> dict[str, bytes]:
    """Every file of a task, by relative path, apart from its workspace, seeds, rubric, calls and manifest."""
    image = DEFAULT_IMAGE if image is None else check_image(image)
    upstream = re.split("[:@]", image.rpartition("/")[2])[0] == UPSTREAM_IMAGE
    canary = " ".join(canary.split())
    values = {
        "name": name,
        "description": description,
        "request": request.strip(),
        "setting": f"Today is {spell_instant(now)}. You are working as {role.rstrip('.')}.",
        "now": now.isoformat(),
        # Harbor hides a leading comment from the agent only if it holds this word.
        "canary": canary if "canary" in canary.lower() else f"canary {canary}",
        "image": image,
        "metadata": {**metadata, "now": now.isoformat()},
        "upstream": upstream,
        "tool_sets": _UPSTREAM_TOOL_SETS,
    }

    def render(template: str) -> bytes:
        return _templates().get_template(f"{template}.j2").render(values).encode()

    files = {
        "task.toml": render("task.toml"),
        "instruction.md": render("instruction.md"),
        "system_prompt.md": render("system_prompt.md"),
        "environment/Dockerfile": render("upstream.Dockerfile" if upstream else "office.Dockerfile"),
        "tests/test.sh": render("test.sh"),
        "tests/sop_verifier.py": _verbatim("sop_verifier.py"),
        "solution/solve.sh": render("solve.sh"),
    }
    if not upstream:
        files |= {
            "environment/entrypoint.sh": _verbatim("entrypoint.sh"),
            "environment/requirements.txt": _verbatim("office-requirements.txt"),
            "environment/office.tar.bz2": _office_archive(),
            "tests/Dockerfile": render("verifier.Dockerfile"),
            "tests/requirements.txt": _verbatim("verifier-requirements.txt"),
        }
    return files


def check_image(image: str) -> str:
    """The name, if it can stand after FROM in a Dockerfile."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.:/@-]*", image):
        raise MutagenError(f"{image!r} is not an image name. Give one such as {DEFAULT_IMAGE}.", "--image", "bad-image")
    return image


@cache
def _templates() -> SandboxedEnvironment:
    templates = SandboxedEnvironment(
        loader=FileSystemLoader(TEMPLATES / "task"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters["toml"] = _toml_string
    templates.filters["toml_key"] = lambda key: key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _toml_string(key)
    return templates


def _toml_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


@cache
def _verbatim(name: str) -> bytes:
    return (TEMPLATES / "task" / name).read_bytes()


@cache
def _office_archive() -> bytes:
    """The office package. bzip2 gives the same bytes on every machine, where zlib's builds differ."""
    package = Path(office.__file__).parent
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
            source = (package / name).read_bytes()
            member = tarfile.TarInfo(f"office/{name}")
            member.size = len(source)
            archive.addfile(member, io.BytesIO(source))
    return packed.getvalue()
