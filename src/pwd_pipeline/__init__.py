"""Finds trees with pine wilt disease in drone imagery."""

import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pwd_pipeline.api import Model, detect, load_model, train
    from pwd_pipeline.errors import UserError

__version__ = "0.1.0"
__all__ = ["Model", "UserError", "detect", "load_model", "train"]

# Each library reads its switch when it is imported, so these come before any of them.
os.environ.update(
    DO_NOT_TRACK="1",
    KEDRO_DISABLE_TELEMETRY="1",
    MLFLOW_DISABLE_TELEMETRY="true",
    HF_HUB_DISABLE_TELEMETRY="1",
    ORT_DISABLE_TELEMETRY="1",
    NNCF_CI="1",
    OPENVINO_TELEMETRY_OPTOUT="1",
)

# torch's threads would spin while they wait for each other. Beside another busy program, that made training
# several times slower.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

# PostGIS and QGIS point these at their own data, of another version, and we would then read no coordinates.
# conda points them into our own environment, where they are needed.
for _name in ("PROJ_LIB", "PROJ_DATA", "GDAL_DATA"):
    if not os.path.normcase(os.environ.get(_name, "")).startswith(os.path.normcase(sys.prefix + os.sep)):
        os.environ.pop(_name, None)


def __getattr__(name: str) -> Any:
    """The interface is loaded at its first use, so that commands start without it."""
    if name not in __all__:
        raise AttributeError(f"pwd_pipeline has no {name}")
    return getattr(import_module("pwd_pipeline.errors" if name == "UserError" else "pwd_pipeline.api"), name)
