"""Kedro's settings for this project."""

from typing import Any

from kedro.framework.context import KedroContext

from pwd_pipeline.configuration import Configuration, validate
from pwd_pipeline.hooks import Results, Tracking


class Context(KedroContext):
    """Nodes get each group of parameters as its model. Kedro's own way fails on one group inside another."""

    @property
    def params(self) -> dict[str, Any]:
        return dict(validate(self.config_loader["parameters"]))


HOOKS = (Results(), Tracking())
CONFIG_LOADER_CLASS = Configuration
CONTEXT_CLASS = Context
