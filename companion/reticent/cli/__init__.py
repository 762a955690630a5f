"""The `reticent` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import logging
from typing import Any

import click

import reticent
from reticent.cli.check import check
from reticent.cli.pairing import pairings, token, unpair
from reticent.cli.serve import serve
from reticent.errors import ReticentError


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        """A fault is one line and exit code 2, since 1 means that a draft was warned about."""
        try:
            return super().invoke(context)
        except ReticentError as error:
            click.echo(f"reticent: {error}", err=True)
            context.exit(2)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(reticent.__version__, prog_name="reticent")
@click.pass_context
def main(context: click.Context) -> None:
    """Tells you what a post gives away before you send it. With no command, starts the companion."""
    logging.basicConfig(format="reticent: %(message)s")
    if context.invoked_subcommand is None:
        context.invoke(serve)


for command in check, serve, token, pairings, unpair:
    main.add_command(command)
