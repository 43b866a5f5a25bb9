"""Kedro's settings for this project."""

import warnings
from functools import cached_property
from pathlib import Path
from typing import Any

from kedro.config import AbstractConfigLoader, MissingConfigException, OmegaConfigLoader
from kedro.framework.context import KedroContext

from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.defaults import CONF
from pwd_pipeline.hooks import ClearDrafts, Results, Tracking

# No user can help these: Kedro calls an old OmegaConf function, and warns of a node that joins namespaces.
warnings.filterwarnings("ignore", "register_new_resolver|One or more dataset names contain '.'")


class ConfigLoader(AbstractConfigLoader):
    """Parameters come from the loader that every command uses.

    The workspace's catalog changes the package's.
    """

    def __getitem__(self, key: str) -> dict[str, Any]:
        if key == "parameters":
            return self._parameters
        if key != "catalog":
            return self._read(key, self.conf_source, self.env, self.runtime_params)
        # The catalog's paths follow these two, wherever they were set.
        names = {
            **self.runtime_params,
            **{name: self._parameters[name] or name for name in ("region", "study")},
        }
        return self._read(key, CONF.parent, "base", names) | self._read(
            key, self.conf_source, self.env, names
        )

    @cached_property
    def _parameters(self) -> dict[str, Any]:
        values = load_values(Path(self.conf_source), self.runtime_params, self.env or "local")
        validate(values)
        return values

    @staticmethod
    def _read(key: str, source: str | Path, env: str | None, names: dict[str, Any]) -> dict[str, Any]:
        try:
            return OmegaConfigLoader(source, env, names, base_env="base", default_run_env="local")[key]
        except MissingConfigException:
            return {}


class Context(KedroContext):
    """Nodes get each group of parameters as its model. Kedro's own way fails on one group inside another."""

    @property
    def params(self) -> dict[str, Any]:
        return dict(validate(self.config_loader["parameters"]))


HOOKS = (Results(), Tracking(), ClearDrafts())
CONFIG_LOADER_CLASS = ConfigLoader
CONTEXT_CLASS = Context
