"""How far few labels go: `train_scout` on a few tiles, and `teach` on 100 marks.

    python benchmarks/few_labels.py [--only REGEX] [--draws 3] [--shared ../shared]

The marks are simulated from each set's published labels. Every model is scored through `pwd-pipeline
survey`, on validation tiles that it never saw.
"""

import argparse
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from starter import labelled, surveyed

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.evaluation.matching import match, ranked
from pwd_pipeline.labels.region import Region, read_region
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.view import as_table, read_register

MARKS = 100
# As in the page's queue.js.
SQUARE_PX, CROWDING = 300, 0.04
# The classes that count as sick in each set.
SETS = {"discoloured": ".*", "larch": "heavy"}


def run(*words: object, module: str = "pwd_pipeline", cwd: Path | None = None) -> None:
    subprocess.run([sys.executable, "-m", module, *map(str, words)], check=True, capture_output=True, cwd=cwd)


def training_images(region: Region, seed: int) -> pd.Series:
    return region.images.loc[region.images["split"] == "train", "source"].sample(frac=1, random_state=seed)


def trained(folder: Path, sick: str, trees: int | None, minutes: float, work: Path, seed: int) -> Path:
    """`train_scout` on whole tiles that hold about that many trees; on all the training tiles for None."""
    region = read_region(folder)
    boxes, names = region.boxes[region.boxes["stage"].str.fullmatch(sick)], training_images(region, seed)
    counts = names.map(boxes["source"].value_counts()).fillna(0)
    (raw := work / "raw").mkdir()
    sizes = region.images.set_index("source")[["width", "height"]]
    for name in names[counts.cumsum() - counts < (trees or np.inf)]:
        image = Path(shutil.copy(folder / name, raw))
        xyxy = boxes.loc[boxes["source"] == name, XYXY].to_numpy() / np.tile(sizes.loc[name], 2)
        rows = np.hstack([(xyxy[:, :2] + xyxy[:, 2:]) / 2, xyxy[:, 2:] - xyxy[:, :2]])
        image.with_suffix(".txt").write_text("".join(f"0 {' '.join(map(str, row))}\n" for row in rows))
    (raw / "classes.txt").write_text("sick\n")
    run("init", work / "workspace")
    given = f"region=few,source={raw},training.minutes={minutes}"
    run("run", "--pipeline=train_scout", "--params", given, module="kedro", cwd=work / "workspace")
    return work / "workspace/data/06_models/few/scout"


def mark_site(folder: Path, sick: str, images: int, added: int, work: Path, seed: int) -> Path:
    """Survey some training tiles with the starter, judge finds in the page's order, and add missed trees."""
    region, site = read_region(folder), work / "site"
    (flight := work / "flight").mkdir()
    names = training_images(region, seed)[:images]
    for name in names:
        shutil.copy(folder / name, flight)
    run("survey", flight, "--out", site)
    trees = region.boxes[region.boxes["stage"].str.fullmatch(sick) & region.boxes["source"].isin(names)]
    trees = trees.assign(tile_id=[Path(name).name for name in trees["source"]], point=True)
    register = read_register(site)
    finds = ranked(register.trees.assign(tile_id=register.trees["source"]))
    hit = match(trees, finds.rename(columns={f"{side}_px": side for side in XYXY}), by_stage=False)[:, 0]
    finds["status"] = np.where(hit >= 0, "confirmed", "rejected")
    missed = trees[~np.isin(np.arange(len(trees)), hit[finds["score"] >= register.record.threshold])]
    missed = missed.sample(min(added, len(missed)), random_state=seed)
    threshold = register.record.threshold
    sureness = (finds["score"] - threshold).abs() / np.where(
        finds["score"] < threshold, threshold, 1 - threshold
    )
    squares = [finds["source"], finds["xmin_px"] // SQUARE_PX, finds["ymin_px"] // SQUARE_PX]
    sureness += CROWDING * (sureness.groupby(squares).rank(method="first") - 1)
    described = {image.source: image for image in region.described}
    with editing(site) as store:
        marks.mark(store, as_table(finds.loc[sureness.nsmallest(MARKS - len(missed)).index]))
        for _, tree in missed.iterrows():
            seen = sightings([(described[tree["source"]], tree[XYXY].to_numpy(float)[None])])
            seen["source"][:], seen["status"][:], seen["stage"][:] = (
                tree["tile_id"],
                "confirmed",
                "discoloured",
            )
            marks.add_tree(store, seen)
    return site


def taught(folder: Path, sick: str, images: int, added: int, work: Path, seed: int) -> Path:
    site, began = mark_site(folder, sick, images, added, work, seed), time.time()
    run("teach", site)
    print(f"  learned in {(site / 'model/teaching.json').stat().st_mtime - began:.0f} s", flush=True)
    return site / "model"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[2] / "shared")
    parser.add_argument("--only", default="", help="Run the cases whose names fit this regular expression.")
    parser.add_argument("--draws", type=int, default=3)
    given = parser.parse_args()
    discoloured, larch = ((given.shared.resolve() / "data" / name, sick) for name, sick in SETS.items())
    cases: dict[str, tuple[tuple[Path, str], Callable[[Path, int], Path]]] = {
        "train_scout, 20 trees": (discoloured, partial(trained, *discoloured, 20, 1)),
        "train_scout, 85 trees": (discoloured, partial(trained, *discoloured, 85, 1)),
        "teach, 100 verdicts": (discoloured, partial(taught, *discoloured, 100, 0)),
        "teach, 100 marks on larch": (larch, partial(taught, *larch, 20, 40)),
        "train_scout, all of larch": (larch, partial(trained, *larch, None, 4)),
    }
    for name, ((folder, sick), make) in cases.items():
        if re.search(given.only, name):
            photos, scores = labelled(folder, "val", sick), []
            for seed in range(1 if "all of" in name else given.draws):
                with TemporaryDirectory() as work:
                    figures = surveyed(photos, make(Path(work), seed))
                scores.append(figures["tree AP"])
                print(f"  {', '.join(f'{key} {value:.4g}' for key, value in figures.items())}", flush=True)
            print(f"{name}: tree AP {np.mean(scores):.1f}", flush=True)


if __name__ == "__main__":
    main()
