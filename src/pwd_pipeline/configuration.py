"""Kedro's configuration, laid over the package's defaults and checked before any work starts."""

import difflib
import re
import warnings
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import yaml
from kedro.config import MissingConfigException, OmegaConfigLoader
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from pydantic import ValidationError

from pwd_pipeline.defaults import CONF
from pwd_pipeline.errors import UserError
from pwd_pipeline.parameters import Parameters

# No user can help these: Kedro calls an old OmegaConf function, and frowns on a node that joins namespaces.
warnings.filterwarnings("ignore", "register_new_resolver|One or more dataset names contain '.'")

# YAML would read the region 2025_06 as 202506, and 007 as 7.
TEXT_PARAMETERS = {"region", "source"}
# A comma ends a value only where the next key begins, so that lists and paths may hold commas.
NEXT_KEY = re.compile(r",\s*(?=[\w.-]+\s*=)")
# One folder name that is valid on every system, and in which no catalog pattern sees a placeholder.
FOLDER_NAME = re.compile(r'(?![. ])[^<>:"/\\|?*{}\x00-\x1f]{1,80}(?<![. ])')


class Configuration(OmegaConfigLoader):
    """From weakest to strongest: the package's defaults, `conf/base`, `conf/local`, `--params`.

    So a workspace keeps working when a release adds parameters or datasets.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        layers: dict[str, Any] = {
            "base_env": "base",
            "default_run_env": "local",
            "merge_strategy": {"parameters": "soft"},
        }
        super().__init__(*args, **layers | kwargs)

    def __getitem__(self, key: str) -> dict[str, Any]:
        if key == "parameters":
            return self._parameters
        if key == "catalog":
            # The catalog's paths follow these two, wherever they were set.
            self.runtime_params = {name: self._parameters[name] or name for name in ("region", "study")}
            self._runtime_params_oc = None
            return self._defaults(key, self.runtime_params) | self._workspace(key)
        return super().__getitem__(key)

    @cached_property
    def _parameters(self) -> dict[str, Any]:
        parameters = merged(
            self._defaults("parameters", {}), self._workspace("parameters") or self.runtime_params
        )
        parameters["region"] = folder_name("region", parameters["region"])
        parameters["study"] = parameters["study"] and folder_name("study", parameters["study"])
        validate(parameters)
        return parameters

    def _defaults(self, key: str, runtime_params: dict[str, Any]) -> dict[str, Any]:
        return OmegaConfigLoader(CONF.parent, "base", runtime_params, base_env="base")[key]

    def _workspace(self, key: str) -> dict[str, Any]:
        try:
            return super().__getitem__(key)
        except MissingConfigException:
            return {}


def parse_params(typed: str) -> dict[str, Any]:
    """The value of `--params`, as nested parameters."""
    parameters = OmegaConf.create()
    for item in filter(None, NEXT_KEY.split(typed.strip(" ,"))):
        key, equals, value = (part.strip() for part in item.partition("="))
        if not (key and equals):
            raise UserError(f"In --params, write {item} as key=value, such as region=anren.")
        try:
            if key in TEXT_PARAMETERS:
                parameters[key] = value.strip("'\"")
            else:
                parameters.merge_with_dotlist([f"{key}={value}"])
        except (yaml.YAMLError, OmegaConfBaseException) as error:
            raise UserError(f"Cannot read {item} in --params. Write a list as [0,1,2].") from error
    return OmegaConf.to_container(parameters)  # type: ignore[return-value]


def merged(weak: Mapping[str, Any], strong: Mapping[str, Any]) -> dict[str, Any]:
    both = {
        key
        for key, value in strong.items()
        if isinstance(value, Mapping) and isinstance(weak.get(key), Mapping)
    }
    return {**weak, **strong, **{key: merged(weak[key], strong[key]) for key in both}}


def validate(parameters: Mapping[str, Any]) -> Parameters:
    """Refuse the first parameter that is unknown, missing or of the wrong kind."""
    try:
        return Parameters.model_validate(parameters)
    except ValidationError as error:
        problems = sorted(error.errors(), key=lambda problem: problem["type"] == "missing")
        raise UserError(_explain(dict(problems[0]), parameters)) from error


def _explain(problem: dict[str, Any], parameters: Mapping[str, Any]) -> str:
    *parents, last = place = problem["loc"]
    name = ".".join(map(str, place))
    if problem["type"] == "missing":
        return f"The parameter {name} is missing. Add it, or check the spelling of {parents[-1]}."
    if problem["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        siblings: Any = parameters
        for parent in parents:
            siblings = siblings[parent]
        return f"There is no parameter {name}. {did_you_mean(str(last), set(siblings) - {last})}".strip()
    reason = problem["msg"].removeprefix("Value error, ").rstrip(".")
    return f"The parameter {name} cannot be {problem['input']!r}. {reason}."


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    names = sorted(name for name in map(str, choices) if not name.startswith("_"))
    if close := difflib.get_close_matches(typed, names, n=1):
        return f"Did you mean {close[0]}?"
    return f"The choices are {', '.join(names)}." if names else ""


def folder_name(key: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or not FOLDER_NAME.fullmatch(str(value)):
        hint = " For data that is elsewhere, add source=/its/folder." if key == "region" else ""
        raise UserError(
            f"{key}={value} cannot name a folder. Give a plain name, in quotes in a YAML file.{hint}"
        )
    return str(value)


def with_demo_budget(parameters: dict[str, Any], budget: dict[str, float]) -> dict[str, Any]:
    training = parameters["training"]
    if parameters["region"] != "demo" or training["minutes"] or training["steps"]:
        return parameters
    return parameters | {"training": training | budget}


def deciding_parameters(parameters: Mapping[str, Any], detector: str) -> dict[str, Any]:
    """Those that decide one detector's model, under the names that `--params` takes."""
    recipe = parameters["training"]["recipe"]
    return {
        **{
            key: parameters[key]
            for key in ("region", "source", "imagery", "labels", "preparation", "training")
        },
        "detectors": {detector: parameters["detectors"][detector]},
        "recipes": {recipe: {detector: parameters["recipes"][recipe][detector]}},
    }
