"""The Python interface: `detect`, `load_model` and `train`. docs/python.md is its manual."""

import tempfile
from collections.abc import Iterable, Mapping
from contextlib import chdir
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pwd_pipeline import starter
from pwd_pipeline.boxes import XYXY
from pwd_pipeline.card import Card, find_version
from pwd_pipeline.configuration import find_workspace, load_values, validate
from pwd_pipeline.defaults import merged, nested
from pwd_pipeline.inference.loading import load_predictor
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.machine import cores
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey.arrays import search_array
from pwd_pipeline.survey.checks import limits_for
from pwd_pipeline.survey.plan import Grid
from pwd_pipeline.survey.run import survey
from pwd_pipeline.survey.summary import require_complete
from pwd_pipeline.survey.sweep import Search
from pwd_pipeline.trees import BOX_COLUMNS

Place = str | PathLike[str]
_COLUMNS = [
    "tree_id",
    "source",
    "stage",
    "score",
    "lon",
    "lat",
    *BOX_COLUMNS,
    "crown_m",
    "position",
    "error_m",
]


class Model:
    """One version of a trained model. `card` has its stages, resolution, threshold and scores."""

    def __init__(self, folder: Path, device: str = "auto") -> None:
        self.folder, self.device = find_version(folder).absolute(), device
        self.card = Card.load(self.folder)

    def __repr__(self) -> str:
        return f"Model({str(self.folder)!r})"

    def __fspath__(self) -> str:
        return str(self.folder)

    @cached_property
    def _predictor(self) -> Predictor:
        return load_predictor(self.folder, self.device)

    @cached_property
    def _defaults(self) -> Parameters:
        return validate(load_values(None, {}))

    def predict(
        self, image: np.ndarray, pixel_size_m: float | None = None, min_score: float | None = None
    ) -> pd.DataFrame:
        """The trees in a (height, width, 3) uint8 RGB array, best first, with boxes in its pixels.

        By default its pixels are taken to be the model's size, and the model's threshold is used.
        """
        card, settings = self.card, self._defaults.survey
        threshold = card.threshold if min_score is None else min_score
        limits = limits_for(card, self._defaults.preparation.quality)
        lowest = settings.lowest_score(threshold, card)
        search = Search(self._defaults.imagery, limits, lowest, card.gsd_m, settings.stage_weights(card))
        size_m, grid = (
            card.gsd_m if pixel_size_m is None else pixel_size_m,
            Grid.of(card, settings.overlap_crowns),
        )
        finds = search_array(np.asarray(image), size_m, self._predictor, search, grid, cores())
        trees = pd.DataFrame({"stage": np.array(card.stages)[finds.stage], "score": finds.score})
        trees[XYXY] = finds.xyxy
        return trees[finds.score >= threshold].sort_values("score", ascending=False, ignore_index=True)


def load_model(model: Place | None = None, device: str = "auto") -> Model:
    """A model's folder, which means its newest version, or one version. By default, the starter."""
    return Model(starter.MODEL if model is None else Path(model), device)


def detect(
    imagery: Place | Iterable[Place],
    model: Place | None = None,
    out: Place | None = None,
    params: Mapping[str, Any] | None = None,
) -> pd.DataFrame:
    """The suspect trees in mosaics, photos or folders, best first, with the columns of `trees.csv`.

    `out` keeps the survey's folder. `params` are any parameters, such as `{"survey.min_score": 0.3}`.
    """
    inputs = [Path(imagery)] if isinstance(imagery, str | PathLike) else list(map(Path, imagery))
    workspace = find_workspace()
    given = validate(load_values(workspace and workspace / "conf", nested(params or {})))
    version = load_model(model or given.survey.model).folder
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(out or scratch)
        require_complete(
            survey(inputs, version, folder, given.survey, given.imagery, given.preparation.quality)
        )
        trees = read_register(folder).having(["suspect", "confirmed"])
    return trees[_COLUMNS].sort_values("score", ascending=False, ignore_index=True)


def train(
    source: Place,
    detector: str = "scout",
    minutes: float | None = None,
    workspace: Place = ".",
    params: Mapping[str, Any] | None = None,
) -> Model:
    """Run `train_<detector>` on a folder of imagery and labels. The workspace is made if need be."""
    from kedro.framework.session import KedroSession
    from kedro.framework.startup import bootstrap_project

    from pwd_pipeline.workspace import make_workspace

    folder, home = Path(source).expanduser().resolve(), Path(workspace).resolve()
    own = {"source": str(folder), "region": folder.name} | (
        {"training": {"minutes": minutes}} if minutes else {}
    )
    given = merged(own, nested(params or {}))
    make_workspace(home)
    with chdir(home):
        bootstrap_project(home)
        with KedroSession.create(home, runtime_params=given) as session:
            session.run(pipeline_names=[f"train_{detector}"])  # type: ignore[call-arg]
    return Model(home / "data" / "06_models" / given["region"] / detector)


class _ForMlflow:
    def __init__(self, model: Model) -> None:
        self.model = model

    def predict(self, model_input: Any, params: Mapping[str, Any] | None = None) -> pd.DataFrame:
        """One image or a batch of them. The column `image` counts them."""
        images = [model_input] if np.ndim(model_input[0]) == 2 else model_input
        given = {name: value for name, value in (params or {}).items() if value}  # MLflow has no None
        tables = [self.model.predict(each, **given).assign(image=n) for n, each in enumerate(images)]
        return pd.concat(tables, ignore_index=True)


def _load_pyfunc(folder: str) -> _ForMlflow:
    """MLflow calls this for a registered model, whose MLmodel file names this module."""
    return _ForMlflow(load_model(folder))
