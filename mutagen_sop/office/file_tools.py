"""The six tools that act on the workspace."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, cast

from pydantic import Field, ValidationError

from .errors import ToolError
from .office import ToolResult
from .processes import limited, run_process
from .sandbox import Sandbox
from .services import describe_problems
from .text_files import decode
from .toolbox import Arguments, Context, Json, Server

server = Server("syntara")

_DEFAULT_TIMEOUT_SEC = 120
_DOCUMENT_TIMEOUT_SEC = 60
_TEXT_LIMIT = 16 * 2**20
_DOCUMENT_KINDS = {".pdf": "pdf", ".docx": "docx", ".xlsx": "xlsx", ".xlsm": "xlsx"}


@dataclass
class FileContext(Context):
    sandbox: Sandbox


def call_file_tool(name: str, arguments: Mapping[str, Any], context: FileContext) -> ToolResult:
    tool = server.tools[name]
    try:
        parsed = tool.arguments.model_validate(arguments)
    except ValidationError as error:
        return ToolResult(f"Bad arguments for {name}: {describe_problems(error)}", is_error=True)
    try:
        return ToolResult(tool.run(context, parsed))
    except ToolError as error:
        return ToolResult(f"{name} failed: {error}", is_error=True)


class ExecuteBash(Arguments):
    command: str
    timeout_seconds: int | None = Field(None, ge=1, le=1800)


class ExecutePython(Arguments):
    code: str
    timeout_seconds: int | None = Field(None, ge=1, le=1800)


class ListFiles(Arguments):
    directory: str = "."


class ReadPdf(Arguments):
    file_path: str


class ReadFile(ReadPdf):
    offset: int = Field(0, ge=0)
    limit: int | None = Field(200_000, ge=1)


class WriteFile(ReadPdf):
    content: str


@server.tool(name="executeBash", mutates=True)
def execute_bash(context: Context, arguments: ExecuteBash) -> Json:
    """Run a bash command in /workdir, and get its stdout, stderr and return code. Each call starts a new shell,
    which is stopped after 120 seconds unless timeout_seconds says otherwise."""
    return _execute(context, ["/bin/bash", "-c", 'eval "$(cat)"'], arguments.command, arguments.timeout_seconds)


@server.tool(name="executePython", mutates=True)
def execute_python(context: Context, arguments: ExecutePython) -> Json:
    """Run a Python script in /workdir, and get what it prints. openpyxl, python-docx and pdfplumber are installed.
    Each call starts a new interpreter, which is stopped after 120 seconds unless timeout_seconds says otherwise."""
    return _execute(context, ["python3", "-"], arguments.code, arguments.timeout_seconds)


@server.tool(name="listFiles")
def list_files(context: Context, arguments: ListFiles) -> Json:
    """List the files and folders directly inside a folder of /workdir."""
    with _explaining(arguments.directory):
        folders, files = _sandbox(context).workspace.list_folder(arguments.directory)
    return {"directory": arguments.directory, "directories": folders, "files": files}


@server.tool(name="readFile")
def read_file(context: Context, arguments: ReadFile) -> str:
    """Read a file in /workdir as text: plain text and HTML as written, and the text of Word, Excel and PDF files.
    You get the whole file unless you give offset or limit, which count characters."""
    text = _text_of(
        context, arguments.file_path, _DOCUMENT_KINDS.get(PurePosixPath(arguments.file_path).suffix.lower())
    )
    # The schema's default limit would cut a long handbook short, so only a limit that was asked for counts.
    limit = arguments.limit if "limit" in arguments.model_fields_set else None
    end = arguments.offset + min(limit or _TEXT_LIMIT, _TEXT_LIMIT)
    more = f"\n[{len(text) - end} more characters. Continue with offset={end}.]" if end < len(text) else ""
    return text[arguments.offset : end] + more


@server.tool(name="readPDF")
def read_pdf(context: Context, arguments: ReadPdf) -> str:
    """Read the text of every page of a PDF in /workdir."""
    return _text_of(context, arguments.file_path, "pdf")


@server.tool(name="writeFile", mutates=True)
def write_file(context: Context, arguments: WriteFile) -> Json:
    """Write UTF-8 text to a file in /workdir. Replaces the file if it exists, and makes any missing folders."""
    data = arguments.content.encode()
    with _explaining(arguments.file_path):
        _sandbox(context).workspace.write_bytes(arguments.file_path, data)
    return {"file_path": arguments.file_path, "bytes_written": len(data)}


def _sandbox(context: Context) -> Sandbox:
    return cast(FileContext, context).sandbox


def _execute(context: Context, command: list[str], script: str, timeout_sec: int | None) -> Json:
    finished = _sandbox(context).run(command, script.encode(), timeout_sec or _DEFAULT_TIMEOUT_SEC)
    result = {"stdout": finished.stdout, "stderr": finished.stderr, "returncode": finished.returncode}
    return {**result, "error": finished.stopped} if finished.stopped else result


def _text_of(context: Context, path: str, kind: str | None) -> str:
    workspace = _sandbox(context).workspace
    with _explaining(path):
        data = workspace.read_bytes(path)
    if kind is None:
        if "\0" in (text := decode(data)):
            raise ToolError(f"{path} is not text. Open it with syntara__executePython.")
        return text
    finished = run_process(
        limited([sys.executable, "-P", str(Path(__file__).with_name("document_text.py")), kind]),
        data,
        timeout_sec=_DOCUMENT_TIMEOUT_SEC,
        environment={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        folder=Path("/"),
        account=workspace.owner,
        output_bytes=_TEXT_LIMIT,
    )
    if finished.returncode or finished.stopped:
        reason = finished.stopped or finished.stderr.strip().rpartition("\n")[2]
        raise ToolError(f"{path} could not be read as {kind.upper()}. {reason}")
    return finished.stdout


@contextmanager
def _explaining(path: str) -> Iterator[None]:
    """Report a file error by the path that the agent gave, never by the host's."""
    try:
        yield
    except OSError as error:
        raise ToolError(f"{path[:300]!r}: {error.strerror}.") from None
