"""Makes `format_1.tar.xz`: a small synthetic workspace, as the release at commit 4bbc7c7 writes it.

Run it with that commit's `src` on the path, and an empty folder as its argument. `expected/` in the archive
holds what that release read back, for the tests to compare with.
"""

import os
import subprocess
import sys
import tarfile
from pathlib import Path

import cv2
import geopandas as gpd
import numpy as np
import rasterio
from affine import Affine

from pwd_pipeline.card import find_version
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.preparation import demo
from pwd_pipeline.register.trees import added_tree, read_register
from pwd_pipeline.register.verdicts import record_verdicts, withdraw_last

SMALL = """\
region: plot
preparation: {jpeg_quality: 40}
training: {steps: 200}
detectors: {scout: {pretrained: false, strides: [4, 8], width: 16}}
labelling: {tiles: 2, tile_px: 160}
studies: {own: {detector: scout, variants: {plain: {}}}}
"""
RAW, MODEL = Path("data/01_raw/plot"), "data/06_models/plot/scout"
ADDED = np.array([(450, 450), (200, 700), (700, 250)])


def run(module, words):
    subprocess.run([sys.executable, "-m", module, *words.split()], check=True)


def save(path, bands, profile):
    path.parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open(path, "w", **profile | {"jpeg_quality": 40}) as mosaic:
        mosaic.write(bands)


def make_flights():
    """The second flight lies 3 m east of the first, and has lost its northern trees."""
    demo.generate(RAW, size_px=896)
    (RAW / "checked.gpkg").unlink()
    with rasterio.open(RAW / "forest.tif") as mosaic:
        bands, profile = mosaic.read(), mosaic.profile
    save(RAW / "forest.tif", bands, profile)
    bands[0, :300] = bands[2, :300]
    moved = {"transform": Affine.translation(3, 0) @ profile["transform"]}
    save(Path("flights/later/forest.tif"), bands, profile | moved)
    Path("flights/photos").mkdir()
    cv2.imwrite("flights/photos/a.jpg", bands[::-1, 300:700, 300:700].transpose(1, 2, 0), [1, 40])


def judge(folder, statuses):
    trees = read_register(Path(folder)).trees
    for row, status in enumerate(statuses):
        record_verdicts(Path(folder), trees.iloc[[row]].assign(status=status))


def review():
    first = Path("surveys/first")
    judge(first, ["confirmed", "rejected", "felled", "confirmed", "confirmed", "felled", "rejected"])
    withdraw_last(first)
    with rasterio.open(RAW / "forest.tif") as mosaic:
        places = gpd.points_from_xy(*(mosaic.transform @ tuple(ADDED.T)), crs=mosaic.crs).to_crs(4326)
    for xy, place in zip(ADDED, places, strict=True):
        record_verdicts(
            first, added_tree("forest.tif", [*(xy - 20), *(xy + 20)], "dead", (place.x, place.y), 4)
        )
    judge("surveys/photos", ["confirmed", "rejected"])


def label_a_tile():
    tile = min(Path("data/labelling/plot/batch_001").glob("*.jpg"))
    box = "<xmin>20</xmin><ymin>30</ymin><xmax>60</xmax><ymax>70</ymax>"
    text = f"<annotation><object><name>late</name><bndbox>{box}</bndbox></object></annotation>"
    tile.with_suffix(".xml").write_text(text)


def write_expected():
    expected = Path("expected")
    expected.mkdir()
    for folder in ("surveys/first", "surveys/later", "surveys/photos", "changes/survey"):
        read_register(Path(folder)).trees.to_csv(expected / f"{folder.replace('/', '_')}.csv", index=False)
    photo = cv2.imread("flights/photos/a.jpg", cv2.IMREAD_COLOR_RGB)
    (finds,) = TorchPredictor.load(find_version(Path(MODEL)))([photo], 0.05)
    np.savetxt(expected / "finds.txt", np.column_stack([finds.xyxy, finds.score, finds.stage]))


def main(folder, archive):
    run("pwd_pipeline", f"init {folder}")
    os.chdir(folder)
    Path("conf/local/parameters.yml").write_text(SMALL)
    make_flights()
    run("kedro", "run --pipeline=train_scout")
    run("kedro", "run --pipeline=study --params study=own,training.steps=20")
    for name, imagery in {"first": RAW, "later": "flights/later", "photos": "flights/photos"}.items():
        run("pwd_pipeline", f"survey {imagery} --model {MODEL} --out surveys/{name}")
    review()
    run("pwd_pipeline", "compare surveys/first surveys/later --out changes")
    judge("changes/survey", ["felled"])
    run("pwd_pipeline", "export surveys/first --to crews.kml")
    run("kedro", "run --pipeline=field --params field.survey=surveys/first")
    run("pwd_pipeline", "learn surveys/first --region plot")
    run("kedro", "run --pipeline=label")
    label_a_tile()
    run("kedro", "run --pipeline=prepare_scout")
    write_expected()
    pictures = (".png",)  # they are large, and nothing reads them
    with tarfile.open(archive, "w:xz", preset=9) as packed:
        packed.add(".", filter=lambda entry: None if entry.name.endswith(pictures) else entry)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(__file__).resolve().with_name("format_1.tar.xz"))
