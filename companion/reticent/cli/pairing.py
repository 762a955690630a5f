"""`reticent token`, `pairings` and `unpair`."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from reticent.store.pairings import Pairings


def _store() -> "Pairings":
    from reticent.store.home import home
    from reticent.store.pairings import Pairings

    return Pairings(home())


@click.command()
@click.argument("name")
def token(name: str) -> None:
    """Pair a script called NAME and print its bearer token."""
    click.echo(_store().add(name, "script")[1])


@click.command()
def pairings() -> None:
    """List the paired browsers and scripts."""
    lines = [f"{each.id}  {each.created[:10]}  {each.kind:<7}  {each.name}" for each in _store().all()]
    click.echo("\n".join(lines) or "Nothing is paired.")


@click.command()
@click.argument("pairing_id", metavar="ID")
def unpair(pairing_id: str) -> None:
    """Revoke the pairing with this ID."""
    _store().revoke(pairing_id)
