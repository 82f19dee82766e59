"""The entry point: finds subcommands lazily and turns users' errors into one line and exit code 2."""

import sys
from importlib import import_module

import click

from mutagen_sop.errors import MutagenError, ProofError, did_you_mean

# Each lives in cli/<name>_command.py as `command`. Summaries are here so that --help imports none of them.
COMMANDS = {
    "generate": "Make proved tasks from a base or a suite.",
    "list": "List the shipped bases, scenarios, specs and suites.",
    "show": "Explain a task: its request, policy, cases, criteria and proof.",
    "verify": "Check a suite's digests, and replay its solutions through the real tools.",
    "refresh": "Replace a leaked suite with a new one of the same shape.",
    "start": "Make a fresh copy of a task's office.",
    "call": "Call one of a run's tools, or list them.",
    "serve": "Serve a run's tools over MCP.",
    "grade": "Grade a run against its task's rubric.",
    "run": "Run a model or a scripted agent on a suite.",
    "report": "Give runs' pass rates with intervals, and say why they failed.",
    "import": "Turn your own handbook into a base.",
    "render": "Write a base as a PDF, DOCX or HTML handbook, mutated or not.",
    "diff": "List the policy changes between two handbooks or bases.",
    "new": "Start a base, or add a scenario to one.",
    "check": "Find faults in a base, and prove its scenarios.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(f'There is no command "{cmd_name}". {did_you_mean(cmd_name, COMMANDS)}')
        command: click.Command = import_module(f"mutagen_sop.cli.{cmd_name}_command").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mutagen-sop")
def mutagen() -> None:
    """Generate, run and grade handbook-following office tasks."""


def run(arguments: list[str] | None = None) -> int:
    """Run one command and return its exit code: 0, 1 for findings, 2 for bad input."""
    try:
        return int(mutagen.main(arguments, prog_name="mutagen", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        return _fail(error.format_message(), 2)
    except ProofError as error:
        return _fail(error, 1)
    except MutagenError as error:
        return _fail(error, 2)
    except BrokenPipeError:
        return 0
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else error, 2)
    except click.Abort:
        return _fail("Interrupted.", 130)


def _fail(message: object, code: int) -> int:
    click.echo(f"error: {message}", err=True)
    return code


def main() -> None:
    sys.exit(run())
