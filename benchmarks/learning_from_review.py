"""Does review make the next model better? Scores of the scout before and after, on the same test ground.

The stand is split by ground, and most of its training ground loses its labels. A scout trains on the rest and
surveys the whole stand. Each find is then confirmed or rejected as the full labels say; no missed tree is
added. A second scout trains for as long, from the same start, with those verdicts.

    python benchmarks/learning_from_review.py
"""

import tempfile
from pathlib import Path
from typing import Any

import click
import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import shapely
from rasterio.windows import Window

from pwd_pipeline.boxes import XYXY, iou
from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.evaluation.predict import predict_split
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.labelling.gather import gather_labels
from pwd_pipeline.labelling.verdicts import keep_verdicts
from pwd_pipeline.pipelines.preparation import prepare
from pwd_pipeline.preparation.inventory import find_related, list_images
from pwd_pipeline.preparation.manifests import from_wkt
from pwd_pipeline.preparation.split import split_ground
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey.run import survey
from pwd_pipeline.training.run import train
from pwd_pipeline.training.settings import plan
from pwd_pipeline.trees import BOX_COLUMNS

STAND = Path(__file__).resolve().parents[2] / "shared" / "data" / "stand"
VALUES = load_values(None, {"region": "stand"})
PARAMETERS = validate(VALUES)
# A reviewer confirms the best find on a crown, even with a loose box, and rejects the others.
CONFIRM_IOU = 0.3


def write_region(stand: Path, region: Path, labelled_blocks: int) -> dict[str, np.ndarray]:
    """Each block as a mosaic in the folder of its side, so that fewer labels do not move the split.

    Held-out blocks are marked as checked, and so scored whole. Returns all true boxes, by file name.
    """
    scratch, settings = region.with_name("whole"), PARAMETERS.preparation
    labels = gather_labels(stand, scratch, PARAMETERS.imagery, PARAMETERS.labels)
    images = list_images(labels, "stand", settings, PARAMETERS.imagery)
    split = split_ground(images, find_related(images, stand, None, scratch), scratch, None, settings)
    blocks = split.rows
    labelled = blocks.query("split == 'train' and trees > 0").sample(labelled_blocks, random_state=0).index
    truth, trees, checked = {}, [], []
    for block in blocks.itertuples():
        left, top, right, bottom = map(int, from_wkt(block.shape).bounds)
        path = region / block.split / f"block_{block.Index}.tif"
        crowns = split.boxes[split.boxes["block"] == block.block][XYXY].to_numpy()
        with rasterio.open(stand / block.source) as mosaic:
            copy_window(mosaic, Window(left, top, right - left, bottom - top), path)
        truth[path.name] = crowns - (left, top) * 2
        if block.split != "train":
            checked.append(from_wkt(block.shape))
        if block.split != "train" or block.Index in labelled:
            trees += list(shapely.box(*crowns.T))
    for name, shapes in {"trees": trees, "checked": checked}.items():
        placed = gpd.GeoSeries(shapes, crs=mosaic.crs).affine_transform(mosaic.transform.to_shapely())
        placed.to_file(region / f"{name}.gpkg")
    return truth


def copy_window(mosaic: rasterio.DatasetReader, window: Window, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    place = mosaic.crs, mosaic.window_transform(window)
    with rasterio.open(
        path, "w", "GTiff", window.width, window.height, 3, *place, "uint8", tiled=True
    ) as block:
        block.write(mosaic.read(window=window))
        block.write_mask(mosaic.dataset_mask(window=window))


def train_and_score(work: Path, name: str, training: dict[str, Any]) -> dict[str, Any]:
    names = {"raw_folder": "region", "labelling_folder": "labelling", "tile_store": "tiles"}
    folders = {key: work / folder for key, folder in (names | {"prepared_store": "prepared"}).items()}
    prepared = prepare("scout", PARAMETERS, folders)
    trained = train(prepared, plan(VALUES | {"training": training}, "scout"), work / f"training_{name}")
    (work / name).mkdir()
    trained.save(work / name)
    finds = predict_split(TorchPredictor.load(work / name, "cpu"), prepared, "test")
    row = scores(prepared.boxes_of("test"), finds, prepared.info.stages, trained.card.threshold).iloc[0]
    tiles = prepared.tiles_of("train").drop_duplicates("tile_id")
    return {
        "model": name,
        "verdicts trained on": (tiles["origin"] == "verdict").sum(),
        "steps": trained.card.training["steps"],
        "test tiles": len(prepared.tiles_of("test")),
        "test trees": int(row["trees"]),
    } | {score: round(100 * row[score], 1) for score in ("map50", "precision", "recall", "f1")}


def review(work: Path, truth: dict[str, np.ndarray]) -> None:
    """Judge every find, the weak ones and those on held-out ground too, and keep the verdicts."""
    settings = PARAMETERS.survey, PARAMETERS.imagery, PARAMETERS.preparation.quality
    survey([work / "region"], work / "before", work / "survey", *settings)
    finds = read_register(work / "survey").trees
    on_a_crown = np.zeros(len(finds), bool)
    for source, rows in finds.groupby("source").indices.items():
        overlaps = iou(truth[Path(source).name][:, None], finds[BOX_COLUMNS].to_numpy()[rows])
        on_a_crown[rows[overlaps.argmax(axis=1)[overlaps.max(axis=1) >= CONFIRM_IOU]]] = True
    with editing(work / "survey") as store:
        marks.mark(store, finds.assign(status=np.where(on_a_crown, "confirmed", "rejected")))
    keep_verdicts(work / "survey", work / "region", work / "labelling", PARAMETERS.imagery)
    click.echo(f"Review confirmed {sum(on_a_crown)} of {len(finds)} finds.")


@click.command(help=__doc__)
@click.option("--stand", type=click.Path(exists=True, path_type=Path), default=STAND)
@click.option(
    "--labelled-blocks", default=2, show_default=True, help="Training blocks that keep their labels."
)
@click.option("--minutes", default=1.5, show_default=True, help="For each training.")
@click.option("--steps", type=int, help="For each training, in place of --minutes.")
@click.option("--seed", default=0, show_default=True)
def main(stand: Path, labelled_blocks: int, minutes: float, steps: int | None, seed: int) -> None:
    training = VALUES["training"] | {"minutes": None if steps else minutes, "steps": steps, "seed": seed}
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        truth = write_region(stand, work / "region", labelled_blocks)
        before = train_and_score(work, "before", training)
        review(work, truth)
        after = train_and_score(work, "after", training)
    click.echo(pd.DataFrame([before, after]).to_string(index=False))


if __name__ == "__main__":
    main()
