"""The default configuration. Its one source is `conf/base`, which the wheel carries inside the package."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
CONF = (_PACKAGE if (_PACKAGE / "conf").is_dir() else _PACKAGE.parents[1]) / "conf" / "base"


def defaults(topic: str) -> dict[str, Any]:
    """The content of `parameters_<topic>.yml`, for code that runs outside a Kedro workspace."""
    return yaml.safe_load((CONF / f"parameters_{topic}.yml").read_text(encoding="utf-8"))
