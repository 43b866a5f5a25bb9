"""The ordinary loop, through the commands that users type, on a made-up forest of red discs."""

import json
import subprocess
import sys
import urllib.request
import uuid
from contextlib import contextmanager

import cv2
import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from affine import Affine
from click.testing import CliRunner

from pwd_pipeline.commands import main
from tests.discs import RED, UTM, Scenes

CRS = "EPSG:32649"
# The disc model needs crowns at least 48 px apart.
GRID = np.mgrid[60:1000:110, 60:800:110].reshape(2, -1).T
TREES = (GRID + np.random.default_rng(0).integers(-14, 15, GRID.shape))[::2]


def run(*words, status=0):
    """What `pwd-pipeline` prints."""
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def forest(trees=TREES, size_wh=(1100, 860), seed=0, light=1.0):
    """Crowns of 3 m, in the same canopy for the same seed."""
    rng, (width, height) = np.random.default_rng(seed), size_wh
    shade = sum(
        weight
        * cv2.resize(
            rng.random((height // side, width // side), np.float32), size_wh, interpolation=cv2.INTER_CUBIC
        )
        for side, weight in ((20, 0.7), (4, 0.25))
    )
    rgb = (np.clip(0.5 + shade, 0.3, 2)[..., None] * light * np.float32([45, 115, 55])).astype(np.uint8)
    for x, y in np.reshape(trees, (-1, 2)).tolist():
        cv2.circle(rgb, (x, y), 14, RED, -1)
    return rgb


def fly(path, trees=TREES, error=None, **looks):
    """`error` is how the georeference is off, in pixels."""
    return Scenes.save(path, forest(trees, **looks), UTM @ (error or Affine.identity()))


def on_map(xy_px):
    return np.column_stack(UTM @ tuple(np.reshape(xy_px, (-1, 2)).T))


def label(path, xy_px, stage="late"):
    path.parent.mkdir(parents=True, exist_ok=True)
    crowns = shapely.envelope(shapely.buffer(shapely.points(on_map(xy_px)), 1.45))
    gpd.GeoDataFrame({"stage": [stage] * len(crowns)}, geometry=crowns, crs=CRS).to_file(path)
    return path


def exported(folder, *statuses):
    """The crews' list, or the trees of these statuses, with `x` and `y` in the pixels of a true flight."""
    path = folder.parent / ".lists" / "list.csv"
    run("export", folder, "--to", path, "--crs", CRS, *(f"--status={status}" for status in statuses))
    table = pd.read_csv(path)
    table["x"], table["y"] = ~UTM @ (table["easting"].astype(float), table["northing"].astype(float))
    return table


def ids_at(table, xy_px, within_px=12):
    """The id of the one row at each place."""
    near = np.linalg.norm(table[["x", "y"]].to_numpy() - np.reshape(xy_px, (-1, 1, 2)), axis=2) < within_px
    assert near.sum(axis=1).tolist() == [1] * len(near)
    return table["tree_id"].iloc[near.argmax(axis=1)].tolist()


def request_from(described, tab="one"):
    known = {name: described[name] for name in ("edition", "revision")}
    return known | {"tab": tab, "request": uuid.uuid4().hex}


@contextmanager
def page(folder):
    """Yield a function that sends what the map page sends."""
    words = [sys.executable, "-m", "pwd_pipeline", "review", folder, "--no-browser"]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            survey = json.load(fetch(f"{address}api/survey"))

            def send(action, **body):
                known = json.load(fetch(f"{address}api/survey"))
                content = json.dumps(body | request_from(known)).encode()
                request = urllib.request.Request(
                    f"{address}api/{action}", content, {"Content-Type": "application/json"}
                )
                answer = json.load(fetch(request))
                assert "changed" in answer, answer

            send.survey = survey
            yield send
        finally:
            server.kill()


def judge(folder, **ids_by_status):
    with page(folder) as send:
        for status, ids in ids_by_status.items():
            for tree_id in ids:
                send("verdict", id=tree_id, status=status)
