from itertools import pairwise
from pathlib import Path

import pytest

from pwd_pipeline.survey.plan import Grid, source_names


@pytest.mark.parametrize("fixed", [True, False])
def test_windows_cover_every_length_with_the_overlap(fixed):
    grid = Grid(window_px=320, overlap_px=32, shrink=2, fixed=fixed)
    for view_px in range(1, 4000, 7):
        spans = grid.spans(view_px)
        assert (spans[0][0], spans[-1][1]) == (0, (view_px + 1) // 2)
        assert all(end - start >= 32 for (_, end), (start, _) in pairwise(spans))
        assert all(0 < end - start <= 320 for start, end in spans)
        assert len({(end - start + 31) // 32 for start, end in spans}) == 1
        assert fixed or all(start % 32 == 0 for start, _ in spans)


def test_a_source_is_its_file_name_unless_that_repeats():
    paths = ["/d/north/a.tif", "/d/south/a.tif", "/d/south/b.tif"]
    assert source_names(list(map(Path, paths))) == ["north/a.tif", "south/a.tif", "b.tif"]
