"""Our detectors against Ultralytics' YOLO11n. Run it from a workspace's top folder."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from kedro.io import Version

from pwd_pipeline.card import Card, find_version
from pwd_pipeline.datasets import PreparedDataset, TableDataset
from pwd_pipeline.evaluation.matching import SHARE
from pwd_pipeline.evaluation.metrics import ALL, scores
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.study.outside import read_predictions

# The stored peer trained for so many epochs, which count as so many minutes on any machine.
PEER_EPOCHS, PEER_MINUTES = 15, 36
LARCH_MAP50, LARCH_HEALTHY = 70, 30
BUSY_STEPS = 600
NEWEST = Version(None, None)


class Row(NamedTuple):
    """On `discoloured`, it must end `margin` points above the peer's mAP50."""

    region: str
    detector: str
    minutes: float
    margin: float = 0


ROWS = {
    "scout1": Row("discoloured", "scout", 1, 5),
    "scout4": Row("discoloured", "scout", 4),
    "slmw": Row("discoloured", "slmw", 18),
    "mfd": Row("discoloured", "mfd", 18, -5),
    "larch_scout": Row("larch", "scout", 4),
    "larch_slmw": Row("larch", "slmw", 18),
    "larch_mfd": Row("larch", "mfd", 18),
}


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
    start, parameters = time.perf_counter(), f"region={source.name},source={source}{more}"
    subprocess.run(
        [sys.executable, "-m", "kedro", "run", f"--pipeline={pipeline}", "--params", parameters], check=True
    )
    return time.perf_counter() - start


def newest_prepared(detector: str, region: str) -> Prepared:
    return PreparedDataset(f"data/05_model_input/{region}/{detector}/prepared.json", NEWEST).load()


def peer_map50(python: Path, weights: Path, source: Path) -> float:
    """At its better overlap threshold. Its finds stay in the workspace, for the `other_detectors` study."""
    kedro("prepare_mfd", source)
    prepared = newest_prepared("mfd", source.name)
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


def larch_scores(detector: str) -> str:
    """The newest model's mAP50, counted in three ways. The targets were set for the first."""
    prepared = newest_prepared(detector, "larch")
    finds = TableDataset(f"data/07_model_output/larch/{detector}/finds.parquet", NEWEST).load()
    listed = finds.drop(columns=[SHARE + stage for stage in prepared.info.stages])
    share = [row[SHARE + row["stage"]] for row in finds.to_dict("records")]
    ways = {
        "one stage per find, with that stage's score": listed.assign(score=listed["score"] * share),
        "one stage per find, with the tree's score": listed,
        "every stage of each find": finds,
    }
    lines = []
    for way, rows in ways.items():
        table = scores(prepared.boxes_of("val"), rows, prepared.info.stages, 0.25).set_index("stage")
        lines.append(f"{way}: {100 * table.map50[ALL]:.1f}, healthy {100 * table.map50['healthy']:.1f}")
    return "; ".join(lines)


def race(row: Row, data: Path, pace: float, seed: int) -> tuple[dict, str]:
    """The model's scores, and its cost in words."""
    budget = f",training.minutes={row.minutes * pace:.2f},training.seed={seed}"
    seconds = kedro(f"train_{row.detector}", data / row.region, budget)
    card = Card.load(find_version(Path("data/06_models", row.region, row.detector)))
    return (
        card.scores,
        f"{card.training['steps']} steps, {seconds - card.training['seconds']:.0f} s outside training",
    )


def beside_a_busy_program(source: Path) -> str:
    kedro("prepare_scout", source)
    quiet = kedro("train_scout", source, f",training.steps={BUSY_STEPS}")
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as other:
        try:
            busy = kedro("train_scout", source, f",training.steps={BUSY_STEPS}")
        finally:
            other.kill()
    return f"{quiet:.0f} s alone, {busy:.0f} s beside a busy program: {busy / quiet:.2f}x; target 2.2x"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=[*ROWS, "busy"], help=f"any of {', '.join(ROWS)}, busy")
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--peer-python", type=Path, default=Path("../peers/bin/python"))
    parser.add_argument("--epoch-seconds", type=float, help="the peer's, from an earlier run on this machine")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    data, rows = given.shared / "data", [ROWS[name] for name in given.rows if name != "busy"]
    if rows:
        epoch_seconds = given.epoch_seconds or peer_epoch_seconds(given.peer_python, data / "discoloured")
        pace = PEER_EPOCHS * epoch_seconds / 60 / PEER_MINUTES
        print(f"RACE peer: {epoch_seconds:.0f} s per epoch, so a minute is {pace:.2f} here")
    for row in rows:
        found, cost = race(row, data, pace, given.seed)
        if row.region == "larch":
            result = f"{larch_scores(row.detector)}; target {LARCH_MAP50}, healthy {LARCH_HEALTHY}"
        else:
            mark = peer_map50(given.peer_python, given.shared / "peer" / "yolo11n.pt", data / row.region)
            result = f"{100 * found['map50']:.1f}, target {mark + row.margin:.1f}"
        print(f"RACE {row.detector} on {row.region}, {row.minutes} min: mAP50 {result}; {cost}")
    if "busy" in given.rows:
        print(f"RACE {beside_a_busy_program(data / 'discoloured')}")


if __name__ == "__main__":
    main()
