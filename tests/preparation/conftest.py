import pytest

from tests.preparation.regions import make_region


@pytest.fixture(scope="session")
def plot(tmp_path_factory):
    """A folder with a mosaic of 1,600 x 1,400 px and 80 trees, and their boxes. Tests only read it."""
    folder = tmp_path_factory.mktemp("raw") / "松材 线虫"
    return folder, make_region(folder)
