"""YOLO11n's training throughput at 640 px against Ultralytics', on one GPU. It needs only a bare GPU box."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import torch

from pwd_pipeline.boxes import XYXY, centres, sizes
from pwd_pipeline.defaults import defaults
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.devices import fabric_for
from pwd_pipeline.training.learner import Learner
from pwd_pipeline.training.settings import plan
from pwd_pipeline.training.start import first_network

WARM_UP_STEPS, TIMED_STEPS, WORKERS = 60, 200, 8


def ours(prepared: Prepared, batch: int) -> float:
    """Each image is a collage of four warped and recoloured crops, as the peer's is. Loading is timed too."""
    parameters = defaults("training")
    recipe = parameters["recipes"]["fast"]["yolo11n"]
    recipe["batch"], recipe["crops"]["side_px"] = batch, 320
    run = plan(parameters, "yolo11n")
    learner = Learner(first_network(run, prepared.info.stages), run, fabric_for(run.training))
    crops = RandomCrops(prepared, run, run.recipe.crops, shrink=1)
    times = []
    with closing(crops.stream(0, 0, WORKERS)) as batches:
        for steps in (range(WARM_UP_STEPS), range(WARM_UP_STEPS, WARM_UP_STEPS + TIMED_STEPS)):
            for step in steps:
                learner.step(next(batches), step, 1e-3)
            torch.cuda.synchronize()
            times.append(time.perf_counter())
    return batch * TIMED_STEPS / (times[1] - times[0])


def yolo_copy(prepared: Prepared, folder: Path) -> Path:
    """`labels.write` would do this, but needs the raster libraries."""
    for tile in prepared.tiles.drop_duplicates("tile_id").itertuples():
        images, labels = (folder / kind / tile.split for kind in ("images", "labels"))
        images.mkdir(parents=True, exist_ok=True)
        labels.mkdir(parents=True, exist_ok=True)
        shutil.copy(prepared.folder / tile.file, images)
        xyxy = prepared.boxes.loc[prepared.boxes["tile_id"] == tile.tile_id, XYXY].to_numpy()
        rows = np.hstack([centres(xyxy), sizes(xyxy)]) / ([tile.width, tile.height] * 2)
        np.savetxt(labels / f"{Path(tile.file).stem}.txt", rows, fmt="0 %.6f %.6f %.6f %.6f")
    data = {"path": str(folder), "train": "images/train", "val": "images/val", "names": ["tree"]}
    (folder / "data.yaml").write_text(json.dumps(data), encoding="utf-8")
    return folder / "data.yaml"


def peer(python: str, data: Path, batch: int) -> float:
    command = [python, Path(__file__).with_name("train_peer.py"), "throughput", data, str(batch)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return json.loads(printed.splitlines()[-1])["images_per_second"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path, help="a folder that holds prepared.json")
    parser.add_argument("--peer-python", default=sys.executable)
    parser.add_argument("--batch", type=int, default=16)
    given = parser.parse_args()
    tiles = Prepared.load(given.prepared)
    our_rate = ours(tiles, given.batch)
    print(f"{torch.cuda.get_device_name()}, batch {given.batch}: ours {our_rate:.0f} images a second")
    with tempfile.TemporaryDirectory() as scratch:
        peer_rate = peer(given.peer_python, yolo_copy(tiles, Path(scratch)), given.batch)
    print(f"Ultralytics {peer_rate:.0f} images a second; ratio {our_rate / peer_rate:.2f}")
