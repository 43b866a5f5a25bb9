"""Folders as mapping programs and contractors leave them. Each gives the trees and hectares of its mosaic."""

import json

import cv2
import geopandas as gpd
import numpy as np
import pytest
import rasterio.shutil
import shapely
from affine import Affine

from benchmarks.simulated_flight import save_photo
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.register.view import read_register
from tests.discs import UTM, Scenes
from tests.loop import CRS, TREES, exported, forest, ids_at, label, on_map, run

RGB = forest()
HECTARES = 1.1 * 0.86


def points(xy_px, **columns):
    return gpd.GeoDataFrame(columns, geometry=shapely.points(on_map(xy_px)), crs=CRS)


def odm(folder):
    Scenes.save(folder / "odm_dem/dsm.tif", RGB[..., 1:2].astype("float32"))
    Scenes.photo(folder / "odm_texturing/odm_textured_model_geo_material0000_map_Kd.png", RGB)
    Scenes.photo(folder / "orthophoto_tiles/20/853000/446000.png", RGB[:256, :256])
    (folder / "odm_georeferencing").mkdir()
    (folder / "odm_georeferencing/odm_georeferenced_model.laz").write_bytes(b"LASF")
    (folder / "odm_report").mkdir()
    points([(5, 5), (99, 5)], filename=["DJI_1.JPG", "DJI_2.JPG"]).to_file(
        folder / "odm_report/shots.geojson"
    )


def pix4d(folder):
    for x in (0, 550):
        Scenes.save(
            folder / f"3_dsm_ortho/2_mosaic/tiles/p_{x}.tif",
            RGB[:, x : x + 550],
            UTM @ Affine.translation(x, 0),
        )
    Scenes.save(folder / "3_dsm_ortho/1_dsm/p_dsm.tif", RGB[..., :1].astype("float32"))
    Scenes.photo(folder / "1_initial/report/html/orthomosaic_preview.png", RGB[::4, ::4])


def terra(folder):
    Scenes.save(folder / "map/gsddsm.tif", RGB[::10, ::10, :1].astype("float32"), UTM @ Affine.scale(10))
    Scenes.photo(folder / "map/19/426500/223000.png", RGB[:256, :256])
    Scenes.save(folder / "map/index_map/NDVI.tif", RGB[..., :1] / np.float32(255))


def smaller_copy(folder):
    small = cv2.resize(RGB, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    Scenes.save(folder / "for the mayor.tif", small, UTM @ Affine.scale(2))


def coloured_index(folder):
    green = RGB[..., 1].astype(int) - RGB[..., 0]
    ramp = cv2.applyColorMap((green * 2).clip(0, 255).astype(np.uint8) // 32 * 32, cv2.COLORMAP_JET)
    Scenes.save(folder / "ortho-VARI.tif", ramp)


def own_photos(folder):
    (folder / "100MEDIA").mkdir()
    lonlat = points([(500, 400)]).to_crs(4326).get_coordinates().to_numpy()[0]
    save_photo(folder / "100MEDIA/DJI_0001.JPG", RGB, lonlat, 100, 0, 0.7)


def control_and_papers(folder):
    points([(5, 5), (99, 5)], name=["GCP1", "GCP2"]).to_file(folder / "points.shp")
    (folder / "README.txt").write_text("Flown in May.\nEach label is a crown on a 1100 x 860 mosaic.\n")
    (folder / "report.pdf").write_bytes(b"%PDF")


def surveyed(folder, model, status=0):
    out = folder.parent / "out"
    return run("survey", folder, "--model", model, "--out", out, status=status), out


def assert_whole(out, within_px=3):
    trees, record = exported(out), read_register(out).record
    assert len(set(ids_at(trees, TREES, within_px))) == len(trees)
    assert sum(each.searched_ha for each in record.inputs) == pytest.approx(HECTARES, rel=0.02)


@pytest.mark.parametrize(
    "add", [odm, pix4d, terra, smaller_copy, coloured_index, own_photos, control_and_papers]
)
def test_what_lies_beside_a_mosaic_changes_nothing(tmp_path, model, add):
    Scenes.save(tmp_path / "flight/ortho.tif", RGB)
    label(tmp_path / "flight/trees.gpkg", TREES[:5])
    add(tmp_path / "flight")
    _, out = surveyed(tmp_path / "flight", model)
    assert_whole(out)
    assert [each.source for each in read_register(out).record.inputs] == ["ortho.tif"]
    region = read_region(tmp_path / "flight", LabelSettings.default())
    assert (list(region.images["source"]), len(region.boxes)) == (["ortho.tif"], 5)
    assert "0 errors" in run("check", tmp_path / "flight")


@pytest.mark.parametrize("overlap_px", [0, 30])
def test_sheets_give_the_mosaics_trees_and_each_is_scored_once(tmp_path, model, overlap_px):
    for x, y in np.mgrid[0:1100:170, 0:860:170].reshape(2, -1).T:  # some edges cut crowns in half
        part = RGB[y : y + 170 + overlap_px, x : x + 170 + overlap_px]
        Scenes.save(tmp_path / f"flight/s_{x}_{y}.tif", part, UTM @ Affine.translation(x, y))
    _, out = surveyed(tmp_path / "flight", model)
    assert_whole(out)
    label(tmp_path / "flight/trees.gpkg", TREES)
    figures = dict(line.rsplit(None, 1) for line in run("score", out, tmp_path / "flight").splitlines())
    assert figures["Labelled trees"] == figures["Hits"] == str(len(TREES))


def test_flights_that_are_3_m_apart_are_aligned(tmp_path, model):
    Scenes.save(tmp_path / "flight/west.tif", RGB[:, :800])
    Scenes.save(tmp_path / "flight/east.tif", forest(light=0.8)[:, 330:], UTM @ Affine.translation(354, 18))
    said, out = surveyed(tmp_path / "flight", model)
    assert "moved by up to 1." in said
    assert_whole(out, within_px=20)


def test_imagery_that_cannot_be_read_is_named_unless_a_mosaic_shows_its_ground(tmp_path, model):
    west = Scenes.save(tmp_path / "flight/west.tif", RGB[:, :550])
    rasterio.shutil.copy(west, tmp_path / "flight/for_phones.mbtiles", driver="MBTiles")
    surveyed(tmp_path / "flight", model)
    east = Scenes.save(tmp_path / "east.tif", RGB[:, 550:], UTM @ Affine.translation(550, 0))
    rasterio.shutil.copy(east, tmp_path / "flight/east.gpkg", driver="GPKG")
    said, out = surveyed(tmp_path / "flight", model, status=1)
    assert "east.gpkg was not searched" in said
    assert not json.loads((out / "survey.json").read_text())["complete"]


def test_a_mavic_3m_card_is_searched_by_its_colour_photos(tmp_path, model):
    for number in (1, 2):
        Scenes.photo(tmp_path / f"card/DJI_20260914103000_000{number}_D.JPG", forest(seed=number))
        for band in ("G", "R", "RE", "NIR"):
            path = tmp_path / f"card/DJI_20260914103000_000{number}_MS_{band}.TIF"
            Scenes.photo(path, RGB[..., :1].astype(np.uint16) * 200)
    _, out = surveyed(tmp_path / "card", model)
    assert "single bands beside the colour photos" in run("check", tmp_path / "card", status=1)
    assert len(read_register(out).record.inputs) == 2


@pytest.mark.parametrize("fill", [254, 255, 0])
def test_a_collar_is_not_searched_ground(tmp_path, model, fill):
    Scenes.save(
        tmp_path / "flight/a.tif",
        np.pad(RGB, [(200, 0), (0, 300), (0, 0)], constant_values=fill),
        UTM @ Affine.translation(0, -200),
    )
    assert_whole(surveyed(tmp_path / "flight", model)[1])
