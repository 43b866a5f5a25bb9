import pytest

from tests.imagery.scenes import forest, write_photo, write_raster


@pytest.fixture
def photo(tmp_path):
    """A region with one 200 x 100 photo, `a.jpg`."""
    write_photo(tmp_path / "a.jpg", forest(200, 100))
    return tmp_path


@pytest.fixture
def mosaic(tmp_path):
    """A region with one 200 x 100 mosaic, `a.tif`, of 10 cm pixels."""
    write_raster(tmp_path / "a.tif", forest(200, 100))
    return tmp_path
