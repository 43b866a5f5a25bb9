"""The one loader of parameters, for Kedro and for every command. They are checked before any work starts."""

import difflib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pwd_pipeline.defaults import CONF, merged, read_layers
from pwd_pipeline.errors import UserError
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.training.settings import Plan, plan

# One folder name that is valid on every system, and in which no catalog pattern sees a placeholder.
FOLDER_NAME = re.compile(r'(?![. ])[^<>:"/\\|?*{}\x00-\x1f]{1,80}(?<![. ])')
WORKSPACE_MARK = b'package_name = "pwd_pipeline"'


def find_workspace() -> Path | None:
    """The workspace that holds the current folder, by a relative path where that is the folder itself."""
    for folder in (Path(), *Path.cwd().parents):
        project = folder / "pyproject.toml"
        if project.is_file() and WORKSPACE_MARK in project.read_bytes():
            return folder
    return Path() if Path("conf").is_dir() and not Path("pyproject.toml").exists() else None


def load_values(conf: Path | None, given: Mapping[str, Any], env: str = "local") -> dict[str, Any]:
    """From weakest to strongest: the package's defaults, `conf/base`, `conf/local`, and `given`.

    So a workspace keeps working when a release adds parameters.
    """
    folders = [conf / "base", conf / env] if conf else []
    if env != "local" and not folders[-1].is_dir():
        raise UserError(f"There is no folder {folders[-1]} for --env {env}.")
    values = merged(read_layers([CONF, *folders]), given)
    if "${" in repr(values):
        values = _interpolated(
            values | {"_globals": read_layers(folders, "globals"), "_runtime_params": given}
        )
    values = {key: value for key, value in values.items() if not str(key).startswith("_")}
    values["region"] = folder_name("region", values["region"])
    values["study"] = values["study"] and folder_name("study", values["study"])
    return values


def _interpolated(values: dict[str, Any]) -> Any:
    """Kedro's `${other.key}`, `${globals:key}` and `${runtime_params:key}`."""
    import json

    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException

    text = re.sub(r"\$\{(globals|runtime_params): *", r"${oc.select:_\1.", json.dumps(values, default=str))
    try:
        return OmegaConf.to_container(OmegaConf.create(json.loads(text)), resolve=True)
    except OmegaConfBaseException as error:
        raise UserError(f"A parameter refers to a value that is not there: {error}") from error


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


def plan_for(detector: str, parameters: dict[str, Any]) -> Plan:
    return plan(with_demo_budget(parameters, {"minutes": parameters["demo_budget"]["minutes"]}), detector)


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
