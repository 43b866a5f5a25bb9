import os
from pathlib import Path

import pytest

import pwd_pipeline  # noqa: F401  (turns telemetry off before any library is imported)

if "PYTEST_XDIST_WORKER" in os.environ:
    # Workers share the cores. torch and OpenCV read these at import, here and in subprocesses.
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")

pytest.register_assert_rewrite("tests.loop")
pytest_plugins = ["tests.discs", "tests.flights"]


def pytest_collection_modifyitems(items):
    """The longest files start first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("workspace", "register", "app"))


@pytest.fixture(scope="session")
def shared():
    """The folder of real imagery beside the checkout, which is no part of the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data in ../shared/data is absent")
    return folder
