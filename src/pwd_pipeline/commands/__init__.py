"""The `pwd-pipeline` command. Each module here is a subcommand, with a click command named `command`.

A module imports the heavy libraries inside its command, so that `--help` answers at once.
"""

import importlib
import pkgutil
from typing import Any

import click

from pwd_pipeline import __version__, process
from pwd_pipeline.errors import UserError, message


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # as after `| head`; click ends quietly
            raise
        except (UserError, OSError) as error:
            raise click.ClickException(message(error)) from error


@click.group(cls=Commands)
@click.version_option(__version__)
def main() -> None:
    """Find trees with pine wilt disease in drone imagery."""
    process.set_up()
