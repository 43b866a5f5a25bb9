"""Reading parameters from YAML. The defaults have one source, `conf/base`, which the wheel carries.

It needs PyYAML alone, so that a bare GPU box reads them in the same way. `configuration` checks them.
"""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from pathlib import Path
from typing import Any

import yaml

from pwd_pipeline.errors import UserError

_PACKAGE = Path(__file__).parent
CONF = (_PACKAGE if (_PACKAGE / "conf").is_dir() else _PACKAGE.parents[1]) / "conf" / "base"

# YAML would read the region 2025_06 as 202506, and 007 as 7.
TEXT_PARAMETERS = {"region", "source"}
# A comma ends a value only where the next key begins, so that lists and paths may hold commas.
_NEXT_KEY = re.compile(r",\s*(?=[\w.-]+\s*=)")


class _Loader(yaml.CSafeLoader):
    """Reads 1e-3 as a number, as Kedro does."""


_Loader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]+[eE][-+]?\d+$"), None)


def defaults(topic: str) -> dict[str, Any]:
    """The content of `parameters_<topic>.yml`."""
    return _read(CONF / f"parameters_{topic}.yml")


def read_layers(folders: Iterable[Path], name: str = "parameters") -> dict[str, Any]:
    """The files whose name or folder starts with `name`. A later folder changes what an earlier one set."""
    paths = [
        path
        for folder in folders
        for path in sorted({*folder.glob(f"**/{name}*"), *folder.glob(f"{name}*/**/*")})
        if path.suffix in (".yml", ".yaml", ".json")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    return reduce(merged, map(_read, paths), {})


def _read(path: Path) -> dict[str, Any]:
    try:
        content = yaml.load(path.read_bytes(), _Loader) or {}
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML in UTF-8: {error}") from error
    if not isinstance(content, dict):
        raise UserError(f"{path} must hold lines such as `region: anren`.")
    return content


def merged(weak: Mapping[str, Any], strong: Mapping[str, Any]) -> dict[str, Any]:
    both = [key for key in strong if isinstance(strong[key], Mapping) and isinstance(weak.get(key), Mapping)]
    return {**weak, **strong, **{key: merged(weak[key], strong[key]) for key in both}}


def nested(dotted: Mapping[str, Any]) -> dict[str, Any]:
    """`{"a.b": 1}` as `{"a": {"b": 1}}`."""
    branches = (
        reduce(lambda inner, name: {name: inner}, key.split(".")[::-1], dotted[key]) for key in dotted
    )
    return reduce(merged, branches, {})


def parse_params(typed: str) -> dict[str, Any]:
    """The value of `--params`, as nested parameters."""
    values = {}
    for item in filter(None, _NEXT_KEY.split(typed.strip(" ,"))):
        key, equals, text = (part.strip() for part in item.partition("="))
        if not (key and equals):
            raise UserError(f"In --params, write {item} as key=value, such as region=anren.")
        values[key] = text.strip("'\"") if key in TEXT_PARAMETERS else _value(item, text)
    return nested(values)


def _value(item: str, text: str) -> Any:
    """Only a list, a mapping, a quoted text or a single word is YAML. In a path, ` #` starts no comment."""
    if not re.fullmatch(r"[\[{'\"].*|[\w.+~-]*", text):
        return text
    try:
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError) as error:
        raise UserError(f"Cannot read {item} in --params. Write a list as [0,1,2].") from error
