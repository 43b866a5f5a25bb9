import json

import cv2
import numpy as np
import pytest
import shapely
from click.testing import CliRunner

from pwd_pipeline.boxes import XYXY, Finds
from pwd_pipeline.commands import main
from pwd_pipeline.errors import UserError
from pwd_pipeline.labelling import to_label
from pwd_pipeline.labelling.gather import gather_labels
from tests.preparation.regions import canopy, painted, parameters, prepared_from, scattered, write_mosaic

SETTINGS = parameters()
BOXES = scattered(1400, 1600, 120)


def red_boxes(rgb):
    """What a person would draw."""
    _, _, stats, _ = cv2.connectedComponentsWithStats((rgb[..., 0] > 140).astype(np.uint8))
    return np.hstack([stats[1:, :2], stats[1:, :2] + stats[1:, 2:4]])


def save_like_labelimg(image, suffix=".xml", stage="late"):
    rgb = cv2.imdecode(np.fromfile(image, np.uint8), cv2.IMREAD_COLOR_RGB)
    height, width = rgb.shape[:2]
    if suffix == ".txt":
        boxes = red_boxes(rgb) / [width, height, width, height]
        text = "".join(f"0 {(a + c) / 2} {(b + d) / 2} {c - a} {d - b}\n" for a, b, c, d in boxes)
    else:
        corners = [
            "".join(f"<{tag}>{value}</{tag}>" for tag, value in zip(XYXY, box, strict=True))
            for box in red_boxes(rgb)
        ]
        objects = "".join(f"<object><name>{stage}</name><bndbox>{each}</bndbox></object>" for each in corners)
        size = f"<size><width>{width}</width><height>{height}</height></size>"
        text = f'<annotation verified="yes"><filename>{image.name}</filename>{size}{objects}</annotation>'
    image.with_suffix(suffix).write_text(text, encoding="utf-8")


def gathered(folder):
    return gather_labels(folder / "raw", folder / "labelling", SETTINGS.imagery, SETTINGS.labels)


def write_batch(folder, **changes):
    settings = SETTINGS.labelling.model_copy(update={"tile_px": 300, "tiles": 4} | changes)
    return to_label.write_batch(
        gathered(folder), folder / "labelling", settings, SETTINGS.preparation, SETTINGS.imagery
    )


def stock(folder):
    region = gathered(folder)
    return region.boxes, shapely.union_all(region.checked["polygon"])


@pytest.fixture
def folder(tmp_path):
    write_mosaic(tmp_path / "raw/지단 1.tif", painted(canopy(1400, 1600), BOXES))
    return tmp_path


@pytest.fixture
def model(monkeypatch):
    """Suggests one wrong box in every tile."""

    class Guesser:
        card = type("Card", (), {"gsd_m": 0.1, "stages": ["dead"], "threshold": 0.5})

        def __call__(self, images, min_score):
            return [Finds(np.float32([[10.2, 10.2, 50.7, 50.7]]), np.ones(1), np.zeros(1, int))]

    monkeypatch.setattr(to_label, "find_version", lambda path: path)
    monkeypatch.setattr(to_label, "load_predictor", lambda path: Guesser())
    return "model"


@pytest.mark.parametrize(("suffix", "gsd_m"), [(".xml", 0.1), (".txt", 0.1), (".xml", 0.05)])
def test_saved_files_come_back_in_the_right_place(folder, suffix, gsd_m):
    write_mosaic(folder / "raw/지단 1.tif", painted(canopy(1400, 1600), BOXES), gsd_m)
    batch = write_batch(folder)
    assert (batch / "classes.txt").read_text().split() == ["early", "middle", "late", "dead"]
    tiles = sorted(batch.glob("*.jpg"))
    assert len(tiles) == 4
    for tile in tiles[:3]:
        save_like_labelimg(tile, suffix, "early")
    crowns, checked = stock(folder)
    whole = [box for box in BOXES if checked.contains(shapely.box(*box))]
    assert len(whole) > 5
    assert max(abs(crowns[XYXY].to_numpy() - box).max(axis=1).min() for box in whole) <= 2
    assert set(crowns.stage) == {"early"}
    saved = json.loads((batch / "batch.json").read_text(encoding="utf-8"))["tiles"][:3]
    assert checked.equals(shapely.union_all([shapely.box(*(tile[side] for side in XYXY)) for tile in saved]))


def test_suggestions_are_not_truth_until_a_person_saves_them(folder, model):
    batch = write_batch(folder, model=model)
    first, second, third, _ = sorted(batch.glob("*.xml"))
    assert "<xmax>51</xmax>" in first.read_text(encoding="utf-8")
    third.write_bytes(third.read_bytes().replace(b"\n", b"\r\n"))
    crowns, checked = stock(folder)
    assert (len(crowns), checked.area) == (0, 0)

    first.write_bytes(first.read_bytes().replace(b"<annotation>", b'<annotation verified="yes">'))
    assert stock(folder)[0].stage.tolist() == ["dead"]
    save_like_labelimg(second.with_suffix(".jpg"), ".txt")
    assert (np.diff(stock(folder)[0][XYXY].to_numpy()[:, ::2]) > 30).sum() == 1


def test_a_region_with_no_labels_trains_on_the_saved_tiles_alone(folder):
    batch = write_batch(folder, tiles=14)
    for tile in batch.glob("*.jpg"):
        save_like_labelimg(tile)
    prepared = prepared_from(folder / "raw", folder / "out", labelling=folder / "labelling")
    assert set(prepared.tiles["split"]) == {"train", "val", "test"}
    for tile in prepared.tiles.query("split != 'train'").itertuples():
        assert len(red_boxes(prepared.pixels(tile.file))) == (prepared.boxes["tile_id"] == tile.tile_id).sum()


def test_a_crown_boxed_in_two_tiles_is_one_tree(folder):
    for tiles in (15, 100):
        for tile in write_batch(folder, tiles=tiles).glob("*.jpg"):
            save_like_labelimg(tile)
    crowns, _ = stock(folder)
    assert len(crowns) == len(BOXES)
    assert max(abs(crowns[XYXY].to_numpy() - box).max(axis=1).min() for box in BOXES) <= 2


def test_tiles_saved_with_no_box_are_checked_ground(folder):
    for tile in write_batch(folder).glob("*.jpg"):
        tile.with_suffix(".txt").touch()
    crowns, checked = stock(folder)
    assert len(crowns) == 0
    assert checked.area > 4 * 200**2


def test_batches_never_repeat_ground_or_touch_earlier_files(folder):
    first = write_batch(folder, tiles=20)
    before = {path: path.read_bytes() for path in first.iterdir()}
    second = write_batch(folder, tiles=100)
    assert before == {path: path.read_bytes() for path in first.iterdir()}
    places = [path.stem.split("_", 1)[1] for batch in (first, second) for path in batch.glob("*.jpg")]
    assert len(set(places)) == len(places) > 20
    with pytest.raises(UserError, match="nothing new to label"):
        write_batch(folder)


def test_a_batch_has_each_kind_of_ground_and_no_cloud(tmp_path):
    rgb = canopy(1000, 1000)
    rgb[:250, :250] = rgb[:250, :250, [1, 0, 2]]
    rgb[:250, 750:] = rgb[:250, 750:, [0, 2, 1]]
    rgb[750:] = 250
    write_mosaic(tmp_path / "raw/plot.tif", painted(rgb, [(600, 350, 624, 374)]))
    tiles = [cv2.imread(str(path)) for path in write_batch(tmp_path, tiles=3).glob("*.jpg")]
    assert sorted(tile.mean(axis=(0, 1)).argmax() for tile in tiles) == [0, 1, 2]
    assert any((tile[..., 2] > 200).any() for tile in tiles)


def test_faults_name_the_file(folder):
    batch = write_batch(folder)
    label = min(batch.glob("*.jpg")).with_suffix(".xml")
    label.write_text("<annotation><object>")
    with pytest.raises(UserError, match=f"batch_001.{label.name}"):
        stock(folder)
    save_like_labelimg(label.with_suffix(".jpg"))
    write_mosaic(folder / "raw/지단 1.tif", canopy(300, 300))
    with pytest.raises(UserError, match=r"batch_001 are of imagery that .*raw does not have"):
        stock(folder)


def test_the_command(folder, monkeypatch):
    monkeypatch.chdir(folder)
    arguments = ["label", "--region", "plot", "--source", "raw", "--tiles", "2"]
    assert "pwd-pipeline init" in CliRunner().invoke(main, arguments).output
    (folder / "conf").mkdir()
    assert CliRunner().invoke(main, arguments).exit_code == 0
    assert len(list(folder.glob("data/labelling/plot/batch_001/*.jpg"))) == 2
