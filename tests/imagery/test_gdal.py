import struct
import tracemalloc
import zlib

import numpy as np
import pytest
import rasterio
from rasterio.windows import Window

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.raster import open_raster
from tests.imagery.loopback import watched_address
from tests.imagery.scenes import ORIGIN, UTM, forest, write_raster


def vrt(source, band="", top="", side=64):
    bands = "".join(
        f'<VRTRasterBand dataType="Byte" band="{number}" {band}>'
        f"<SimpleSource{source}</SimpleSource></VRTRasterBand>"
        for number in (1, 2, 3)
    )
    return f'<VRTDataset rasterXSize="{side}" rasterYSize="{side}">{top}{bands}</VRTDataset>'


def named(name):
    return f'><SourceFilename relativeToVRT="1">{name}</SourceFilename>'


def read_all(path):
    with open_raster(path) as raster:
        raster.verify()
        return raster.overview(16)


@pytest.mark.parametrize(
    "files",
    [
        {"a.vrt": vrt(named("/vsicurl/URL"))},
        {"a.vrt": vrt(named("URL"))},
        {"a.vrt": vrt(named("WMS:URL"))},
        {"a.vrt": vrt("><SOURCEFILENAME>/vsicurl/URL</SOURCEFILENAME>")},
        {"a.vrt": vrt(' SourceFilename="/vsicurl/URL">')},
        {"a.vrt": vrt(named("good.tif"), top="<SRS>URL</SRS>")},
        {"a.vrt": vrt(named("good.tif"), band='subClass="VRTDerivedRasterBand"')},
        {"a.vrt": vrt(named("b.vrt")), "b.vrt": vrt(named("/vsicurl/URL"))},
        {"a.vrt": vrt(named("b.tif")), "b.tif": vrt(named("/vsicurl/URL"))},
        {"a.vrt": vrt(named("a.vrt"))},
        {"a.vrt": '<!DOCTYPE a [<!ENTITY b SYSTEM "URL">]>' + vrt(named("&b;"))},
        {"a.tif": vrt(named("/vsicurl/URL"))},
        {"good.tif.msk": vrt(named("/vsicurl/URL"))},
        {"good.tif.ovr": vrt(named("/vsicurl/URL"))},
        {
            "good.tif.aux.xml": '<PAMDataset><Metadata domain="OVERVIEWS">'
            '<MDI key="OVERVIEW_FILE">/vsicurl/URL</MDI></Metadata></PAMDataset>'
        },
    ],
)
def test_no_raster_makes_us_fetch_an_address(tmp_path, files):
    write_raster(tmp_path / "good.tif", forest(64, 64))
    with watched_address() as address:
        for name, text in files.items():
            (tmp_path / name).write_text(text.replace("URL", address))
        first = next(iter(files))
        with pytest.raises(UserError):
            read_all(tmp_path / ("good.tif" if first.startswith("good") else first))


def test_an_address_in_the_place_of_a_file_or_a_crs_is_not_fetched(tmp_path):
    path = write_raster(tmp_path / "a.tif", forest(64, 64), crs=None)
    with watched_address() as address:
        for name in (address, f"/vsicurl/{address}"):
            with pytest.raises(UserError, match="There is no file"):
                open_raster(name)
        (tmp_path / "a.tif.aux.xml").write_text(f"<PAMDataset><SRS>{address}</SRS></PAMDataset>")
        path.with_suffix(".prj").write_text(address)
        with pytest.raises(UserError, match=r"a\.prj is not a coordinate system"):
            open_raster(path)


def test_a_plain_vrt_is_read_and_one_past_the_size_limit_is_not(tmp_path):
    write_raster(tmp_path / "good.tif", forest(64, 64))
    (tmp_path / "a.vrt").write_text(vrt(named("good.tif")))
    assert read_all(tmp_path / "a.vrt").rgb.min() > 0
    (tmp_path / "a.vrt").write_text(vrt(named("good.tif"), side=2_000_000))
    with pytest.raises(UserError, match="The limits are 1,000,000 px a side"):
        open_raster(tmp_path / "a.vrt")


def test_a_huge_png_is_refused_from_its_header_with_the_converting_command(tmp_path):
    def chunk(kind, content):
        return (
            struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 40_000, 40_000, 8, 2, 0, 0, 0))
    (tmp_path / "a.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b"")
    )
    with pytest.raises(UserError, match=r"4,800 MB at a time.*tiled GeoTIFF"):
        open_raster(tmp_path / "a.png")


def test_a_compressed_single_strip_is_held_whole_or_refused(tmp_path, monkeypatch):
    scene = forest(64, 2100)  # GDAL shows a strip of over 2,000 rows as single rows
    path = write_raster(tmp_path / "a.tif", scene, compress="lzw", blockysize=2100)
    with open_raster(path) as raster:
        assert raster.at(None).held_whole
        assert np.array_equal(raster.at(None).read(0, 2000, 64, 100).rgb, scene[2000:])
    monkeypatch.setattr("pwd_pipeline.imagery.gdal.MAX_BLOCK_BYTES", 100_000)
    with pytest.raises(UserError, match="tiled GeoTIFF"):
        open_raster(path)
    assert read_all(write_raster(tmp_path / "rows.tif", scene, compress="lzw", blockysize=1)).valid is None


def test_a_huge_bigtiff_is_read_and_previewed_in_flat_memory(tmp_path):
    path, scene = tmp_path / "a.tif", forest(256, 256)
    layout = {"tiled": True, "sparse_ok": True, "bigtiff": "yes", "compress": "deflate", "nodata": 0}
    with rasterio.open(path, "w", "GTiff", 46_742, 38_909, 3, UTM, ORIGIN, "uint8", **layout) as dataset:
        dataset.write(scene.transpose(2, 0, 1), window=Window(46_000, 38_000, 256, 256))
    tracemalloc.start()
    with open_raster(path) as raster:
        assert np.array_equal(raster.at(0.1).read(46_000, 38_000, 256, 256).rgb, scene)
        band = raster.at(3.2).read(0, 1180, 1461, 36)  # 54 Mpx of the source, as a preview reads it
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert band.valid.sum() == pytest.approx(64, abs=17)
    assert peak < 150e6
