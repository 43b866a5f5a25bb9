"""`pwd-pipeline init`."""

from pathlib import Path

import click

from pwd_pipeline.workspace import make_workspace


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Make a workspace with conf/ and data/. Files that are already there are kept."""
    make_workspace(folder)
    click.echo(f"{folder} is a workspace. In it, try: kedro run --pipeline=train_slmw")
