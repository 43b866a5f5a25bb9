import math

import cv2
import numpy as np
import pytest
import rasterio
from affine import Affine

from pwd_pipeline.app.drawing import Addition
from pwd_pipeline.basemap.tiles import BACKGROUND, PREVIEWS, TILE_PX
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.register.view import read_register
from tests.loop import request_from
from tests.register.surveys import EAST, GSD_M, NORTH, lonlat, make_survey

RED, GREEN = (200, 60, 30), (40, 110, 50)


def colour_at(session, xy_m, zoom):
    x, y = (math.floor(along / session.scene.tiles.unit_m * 2**zoom) for along in (xy_m[0], -xy_m[1]))
    return tuple(
        session.scene.tiles.render(zoom, x // TILE_PX, y // TILE_PX)[y % TILE_PX, x % TILE_PX].tolist()
    )


def seen(session, place, zoom):
    return colour_at(session, session.scene.register.ground.from_lonlat(lonlat(place))[0], zoom)


def test_crowns_lie_under_their_marks_and_masked_ground_is_blank_at_every_zoom(survey, open_session):
    session = open_session(survey)
    for zoom in range(1, -7, -1):
        assert seen(session, (60, 150), zoom) == GREEN
        assert seen(session, (180, 100), zoom) == BACKGROUND
    for zoom in range(1, -4, -1):
        assert seen(session, (60, 60), zoom) == RED
    assert [seen(session, (x, 60), 0) for x in (57.8, 58.2, 61.8, 62.2)] == [GREEN, RED, RED, GREEN]


def test_a_turned_sixteen_bit_mosaic_has_the_readers_colours(tmp_path, save_mosaic, forest, open_session):
    turned = Affine.translation(EAST, NORTH) @ Affine.rotation(30) @ Affine.scale(GSD_M, -GSD_M)
    save_mosaic(forest[:3].astype(np.uint16) * 12, transform=turned, tiled=True)
    session = open_session(make_survey(tmp_path / "s", []))
    with open_raster(tmp_path / "flight.tif") as raster:
        crown = tuple(raster.at(None).read(600, 1400, 1, 1).rgb[0, 0].tolist())
    assert crown[0] > 150
    for zoom in (0, -3):
        assert seen(session, np.subtract(turned @ (600, 1400), (EAST, NORTH)), zoom) == crown


def test_a_stopped_preview_goes_on_and_a_changed_mosaic_gets_a_new_one(survey, open_session):
    mosaic = survey.parent / "flight.tif"
    untouched = mosaic.read_bytes()
    open_session(survey)
    (preview,) = (survey / PREVIEWS).iterdir()
    whole = preview.read_bytes()
    preview.write_bytes(whole[:100_001])
    open_session(survey)
    assert preview.read_bytes() == whole
    assert mosaic.read_bytes() == untouched

    with rasterio.open(mosaic, "r+") as dataset:
        dataset.write(np.full((2000, 2000), 90, np.uint8), 3)
        dataset.build_overviews([2, 4, 8])
    assert seen(open_session(survey), (60, 150), -4) == (40, 110, 90)
    assert not preview.exists()


def test_a_moved_mosaic_is_named_and_can_be_pointed_to(survey, open_session, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "flight.tif").rename(tmp_path / "elsewhere" / "flight.tif")
    session = open_session(survey)
    assert "--imagery" in session.scene.warnings[0]
    assert len(session.describe()["trees"]["id"]) == 4
    assert seen(open_session(survey, tmp_path / "elsewhere"), (60, 60), 0) == RED


@pytest.mark.parametrize("position", ["none", "camera"])
def test_photos_lie_side_by_side_with_their_own_trees(tmp_path, open_session, position):
    for name, colour in {"a.png": RED, "b.png": GREEN}.items():
        cv2.imwrite(str(tmp_path / name), np.full((400, 400, 3), colour[::-1], np.uint8))
    folder = make_survey(
        tmp_path / "s", [(10, 10)] * 2, source=["a.png", "b.png"], position=position, side_m=40
    )
    session = open_session(folder)
    trees = session.describe()["trees"]
    assert [colour_at(session, xy, 0) for xy in zip(trees["x"], trees["y"], strict=True)] == [RED, GREEN]
    asked = Addition(x=trees["x"][1] + 20, y=trees["y"][1], stage="dead", **request_from(session.describe()))
    session.change(asked, asked.store)
    added = read_register(folder).trees.iloc[-1]
    assert added[["source", "xmin_px", "ymax_px"]].tolist() == [
        "b.png",
        pytest.approx(280),
        pytest.approx(320),
    ]
