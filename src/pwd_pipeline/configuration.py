"""Kedro's configuration, laid over the package's defaults and checked before any work starts."""

import difflib
import re
from typing import Any

from kedro.config import MissingConfigException, OmegaConfigLoader
from omegaconf import OmegaConf

from pwd_pipeline.defaults import CONF
from pwd_pipeline.errors import UserError

# One folder name that is valid on every system, and that no catalog pattern reads as a placeholder.
REGION_NAME = re.compile(r'(?![. ])[^<>:"/\\|?*{}\x00-\x1f]{1,80}(?<![. ])')


class Configuration(OmegaConfigLoader):
    """From weakest to strongest: the package's defaults, `conf/base`, `conf/local`, `--params`.

    So a workspace keeps working when a release adds parameters or datasets.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs, base_env="base", default_run_env="local")
        self.merge_strategy = {"parameters": "soft"}

    def __getitem__(self, key: str) -> dict[str, Any]:
        if key == "parameters":
            return self._parameters()
        if key == "catalog":
            # The catalog's paths follow the region, wherever it was set.
            self.runtime_params["region"] = self._parameters()["region"]
            self._runtime_params_oc = None
            return self._defaults(key, self.runtime_params) | self._workspace(key)
        return super().__getitem__(key)

    def _parameters(self) -> dict[str, Any]:
        known = self._defaults("parameters", {})
        given = self._workspace("parameters") or self.runtime_params
        refuse_unknown(given, known)
        parameters: Any = OmegaConf.to_container(OmegaConf.merge(known, given))
        return {**parameters, "region": region_name(parameters["region"])}

    def _defaults(self, key: str, runtime_params: dict[str, Any]) -> dict[str, Any]:
        loader = OmegaConfigLoader(
            CONF.parent, runtime_params=runtime_params, base_env="base", default_run_env="base"
        )
        return loader[key]

    def _workspace(self, key: str) -> dict[str, Any]:
        try:
            return super().__getitem__(key)
        except MissingConfigException:
            return {}


def refuse_unknown(given: dict[str, Any], known: dict[str, Any]) -> None:
    for key in given.keys() - known.keys():
        close = difflib.get_close_matches(str(key), known, n=1)
        raise UserError(f"There is no parameter {key}." + (f" Did you mean {close[0]}?" if close else ""))


def region_name(value: object) -> str:
    if not isinstance(value, str | int) or not REGION_NAME.fullmatch(str(value)):
        raise UserError(
            f"region={value} cannot name a folder. Give a plain name, such as region=anren; "
            "for data that is elsewhere, add source=/its/folder."
        )
    return str(value)
