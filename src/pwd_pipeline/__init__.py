"""Finds trees with pine wilt disease in drone imagery."""

import os
import sys

__version__ = "0.1.0"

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

# PostGIS and QGIS point these at their own data, of another version, and we would then read no coordinates.
# conda points them into our own environment, where they are needed.
for _name in ("PROJ_LIB", "PROJ_DATA", "GDAL_DATA"):
    if not os.path.normcase(os.environ.get(_name, "")).startswith(os.path.normcase(sys.prefix + os.sep)):
        os.environ.pop(_name, None)
