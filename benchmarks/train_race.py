"""Our detectors against Ultralytics' YOLO11n on `discoloured/val`. Run it from a workspace's top folder."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pwd_pipeline.card import Card, find_version
from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.study.outside import read_predictions

# The stored peer trained for so many epochs, which count as so many minutes on any machine.
PEER_EPOCHS, PEER_MINUTES = 15, 36
# name: detector, minutes, and points above the peer's mAP50 that it must reach
ROWS = {"scout4": ("scout", 4, 0), "scout": ("scout", 18, 5), "slmw": ("slmw", 18, 0), "mfd": ("mfd", 18, -5)}


def peer(python: Path, *arguments: object) -> dict[str, float]:
    command = [python, Path(__file__).with_name("train_peer.py"), *map(str, arguments)]
    return json.loads(
        subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()[-1]
    )


def peer_epoch_seconds(python: Path, source: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch:  # the peer writes its caches beside the labels
        copy = Path(shutil.copytree(source, Path(scratch) / "data", copy_function=shutil.copyfile))
        data = {"path": str(copy), "train": "images/train", "val": "images/val", "names": ["tree"]}
        (copy / "data.yaml").write_text(json.dumps(data), encoding="utf-8")
        return peer(python, "epoch", copy / "data.yaml")["epoch_seconds"]


def kedro(pipeline: str, source: Path, more: str = "") -> float:
    """The whole command's seconds."""
    start, parameters = time.perf_counter(), f"region=discoloured,source={source}{more}"
    subprocess.run(
        [sys.executable, "-m", "kedro", "run", f"--pipeline={pipeline}", "--params", parameters], check=True
    )
    return time.perf_counter() - start


def peer_map50(python: Path, weights: Path, source: Path) -> float:
    """At its better overlap threshold. Its finds stay in the workspace, for the `other_detectors` study."""
    kedro("prepare_mfd", source)
    info = max(
        Path("data/05_model_input/discoloured/sets").glob("*/prepared.json"),
        key=lambda path: path.stat().st_mtime,
    )
    prepared = Prepared.load(info.parent)
    finds = Path("data/07_model_output/discoloured/yolo11n.json")
    finds.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for tile in prepared.tiles_of("val").itertuples():
            shutil.copyfile(
                prepared.folder / tile.file, Path(scratch) / f"{tile.tile_id}{Path(tile.file).suffix}"
            )
        peer(python, "predict", weights, scratch, finds, 0.4)
    table = scores(prepared.boxes_of("val"), read_predictions(finds, prepared)[0], prepared.info.stages, 0.25)
    return 100 * table.loc[0, "map50"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=list(ROWS), help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--peer-python", type=Path, default=Path("../peers/bin/python"))
    parser.add_argument("--epoch-seconds", type=float, help="the peer's, from an earlier run on this machine")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    source = given.shared / "data" / "discoloured"
    epoch_seconds = given.epoch_seconds or peer_epoch_seconds(given.peer_python, source)
    pace = PEER_EPOCHS * epoch_seconds / 60 / PEER_MINUTES
    mark = peer_map50(given.peer_python, given.shared / "peer" / "yolo11n.pt", source)
    print(f"RACE peer: {epoch_seconds:.0f} s an epoch, so a minute is {pace:.2f} here; mAP50 {mark:.1f}")
    for detector, minutes, margin in (ROWS[row] for row in given.rows):
        seconds = kedro(
            f"train_{detector}", source, f",training.minutes={minutes * pace:.2f},training.seed={given.seed}"
        )
        card = Card.load(find_version(Path("data/06_models/discoloured") / detector))
        print(
            f"RACE {detector}, {minutes} min: mAP50 {100 * card.scores['map50']:.1f}, "
            f"target {mark + margin:.1f}; "
            f"{card.training['steps']} steps, {seconds - card.training['seconds']:.0f} s outside training"
        )


if __name__ == "__main__":
    main()
