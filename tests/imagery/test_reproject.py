import numpy as np
import pyproj
import pytest

from pwd_pipeline.datum import with_shift
from pwd_pipeline.imagery.georeference import WGS84, reproject

XIAN_1980 = with_shift(pyproj.CRS("EPSG:2383"), [10, -60, -40, 0.5, -1.2, 2.1, 3.4]).to_wkt()


@pytest.mark.parametrize(
    ("crs", "lonlat"),
    [
        ("EPSG:4549", (120.1, 30.2)),
        ("EPSG:2097", (127.1, 37.2)),
        ("EPSG:27700", (-1.1, 52.2)),
        ("EPSG:2263", (-74.1, 40.8)),
        (XIAN_1980, (114.1, 26.2)),
    ],
    ids=["CGCS2000", "north first", "several ways", "feet", "given shift"],
)
def test_both_directions_agree_with_a_plain_search(crs, lonlat):
    xy = np.array([pyproj.Transformer.from_crs(WGS84, crs, always_xy=True).transform(*lonlat)])
    assert reproject(np.array(lonlat), WGS84, crs) == pytest.approx(xy, abs=0.01)
    assert reproject(xy, crs, WGS84)[0] == pytest.approx(lonlat, abs=1e-7)
