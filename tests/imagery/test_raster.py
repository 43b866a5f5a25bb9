import shutil

import cv2
import numpy as np
import pyproj
import pytest
import rasterio
import rasterio.shutil
import rasterio.warp
from affine import Affine
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.find import SUFFIXES, list_files
from pwd_pipeline.imagery.georeference import Georeference
from pwd_pipeline.imagery.inventory import find_rasters
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster, refuse_too_coarse
from tests.imagery.scenes import ORIGIN, UTM, forest, red_box, with_crown, write_photo, write_raster

CROWN = [100, 60, 140, 100]
SCENE = with_crown(forest(), CROWN)
FLOWN = np.tile(np.arange(320) >= 50, (240, 1))
TILED = {"tiled": True, "blockxsize": 64, "blockysize": 64}
YCBCR = {"compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 95}


def read(path, gsd_m=None, **changes):
    with open_raster(path, ImagerySettings.default(**changes)) as raster:
        view = raster.at(gsd_m)
        return view.read(0, 0, view.width, view.height)


def difference(a, b):
    return np.abs(a.astype(int) - b)


@pytest.mark.parametrize(
    ("options", "striped"),
    [
        ({}, True),
        ({"compress": "lzw"}, True),
        ({"compress": "deflate", "interleave": "band", **TILED}, False),
        ({"compress": "zstd", "bigtiff": "yes", **TILED}, False),
        ({"compress": "deflate", "blockysize": 240}, False),
        ({"driver": "COG", "blocksize": 128}, False),
    ],
)
def test_every_lossless_layout_gives_the_same_pixels_alone_and_through_a_vrt(tmp_path, options, striped):
    path = write_raster(tmp_path / "松材 线虫" / "지단.TIF", SCENE, **options)
    rasterio.shutil.copy(path, tmp_path / "all.vrt", driver="VRT")
    for each in (path, tmp_path / "all.vrt"):
        pixels = read(each, 0.1)
        assert np.array_equal(pixels.rgb, SCENE)
        assert pixels.valid is None
        assert pixels.rgb.flags.c_contiguous
    with open_raster(path) as raster:
        assert raster.at(0.1).striped == striped


@pytest.mark.parametrize(
    "options",
    [
        YCBCR | TILED,
        YCBCR | {"blockysize": 32},
        YCBCR | {"blockysize": 240},
        {"compress": "jpeg"},
        {"compress": "jpeg", "interleave": "band"},
    ],
)
def test_jpeg_in_tiff_agrees_with_gdal_in_any_window(tmp_path, options):
    path = write_raster(tmp_path / "a.tif", SCENE, **options)
    with rasterio.open(path) as dataset, open_raster(path) as raster:
        expected = dataset.read().transpose(1, 2, 0)
        for x, y, w, h in [(0, 0, 320, 240), (64, 64, 64, 64), (70, 33, 250, 207)]:
            assert difference(raster.at(None).read(x, y, w, h).rgb, expected[y : y + h, x : x + w]).mean() < 2


def test_a_crown_is_the_same_through_a_mosaic_and_a_photo(tmp_path):
    assert np.array_equal(read(write_photo(tmp_path / "a.png", SCENE)).rgb, SCENE)
    photo = read(write_photo(tmp_path / "a.jpg", SCENE)).rgb
    assert np.array_equal(photo, np.array(Image.open(tmp_path / "a.jpg")))
    assert np.array_equal(read(write_raster(tmp_path / "a.tif", photo), 0.1).rgb, photo)


def masked_scene(path, kind):
    hidden = np.where(FLOWN[..., None], SCENE, np.uint8([255, 0, 0]))
    mask = FLOWN * np.uint8(255)
    match kind:
        case "alpha":
            return write_raster(path, np.dstack([hidden, mask]))
        case "untagged 16-bit alpha":
            return write_raster(path, np.dstack([hidden, mask]) * np.uint16(257))
        case "internal" | "msk":
            with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=kind == "internal"):
                return write_raster(path, hidden, mask=mask)
        case "nan":
            return write_raster(path, np.where(FLOWN[..., None], SCENE / 255, np.nan).astype(np.float32))
    fill, tagged = kind
    return write_raster(
        path, np.where(FLOWN[..., None], SCENE, np.uint8(fill)), nodata=fill if tagged else None
    )


@pytest.mark.parametrize(
    "kind", ["alpha", "untagged 16-bit alpha", "internal", "msk", "nan", (0, 1), (255, 1), (0, 0), (255, 0)]
)
def test_every_kind_of_mask_hides_the_same_ground(tmp_path, kind):
    path = masked_scene(tmp_path / "a.tif", kind)
    pixels = read(path)
    assert np.array_equal(pixels.valid, FLOWN)
    assert np.array_equal(pixels.rgb, SCENE * FLOWN[..., None])
    assert np.array_equal(read(path, 0.2).valid, FLOWN[::2, ::2])
    with open_raster(path) as raster:
        assert raster.at(None).read(60, 0, 50, 50).valid is None


@pytest.mark.parametrize("nodata", [0, 255])
def test_one_dark_or_saturated_band_masks_nothing(tmp_path, nodata):
    scene = SCENE.copy()
    scene[..., 2] = nodata
    assert read(write_raster(tmp_path / "a.tif", scene, nodata=nodata)).valid is None


def test_near_infrared_tagged_as_alpha_is_a_band_and_no_mask(tmp_path):
    nir = SCENE[..., 1] * FLOWN
    path = write_raster(tmp_path / "a.tif", np.dstack([SCENE, nir]), tags=["red", "green", "blue", "alpha"])
    assert read(path).valid is None
    assert np.array_equal(read(path, bands=["nir", "red", "green"]).rgb[..., 0], nir)
    with open_raster(path) as raster:
        band = raster.read_band("nir", 310, 0, 20, 5)
    assert np.array_equal(band[:, :10], nir[:5, 310:])
    assert np.isnan(band[:, 10:]).all()


def test_true_alpha_is_not_offered_as_near_infrared(tmp_path):
    with open_raster(masked_scene(tmp_path / "a.tif", "alpha")) as raster:
        assert np.isnan(raster.read_band("red", 40, 0, 20, 1)).tolist() == [[True] * 10 + [False] * 10]
        with pytest.raises(UserError, match="has no band nir"):
            raster.read_band("nir", 0, 0, 1, 1)


@pytest.mark.parametrize(
    ("values", "white"),
    [
        (SCENE * np.uint16(16), 4095),
        (SCENE * np.int16(4), 1023),
        (SCENE / np.float32(255), 1),
        (SCENE.astype(np.uint32), 255),
    ],
)
def test_deep_values_get_one_scaling_and_their_colours_back(tmp_path, values, white):
    path = write_raster(tmp_path / "a.tif", values)
    with open_raster(path) as raster:
        assert raster.colour.white == white
        assert difference(raster.at(None).read(200, 100, 30, 30).rgb, SCENE[100:130, 200:230]).max() <= 1
    assert difference(read(path, white=2 * white).rgb, SCENE // 2).max() <= 1


def test_dark_reflectance_under_bright_cloud_is_not_near_black(tmp_path):
    reflectance = SCENE / np.float32(2550)
    reflectance[:40] = 0.9
    reflectance[-1] = -0.01
    rgb = read(write_raster(tmp_path / "a.tif", reflectance)).rgb
    assert 80 < np.median(rgb[40:, :, 1]) < 130
    assert red_box(rgb) == CROWN
    assert (rgb[:40] == 255).all()
    assert (rgb[-1] == 0).all()


def test_a_narrow_flight_is_scaled_by_its_own_pixels(tmp_path):
    values = np.zeros((900, 900, 3), np.uint16)
    values[70:110, 70:110] = SCENE[60:100, 80:120] * np.uint16(16)
    with open_raster(write_raster(tmp_path / "a.tif", values, nodata=0)) as raster:
        assert raster.colour.white == 4095


def test_blue_first_follows_tags_or_names_or_the_parameter_and_is_never_guessed(tmp_path):
    bgrn = np.dstack([SCENE[..., ::-1], SCENE[..., 1]]) * np.uint16(4)
    tagged = write_raster(tmp_path / "a.tif", bgrn, tags=["blue", "green", "red", "undefined"])
    named = write_raster(tmp_path / "b.tif", bgrn, names=["Blue", "Green", "Red", "NIR"])
    bare = write_raster(tmp_path / "gaofen.tif", bgrn)
    for pixels in (read(tagged), read(named), read(bare, bands=[3, 2, 1]), read(bare, bands=["3", "2", "1"])):
        assert difference(pixels.rgb, SCENE).max() <= 1
    with pytest.raises(UserError, match=r"gaofen.tif does not say.*imagery.bands"):
        read(bare)
    with pytest.raises(UserError, match="has no band 5"):
        read(bare, bands=[5, 2, 1])


def test_a_palette_gives_its_colours_and_one_band_is_refused(tmp_path):
    Image.fromarray(SCENE).quantize(64).save(tmp_path / "a.png")
    assert np.array_equal(
        read(tmp_path / "a.png").rgb, np.array(Image.open(tmp_path / "a.png").convert("RGB"))
    )
    with pytest.raises(UserError, match=r"dsm.tif has 1 band"):
        read(write_raster(tmp_path / "dsm.tif", SCENE[..., :1]))


@pytest.mark.parametrize("gsd_m", [0.025, 0.03, 0.05, 0.07, 0.2])
def test_any_resolution_is_resampled_to_the_models(tmp_path, gsd_m):
    zoom = 0.1 / gsd_m
    values = cv2.resize(SCENE, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST_EXACT)
    path = write_raster(tmp_path / "a.tif", values, transform=ORIGIN @ Affine.scale(1 / zoom))
    with open_raster(path) as raster:
        view = raster.at(0.1)
        found = np.multiply(red_box(view.read(0, 0, view.width, view.height).rgb), view.scale_xy * 2) / zoom
    assert view.scale_xy == pytest.approx((zoom, zoom), rel=0.01)
    assert found == pytest.approx(CROWN, abs=1)


@pytest.mark.parametrize("pixel_m", [(0.1, 0.1), (0.033, 0.033), (0.077, 0.05), (0.17, 0.06), (0.35, 0.35)])
def test_windows_join_with_no_seam(tmp_path, pixel_m, monkeypatch):
    transform = Affine(pixel_m[0], 0, 500_000, 0, -pixel_m[1], 3_700_000)
    path = write_raster(tmp_path / "a.tif", SCENE, transform=transform, mask=FLOWN)
    whole = read(path, 0.1)
    monkeypatch.setattr("pwd_pipeline.imagery.view._CHUNK_PX", 500)
    random = np.random.default_rng(0)
    with open_raster(path) as raster:
        view = raster.at(0.1)
        rgb, valid = np.pad(whole.rgb, [(20, 80), (20, 80), (0, 0)]), np.pad(whole.valid, (20, 80))
        for x, y, w, h in random.integers([-20, -20, 1, 1], [view.width, view.height, 80, 80], (30, 4)):
            window, place = view.read(x, y, w, h), np.s_[y + 20 : y + 20 + h, x + 20 : x + 20 + w]
            assert difference(window.rgb, rgb[place]).max() <= 1
            assert (valid[place] == (True if window.valid is None else window.valid)).all()


@pytest.mark.parametrize(
    ("crs", "transform", "gsd_xy_m"),
    [
        (UTM, ORIGIN @ Affine.rotation(30), (0.1 / 0.9996,) * 2),
        ("EPSG:4326", Affine(1e-6, 0, 10, 0, -1e-6, 60), (0.0558, 0.1114)),
        ("EPSG:3857", Affine(0.2, 0, 1e6, 0, -0.2, 8_399_738), (0.1003, 0.1001)),  # at 60 degrees north
        ("EPSG:2263", Affine(1, 0, 984_250, 0, -1, 200_000), (0.3048,) * 2),  # feet
        ("EPSG:5186", Affine(0.1, 0, 200_000, 0, 0.1, 500_000), (0.1,) * 2),  # northing first, and south up
    ],
)
def test_pixel_sizes_are_true_metres_and_places_are_right(tmp_path, crs, transform, gsd_xy_m):
    with open_raster(write_raster(tmp_path / "a.tif", SCENE, crs=crs, transform=transform)) as raster:
        assert raster.gsd_xy_m == pytest.approx(gsd_xy_m, rel=1e-3)
        expected = rasterio.warp.transform(crs, "EPSG:4326", *zip(transform @ (120, 80)))
        assert raster.pixels_to_lonlat([[120, 80]])[0] == pytest.approx(np.ravel(expected), abs=1e-8)


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(
    crs=st.sampled_from([UTM, "EPSG:4326", "EPSG:3857", "EPSG:4546"]),
    angle=st.floats(0, 360),
    shear=st.floats(-20, 20),
    size=st.floats(0.01, 1),
    xy=st.tuples(st.floats(0, 50_000), st.floats(0, 50_000)),
)
def test_pixel_to_map_to_pixel_is_the_identity(crs, angle, shear, size, xy):
    origin = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(110, 33)
    size *= 1e-5 if crs == "EPSG:4326" else 1
    transform = (
        Affine.translation(*origin) @ Affine.rotation(angle) @ Affine.shear(shear) @ Affine.scale(size, -size)
    )
    place = Georeference(rasterio.CRS.from_string(crs), transform)
    assert place.to_pixels(place.to_map([xy], "EPSG:4326"), "EPSG:4326")[0] == pytest.approx(xy, abs=1e-3)


def test_a_world_file_needs_a_prj_or_the_parameter(tmp_path):
    path = write_photo(tmp_path / "a.jpg", SCENE)
    path.with_suffix(".jgw").write_text("0.1\n0\n0\n-0.1\n500000.05\n3699999.95\n")
    with open_raster(path) as raster:
        assert (raster.crs, raster.transform, raster.gsd_xy_m, raster.lacks_crs) == (None, None, None, True)
        with pytest.raises(UserError, match="no georeference"):
            raster.pixels_to_lonlat([[0, 0]])
    with open_raster(path, ImagerySettings.default(crs=UTM)) as raster:
        assert raster.transform.almost_equals(ORIGIN)
    path.with_suffix(".prj").write_text(pyproj.CRS(UTM).to_wkt("WKT1_ESRI"))
    with open_raster(path) as raster:
        assert raster.pixels_to_lonlat([[0, 0]])[0, 0] == pytest.approx(111)
        assert {file.name for file in raster.files} == {"a.jpg", "a.jgw", "a.prj"}


def test_coordinates_that_do_not_fit_their_system_are_refused(tmp_path):
    with pytest.raises(UserError, match="do not fit its coordinate system"):
        open_raster(write_raster(tmp_path / "a.tif", SCENE, crs="EPSG:4326"))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_upright(tmp_path, orientation):
    path = write_photo(tmp_path / "지단.JPG", SCENE, orientation)
    upright = np.array(ImageOps.exif_transpose(Image.open(path)))
    assert np.array_equal(read(path, 0.1).rgb, upright)
    with open_raster(path) as raster:
        assert np.multiply(red_box(raster.overview(80).rgb), 4) == pytest.approx(red_box(upright), abs=4)


@pytest.mark.parametrize(
    ("gps", "lonlat"),
    [
        (("S", (33, 30, 0), "W", (70, 15, 36)), (-70.26, -33.5)),
        (("N", (0, 0, 0), "E", (0, 0, 0)), None),
        (None, None),
    ],
)
def test_a_photo_gives_its_cameras_position(tmp_path, gps, lonlat):
    with open_raster(write_photo(tmp_path / "a.jpg", SCENE, gps=gps)) as raster:
        assert raster.camera_lonlat == pytest.approx(lonlat)
        assert raster.crs is None


@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.97])
@pytest.mark.parametrize("kind", ["strips", "jpeg tiles", "mask", "cog", "jpg", "png"])
def test_a_file_cut_short_is_an_error_that_names_it(tmp_path, kind, kept):
    options = {"jpeg tiles": YCBCR | TILED, "mask": YCBCR | {"mask": FLOWN}, "cog": {"driver": "COG"}}
    if kind in ("jpg", "png"):
        path = write_photo(tmp_path / f"cut.{kind}", SCENE)
    else:
        path = write_raster(tmp_path / "cut.tif", SCENE, **options.get(kind, {}))
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(UserError, match=r"cut\.\w+ is damaged"):
        read(path)
    with pytest.raises(UserError, match=r"cut\.\w+ is damaged"), open_raster(path) as raster:
        raster.verify()


@pytest.mark.parametrize("options", [{}, {"bigtiff": "yes"}, {"endianness": "big"}])
def test_a_cut_never_just_loses_the_mask_at_the_end_of_a_file(tmp_path, options):
    path = write_raster(tmp_path / "cut.tif", SCENE[:20, :80], mask=FLOWN[:20, :80], **options)
    content = path.read_bytes()
    assert np.array_equal(read(path).valid, FLOWN[:20, :80])
    for lost in range(10, 600, 37):
        path.write_bytes(content[:-lost])
        with pytest.raises(UserError, match="cut short"):
            read(path)


def test_an_overview_uses_the_files_own_where_it_has_them(tmp_path):
    path = write_raster(tmp_path / "a.tif", SCENE, mask=FLOWN, **YCBCR, **TILED)
    with open_raster(path) as raster:
        streamed = raster.overview(80)
    with rasterio.open(path, "r+") as dataset:
        dataset.build_overviews([2, 4], rasterio.enums.Resampling.average)
    with open_raster(path) as raster:
        stored = raster.overview(80)
    assert streamed.rgb.shape == stored.rgb.shape == (60, 80, 3)
    assert 0 < difference(streamed.rgb, stored.rgb).mean() < 5
    assert stored.valid.mean() == pytest.approx(FLOWN.mean(), abs=0.02)


def test_imagery_far_too_coarse_is_refused_unless_it_is_empty(tmp_path):
    satellite = ORIGIN @ Affine.scale(8)
    with open_raster(write_raster(tmp_path / "a.tif", SCENE, transform=satellite)) as raster:
        refuse_too_coarse(raster, 0.2)
        with pytest.raises(UserError, match=r"a.tif is too coarse.*0.80 m.*0.10 m"):
            refuse_too_coarse(raster, 0.1)
    with open_raster(write_raster(tmp_path / "b.tif", 0 * SCENE, transform=satellite, nodata=0)) as raster:
        refuse_too_coarse(raster, 0.1)
        assert not raster.has_ground()


def test_a_folder_gives_each_picture_once(tmp_path):
    for name in ("part.tif", "b/DJI_1.JPG", "b/._DJI_1.JPG", ".cache/c.png", "__MACOSX/d.jpg"):
        write_photo(tmp_path / name, SCENE)
    rasterio.shutil.copy(tmp_path / "part.tif", tmp_path / "all.vrt", driver="VRT")
    shutil.copy(tmp_path / "part.tif", tmp_path / "part.tif.ovr")
    assert find_rasters([tmp_path, tmp_path / "b"]) == [tmp_path / "all.vrt", tmp_path / "b/DJI_1.JPG"]
    (tmp_path / "empty").mkdir()
    for name, message in (("empty", "no images"), ("missing", "no file or folder")):
        with pytest.raises(UserError, match=message):
            find_rasters([tmp_path / name])


def test_real_files_are_read_or_refused_with_the_cause(shared):
    valid_share = {}
    files = [*list_files(shared / "files"), *list_files(shared / "stand")]
    assert shared / "stand/stand.tif" in find_rasters([shared / "files", shared / "stand"])
    for path in (file for file in files if file.suffix.lower() in SUFFIXES):
        try:
            with open_raster(path) as raster:
                raster.verify()
                valid = raster.overview(800).valid
                valid_share[path.name.rpartition("CL_1")[2]] = 1 if valid is None else round(valid.mean(), 2)
        except UserError as error:
            valid_share[path.name] = "one band" if "has 1 band" in str(error) else error
    assert {name: share for name, share in valid_share.items() if share != 1} == {
        **dict.fromkeys(["nir-alpha-real-crop.tif", "red-alpha-real-crop.tif"], "one band"),
        **dict.fromkeys(["rgb1_fake_nir_epsg3857.tif", "rotated.tif"], "one band"),
        **dict.fromkeys(["rgb-real-crop.tif", "rgba-real-crop.tif", "all-nodata.tif"], 0),
        **dict.fromkeys(["_extmask.tif", "_mask.tif", "_nodata.tif"], 0.97),
        "_alpha.tif": 0.89,
        "RGBA.uint16.tif": 0.49,
        "pix4d_alpha_nodata.tif": 0.88,
        "stand.tif": 0.70,
    }
    with open_raster(shared / "files/dji_brighton/DJI_0025.JPG") as raster:
        assert raster.camera_lonlat == pytest.approx((-91.993826, 46.842774))
