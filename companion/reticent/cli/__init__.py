"""The `reticent` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import logging
import os
import sys
from typing import Any

import click

import reticent
from reticent.cli.audit import audit
from reticent.cli.check import check
from reticent.cli.desktop import link, menu_entry, quit_, start
from reticent.cli.doctor import doctor
from reticent.cli.pairing import pairings, token, unpair
from reticent.cli.serve import port_option, serve
from reticent.errors import ReticentError


class Brief(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Only the type. A message may quote a draft, and desktops keep a program's error output."""
        return getattr(ei[0], "__name__", "")


class Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        """A windowed build has no standard streams, and libraries write to them regardless."""
        for name in "stdout", "stderr":
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        return super().main(*args, **options)

    def invoke(self, context: click.Context) -> Any:
        """A fault is one line and exit code 2, since 1 means that a draft was warned about."""
        try:
            return super().invoke(context)
        except ReticentError as error:
            click.echo(f"reticent: {error}", err=True)
            context.exit(2)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(reticent.__version__, prog_name="reticent")
@click.option("--window/--no-window", default=None, help="Open the window or not. Default: only on the first run.")
@port_option
@click.option("--home", type=click.Path(file_okay=False), help="The data folder, like RETICENT_HOME.")
@click.pass_context
def main(context: click.Context, window: bool | None, port: int | None, home: str | None) -> None:
    """Tells you what a post gives away before you send it. With no command, starts the companion."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    terminal.setFormatter(Brief("reticent: %(message)s"))
    logging.basicConfig(handlers=[terminal])
    if home:
        os.environ["RETICENT_HOME"] = home
    if context.invoked_subcommand is None:
        start(port, window)
    elif port is not None or window is not None:
        raise click.UsageError("--port, --window and --no-window cannot come before a command.")


for command in check, audit, serve, token, pairings, unpair, doctor, link, menu_entry, quit_:
    main.add_command(command)
