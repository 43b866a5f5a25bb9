import numpy as np

from pwd_pipeline.defaults import defaults
from pwd_pipeline.imagery.quality import QualityLimits
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.imagery.view import View
from pwd_pipeline.inference.loading import load_predictor
from pwd_pipeline.survey import plan
from pwd_pipeline.survey.sweep import Search, sweep

SEARCH = Search(
    ImagerySettings.default(), QualityLimits(**defaults("preparation")["preparation"]["quality"]), 0.5, 0.1
)


def swept(paths, predictor, **options):
    grid = plan.Grid.of(predictor.card, 0.5)
    sources = [plan.describe(path.name, path, predictor.card, SEARCH.imagery) for path in paths]
    parts = [part for source in sources for part in grid.parts(source)]
    return [outcome.finds.xyxy for _, outcome in sweep(parts, predictor, SEARCH, **options)]


def test_batches_span_files_and_change_no_find(model, scenes, tmp_path, monkeypatch):
    paths = [
        scenes.photo(tmp_path / f"{i}.png", scenes.paint((300, 200), [(50 + 20 * i, 90, 12)]))
        for i in range(5)
    ]
    predictor = load_predictor(model, "cpu")
    singly = swept(paths, predictor, threads=1, batched=False)
    forward, sizes = predictor.forward, []
    monkeypatch.setattr(predictor, "forward", lambda batch: sizes.append(len(batch)) or forward(batch))
    together = swept(paths, predictor, threads=3, batched=True)
    assert sizes == [10]
    assert all(map(len, singly))
    assert all(map(np.array_equal, singly, together))


def test_each_pixel_is_decoded_once_and_only_nodata_is_skipped(model, scenes, tmp_path, monkeypatch):
    rgb = scenes.paint((700, 480), [])
    rgb[:, :300] = 0
    path = scenes.save(tmp_path / "a.tif", rgb, nodata=0)
    predictor = load_predictor(model, "cpu")
    monkeypatch.setattr(plan, "BLOCK_PX", 128)
    read, areas, forward, windows = View.read, [], predictor.forward, []
    monkeypatch.setattr(View, "read", lambda view, x, y, w, h: areas.append(w * h) or read(view, x, y, w, h))
    monkeypatch.setattr(predictor, "forward", lambda batch: windows.append(1) or forward(batch))
    swept([path], predictor, threads=2, batched=False)
    assert sum(area for area in areas if area > 1) == 700 * 480
    assert len(windows) == 4  # of six: the left column has no flown ground
