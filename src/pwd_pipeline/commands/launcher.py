"""`pwd-pipeline launcher`."""

import platform
import sys
from pathlib import Path

import click

from pwd_pipeline.commands import _options as options


@click.command("launcher")
@click.argument("folder", type=options.FOLDER, required=False)
def command(folder: Path | None) -> None:
    """Put a file on the desktop, or in FOLDER, that opens the page when it is double-clicked."""
    from platformdirs import user_desktop_path

    from pwd_pipeline.app.launcher import write_launcher

    path = write_launcher(folder or user_desktop_path(), sys.executable, platform.system())
    click.echo(f"Double-click {path} to open the page.")
