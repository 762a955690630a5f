"""`reticent doctor`."""

import click

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command()
@click.pass_context
def doctor(context: click.Context) -> None:
    """Check the installation, and say how to fix each fault. Exits 1 if there is one."""
    from reticent.desktop.health import examine
    from reticent.desktop.logs import log_path
    from reticent.store.home import home

    faults = 0
    for name, verdict in examine(home()):
        faults += verdict.level == "fault"
        click.echo(f"{click.style(f'{verdict.level:<5}', fg=_COLOURS[verdict.level])}  {name:<14}  {verdict.finding}")
        if verdict.fix:
            click.echo(f"{'':<23}Fix: {verdict.fix}")
    click.echo(f"\n{faults or 'No'} fault{'' if faults == 1 else 's'}. The log is {log_path(home())}")
    context.exit(1 if faults else 0)
