import shutil

import numpy as np
import pytest

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.errors import UserError
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.starter import paint
from pwd_pipeline.starter.scenes import SCENES
from pwd_pipeline.starter.settings import StarterSettings
from pwd_pipeline.starter.sources import read_photos
from pwd_pipeline.starter.tile import Tile
from pwd_pipeline.starter.training_set import make_training_set


@pytest.fixture(scope="module")
def tiles(settings, tmp_path_factory):
    return Prepared.load(make_training_set(settings, tmp_path_factory.mktemp("tiles")).folder)


def test_the_set_is_a_prepared_folder_with_both_stages_and_boxes_inside_their_tiles(tiles):
    assert tiles.tiles["split"].value_counts().to_dict() == {"train": 16, "val": 6}
    assert set(tiles.boxes["stage"]) == set(tiles.info.stages) == {"discoloured", "dead"}
    assert tiles.boxes[XYXY].stack().between(0, 256).all()
    assert {tiles.pixels(file).shape for file in tiles.tiles["file"]} == {(256, 256, 3)}


def test_unseen_photos_do_not_change_the_set_but_the_seed_does(settings, tiles, tmp_path):
    data = shutil.copytree(settings.data, tmp_path / "data")
    for file in data.rglob("c.*"):
        if file.stem == "c":
            file.unlink()
    without = make_training_set(settings.model_copy(update={"data": data}), tmp_path / "without")
    reseeded = make_training_set(settings.model_copy(update={"seed": 1}), tmp_path / "reseeded")
    assert without.info.fingerprint == tiles.info.fingerprint != reseeded.info.fingerprint


@pytest.mark.parametrize("kind", SCENES)
def test_labels_lie_on_crowns_that_are_less_green_than_their_forest(settings, kind):
    photos, changes = read_photos(settings)["train"], []
    for seed in range(20):
        tile = Tile(np.random.default_rng(seed), photos, 256)
        SCENES[kind](tile)
        x, y = centres(tile.crowns[:, :4]).astype(int).T
        inside = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < 256)
        changes += list(tile.green @ paint.GREENNESS - paint.greenness(tile.rgb)[y[inside], x[inside]])
    assert len(changes) > 10
    assert np.mean(np.array(changes) > 0.1) > 0.85


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"folder": "nowhere"}, "nowhere is not a folder"),
        ({"stages": {}}, "has the class dead-tree"),
        ({"val": []}, "shows sick_trees in the val split"),
    ],
)
def test_a_wrong_source_is_named(starter_parameters, change, message):
    sources = starter_parameters["sources"]
    sources = sources | {"huoditang": sources["huoditang"] | change}
    with pytest.raises(UserError, match=message):
        read_photos(StarterSettings(**starter_parameters | {"sources": sources}))


def test_the_folder_of_sources_must_be_named(settings):
    with pytest.raises(UserError, match=r"starter\.data=FOLDER"):
        read_photos(settings.model_copy(update={"data": None}))
