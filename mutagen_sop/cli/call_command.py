"""mutagen call: use a run's tools from the command line."""

import json
import sys
from pathlib import Path

import click

from mutagen_sop.cli.terminal import print_json, unsafe_option
from mutagen_sop.errors import MutagenError
from mutagen_sop.office.run import Run, describe_tools
from mutagen_sop.office.text_files import MAX_INPUT_BYTES, decode_file, parse_json, read_text
from mutagen_sop.office.toolbox import Json
from mutagen_sop.tasks.running import open_run, parse_calls


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@click.argument("tool", required=False)
@click.argument("arguments", metavar="[JSON]", default="{}")
@click.option("--list", "listing", is_flag=True, help="Print the request and the tools; with TOOL, its full schema.")
@click.option("--from", "source", metavar="FILE", help="Make every call in a task's calls.json or a run's calls.jsonl.")
@click.option("--json", "as_json", is_flag=True, help="Print the list, or each result with its error flag, as JSON.")
@unsafe_option
def command(
    run: Path, tool: str | None, arguments: str, listing: bool, source: str | None, as_json: bool, unsafe: bool
) -> int:
    """Call TOOL in RUN with a JSON object of arguments, and print its result. JSON or FILE may be - for stdin.

    Exits with 1 if a call gives an MCP error.
    """
    if (source is not None) == (listing or tool is not None):
        raise click.UsageError("Give a TOOL and its JSON, or --from FILE, or --list.")
    opened = open_run(run, unsafe=unsafe)
    if listing:
        _list_tools(opened, tool, as_json)
        return 0
    if source is not None:
        calls = parse_calls(_stdin() if source == "-" else read_text(Path(source)), source)
    else:
        parsed = parse_json(_stdin() if arguments == "-" else arguments, "arguments")
        if not isinstance(parsed, dict):
            raise MutagenError('Expected a JSON object, such as {"directory": "."}.', "arguments", "bad-arguments")
        calls = [(str(tool), parsed)]
    # Make every call before printing, so that a closed pipe can't stop the list halfway.
    replies = [(name, opened.call(name, values)) for name, values in calls]
    if as_json:
        results = [{"tool": name, "is_error": reply.is_error, "result": reply.data} for name, reply in replies]
        print_json(results[0] if source is None else results)
    else:
        for _, reply in replies:
            click.echo(reply.text.encode())
    return int(any(reply.is_error for _, reply in replies))


def _stdin() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise MutagenError(f"The input is over the limit of {MAX_INPUT_BYTES // 10**6} MB.", "stdin", "too-large")
    return decode_file(data, "stdin")


def _list_tools(run: Run, only: str | None, as_json: bool) -> None:
    tools = [tool for tool in describe_tools() if only in (None, tool["name"])]
    if only is not None:
        if not tools:
            raise click.UsageError(f"There is no tool {only!r}. Leave it out to list them all.")
        print_json(tools[0])
    elif as_json:
        briefing = run.record.model_dump(mode="json", include={"request", "system_prompt", "now"})
        print_json({**briefing, "tools": tools})
    else:
        # Our tasks give the date and role in both texts, since some harnesses show only one.
        setting = [part for part in run.record.system_prompt.split("\n\n") if part not in run.record.request]
        lines = ["# Request", "", run.record.request, "", "# Setting", "", *setting, ""]
        lines += ["# Tools (? marks an optional argument)", ""]
        lines += [f"{tool['name']}({_fields(tool['inputSchema'])})\n    {tool['description']}" for tool in tools]
        click.echo("\n".join(lines).encode())


def _fields(schema: Json) -> str:
    fields = []
    for name, member in schema.get("properties", {}).items():
        optional = "" if name in schema.get("required", ()) else "?"
        default = "" if member.get("default") is None else f" = {json.dumps(member['default'])}"
        fields.append(f"{name}{optional}: {_type_name(member)}{default}")
    return ", ".join(fields)


def _type_name(schema: Json) -> str:
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return "|".join(dict.fromkeys(_type_name(choice) for choice in choices if choice.get("type") != "null"))
    if values := schema.get("enum") or ([schema["const"]] if "const" in schema else []):
        return "|".join(json.dumps(value) for value in values)
    if schema.get("type") == "array":
        return f"[{_type_name(schema.get('items', {}))}]"
    return f"{{{_fields(schema)}}}" if "properties" in schema else str(schema.get("type", "any"))
