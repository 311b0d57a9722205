"""The `roundkeeper` command. Each subcommand is the function of its name in one module."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.cli.output import complain
from roundkeeper.server.stores.interface import StoreError, Unavailable

_COMMANDS = {
    "serve": "serve",
    "check": "check",
    "rules": "rules",
    "schema": "schema",
    "roster": "roster",
    "convert": "convert",
    "simulate": "simulate",
    "play": "live",
    "watch": "live",
    "audit": "audit",
    "export": "logs",
    "import": "logs",
    "replay": "replay",
    "verify": "logs",
    "fork": "logs",
    "library": "library",
}
_BAD_INPUT = ("bad_request", "too_large")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"roundkeeper {version('roundkeeper')}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Run tabletop combat for a GM and players on separate screens."""


def _application(arguments: list[str]) -> typer.Typer:
    """Only the command that was asked for is imported, so that each starts quickly."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_top)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        module = import_module(f"{__name__}.{_COMMANDS[name]}")
        command = getattr(module, "import_" if name == "import" else name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    """Exit with 2 for bad input and 1 for any other failure, after one line on stderr."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, a pipe's default encoding cannot hold every character of a name.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _application(sys.argv[1:])(prog_name="roundkeeper")
    except Refusal as refusal:
        complain(refusal.message)
        sys.exit(2 if refusal.code in _BAD_INPUT else 1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Otherwise Python complains once more as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}")
        sys.exit(1)
    except (StoreError, Unavailable) as error:
        complain(str(error) or "The store did not answer.")
        sys.exit(1)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(f"Unexpected {error!r}. Run it with PYTHONDEVMODE=1 for a traceback to report.")
        sys.exit(1)
