import base64
import shutil

import numpy as np
import pandas as pd
import pytest
from kedro.io import DatasetError, Version

from pwd_pipeline.datasets import FigureDataset, JSONDataset, ModelDataset, PreparedDataset, TableDataset
from pwd_pipeline.prepared import Prepared, SetInfo

OLD, NEW = "2025-01-01T00.00.00.000Z", "2026-01-01T00.00.00.000Z"


def versioned(kind, path, save=None, load=None):
    return kind(path.as_posix(), Version(load, save))


def test_a_run_loads_its_own_version_and_others_the_newest(tmp_path):
    path = tmp_path / "[2025]" / "info.json"
    slow = versioned(JSONDataset, path, save=OLD)
    versioned(JSONDataset, path, save=NEW).save({"run": "new"})
    slow.save({"run": "old"})
    assert slow.load() == versioned(JSONDataset, path, load=OLD).load() == {"run": "old"}
    assert versioned(JSONDataset, path).load() == {"run": "new"}


def test_a_failed_save_leaves_no_version(tmp_path):
    with pytest.raises(DatasetError, match="bytes-like"):
        versioned(ModelDataset, tmp_path / "slmw", save=NEW).save({"card.json": b"{}", "weights": None})
    assert not list((tmp_path / "slmw").iterdir())


def test_a_newer_format_is_refused(tmp_path):
    table = pd.DataFrame({"a": [1]})
    table.attrs["format_version"] = 99
    table.to_parquet(tmp_path / "table.parquet")
    with pytest.raises(DatasetError, match="Upgrade pwd-pipeline"):
        TableDataset((tmp_path / "table.parquet").as_posix()).load()
    (tmp_path / "prepared.json").write_text('{"format_version": 99}')
    with pytest.raises(DatasetError, match="Upgrade pwd-pipeline"):
        PreparedDataset((tmp_path / "prepared.json").as_posix()).load()


def test_names_stay_text_in_a_csv(tmp_path):
    dataset = TableDataset((tmp_path / "scores.csv").as_posix())
    table = pd.DataFrame({"stage": ["=1+1", "NA", "01", "枯死"], "difference": [-0.5, np.nan, 0, 1]})
    dataset.save(table)
    assert dataset.load_path.read_text("utf-8").splitlines()[1] == "'=1+1,-0.5"
    pd.testing.assert_frame_equal(dataset.load(), table)
    assert dataset.preview()["data"][1] == ["NA", None]


def test_a_figure_keeps_its_pixels(tmp_path):
    dataset, rgb = FigureDataset((tmp_path / "figure.png").as_posix()), np.uint8([[[255, 0, 9]]])
    dataset.save(rgb)
    assert np.array_equal(dataset.load(), rgb)
    assert base64.b64decode(dataset.preview()).startswith(b"\x89PNG")


def test_a_prepared_set_moves_with_its_workspace(tmp_path):
    tables = pd.DataFrame({"split": ["train"]}), pd.DataFrame({"stage": ["dead"]})
    prepared = Prepared(tmp_path / "a/sets/1", SetInfo("anren", ["dead"], 0.1, False, 800, "1"), *tables)
    prepared.save()
    versioned(PreparedDataset, tmp_path / "a/prepared.json", save=NEW).save(prepared)
    shutil.move(tmp_path / "a", tmp_path / "b")
    assert versioned(PreparedDataset, tmp_path / "b/prepared.json").load().folder == tmp_path / "b/sets/1"
