import numpy as np
import pytest
import rasterio
from rasterio.transform import from_origin

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.study.design import Index
from pwd_pipeline.study.vegetation import crown_mean, open_index

WEST, EAST = np.array([10.0, 10, 40, 40]), np.array([70.0, 60, 100, 100])


def write(path, values, gsd_m=0.1, shape=(100, 100), dtype="uint8", names=None):
    grid = {"crs": 32649, "transform": from_origin(500_000, 3_000_000, gsd_m, gsd_m), "dtype": dtype}
    with rasterio.open(
        path, "w", "GTiff", shape[1], shape[0], len(values), **grid, photometric="MINISBLACK"
    ) as file:
        file.write(np.stack([np.broadcast_to(value, shape) for value in values]).astype(dtype))
        if names:
            file.descriptions = names
    return str(path)


def means(path, **index):
    with open_index(path, Index(**index), ImagerySettings.default()) as raster:
        return raster.name, [crown_mean(raster, box) for box in (WEST, EAST)]


@pytest.fixture
def rgb(tmp_path):
    write(tmp_path / "rgb.tif", [50, 100, 50])
    return tmp_path / "rgb.tif"


def test_ndvi_from_the_same_file_leaves_out_the_corners_of_the_box(tmp_path):
    nir = np.full((100, 100), 150)
    nir[10:13, 10:13] = 255
    write(tmp_path / "a.tif", [50, 100, 50, nir], names=["red", "green", "blue", "nir"])
    assert means(tmp_path / "a.tif") == ("NDVI", pytest.approx([0.5, 0.5]))


def test_ndvi_from_a_coarser_file_that_covers_one_tree(rgb, tmp_path):
    nir = write(tmp_path / "nir.tif", [200], gsd_m=0.5, shape=(10, 10))
    assert means(rgb, nir_file=nir) == ("NDVI", pytest.approx([0.6, np.nan], nan_ok=True))


def test_bands_of_two_sensors_are_refused_until_the_red_is_given(rgb, tmp_path):
    nir, red = (write(tmp_path / f"{value}.tif", [value], dtype="uint16") for value in (9000, 1000))
    with pytest.raises(UserError, match="red_file"):
        means(rgb, nir_file=nir)
    assert means(rgb, nir_file=nir, red_file=red) == ("NDVI", pytest.approx([0.8, 0.8]))


def test_colour_alone_gives_greenness_under_its_own_name(rgb):
    assert means(rgb) == ("Excess green", pytest.approx([0.5, 0.5]))


def test_a_band_that_was_asked_for_must_be_there(rgb):
    with pytest.raises(UserError, match="no band 4"):
        means(rgb, nir_band=4)
