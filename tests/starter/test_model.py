"""The model that ships in the package."""

import subprocess
import sys

import cv2
import numpy as np
import pandas as pd
import pytest

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.card import CARD, Card
from pwd_pipeline.defaults import defaults
from pwd_pipeline.evaluation.metrics import tree_counts
from pwd_pipeline.inference.loading import choose_backend, load_predictor
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.starter import MODEL


def test_the_model_is_small_runs_in_int8_and_credits_every_source():
    card, parameters = Card.load(MODEL), defaults("starter")["starter"]
    assert sum(file.stat().st_size for file in MODEL.iterdir()) < 3e6
    assert choose_backend(MODEL) == "openvino-int8"
    assert card.stages == ["discoloured", "dead"]
    assert {name: source["credit"] for name, source in card.lineage["saw"]["sources"].items()} == {
        name: source["credit"] for name, source in parameters["sources"].items()
    }
    assert card.scores["known_failures"] == parameters["known_failures"] != []
    assert '"/' not in (MODEL / CARD).read_text(encoding="utf-8")


def test_finding_the_model_imports_no_large_library():
    code = "import sys, pwd_pipeline.starter; print({'torch', 'pandas', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def counts(predictor, shared, gain=1.0, offset=0):
    trees, finds = [], []
    for file in sorted(shared.glob("discoloured/images/val/*"))[::3]:
        labels = np.loadtxt(shared / "discoloured/labels/val" / f"{file.stem}.txt", ndmin=2) * 608
        xyxy = np.hstack([labels[:, 1:3] - labels[:, 3:] / 2, labels[:, 1:3] + labels[:, 3:] / 2])
        rgb = (cv2.imread(str(file), cv2.IMREAD_COLOR_RGB) * np.array(gain) + offset).clip(0, 255)
        (found,) = predictor([rgb.astype(np.uint8)], predictor.card.threshold)
        trees.append(pd.DataFrame(xyxy, columns=XYXY).assign(tile_id=file.stem))
        finds.append(pd.DataFrame(found.xyxy, columns=XYXY).assign(tile_id=file.stem, score=found.score))
    return tree_counts(pd.concat(trees), pd.concat(finds), 0)


@pytest.mark.parametrize(("gain", "offset"), [(1.0, 0), ((1, 1.15, 1), 0), (0.5, 110), (0.4, 0)])
def test_it_finds_most_trees_of_a_region_that_it_never_saw_in_any_light(shared, gain, offset):
    found = counts(load_predictor(MODEL, threads=1), shared, gain, offset)
    assert found["found"] > 0.55 * found["trees"]
    assert found["false_alarms"] < found["found"]


def test_the_weights_and_the_openvino_files_are_one_model(shared):
    in_torch, in_int8 = (
        counts(each, shared) for each in (TorchPredictor.load(MODEL, "cpu"), load_predictor(MODEL))
    )
    assert in_torch["found"] == pytest.approx(in_int8["found"], rel=0.05)
