"""A survey's finds joined with the verdicts on them."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.register.ground import Ground
from pwd_pipeline.register.verdicts import read_verdicts
from pwd_pipeline.survey.results import BOX_COLUMNS, TREE_COLUMNS, Survey, read_survey

_DECIDED = ["tree_id", "status", "stage", "decided_at"]


@dataclass(frozen=True)
class Register:
    """`trees` has the survey's columns, `status`, `decided_at` and `found_stage`, the model's own.

    It has a row for every find, and for every verdict that meets no find; those have no `score`. A tree that
    a person added has no `found_stage`. A judged tree keeps its first `tree_id` through later surveys.
    """

    survey: Survey
    trees: pd.DataFrame

    @property
    def name(self) -> str:
        """The folder's name, with its region's where the pipeline chose it."""
        folder = self.survey.folder.resolve()
        return f"{folder.parent.name} survey" if folder.name == "survey" else folder.name

    @property
    def stages(self) -> list[str]:
        """The model's stages, then any others that verdicts hold."""
        return list(dict.fromkeys([*self.survey.record.stages, *self.trees["stage"].unique()]))

    @property
    def warnings(self) -> list[str]:
        """What the reader of any list made from this survey must be told."""
        return [
            f"{failure.source} was not searched: {failure.message}" for failure in self.survey.record.failures
        ]

    @cached_property
    def ground(self) -> Ground:
        return Ground.around(shapely.get_coordinates(self.survey.searched.geometry))

    def having(self, statuses: Sequence[str]) -> pd.DataFrame:
        return self.trees[self.trees["status"].isin(statuses)]

    def searched(self, ground: Ground, quality: str | None = None) -> shapely.Geometry:
        """The ground searched, in metres, counted once where mosaics overlap."""
        rows = self.survey.searched
        rows = rows if quality is None else rows[rows["quality"] == quality]
        return shapely.union_all(ground.shapes(rows.geometry.to_numpy()))

    @property
    def has_ground(self) -> bool:
        return any(each.position == "crown" for each in self.survey.record.inputs)

    def require_map(self, job: str) -> None:
        if not self.has_ground:
            raise UserError(
                f"{job} needs the trees' places on the ground, and the imagery surveyed in "
                f"{self.survey.folder} has no georeference. Survey an orthomosaic."
            )


def read_register(folder: Path) -> Register:
    survey = read_survey(folder)
    return Register(survey, with_verdicts(unjudged_finds(survey), read_verdicts(folder)))


def unjudged_finds(survey: Survey) -> pd.DataFrame:
    parts = {"suspect": survey.trees, "weak": survey.weak_finds}
    tables = [pd.DataFrame(table[TREE_COLUMNS]).assign(status=status) for status, table in parts.items()]
    texts = dict.fromkeys(["tree_id", "source", "stage", "position", "status"], "str")
    finds = pd.concat(tables, ignore_index=True).astype(dict.fromkeys(TREE_COLUMNS, float) | texts)
    return finds.assign(found_stage=finds["stage"], decided_at="")


def with_verdicts(finds: pd.DataFrame, verdicts: pd.DataFrame) -> pd.DataFrame:
    """A verdict goes to the find of its id, or else to the one on its crown. Finds keep their rows."""
    if verdicts.empty:
        return finds
    ids = finds["tree_id"].drop_duplicates()
    row = np.append(ids.index, -1)[pd.Index(ids).get_indexer(verdicts["tree_id"])]
    if len(loose := np.flatnonzero(row < 0)):
        from pwd_pipeline.register.matching import same_crowns  # scipy takes a third of a second to load

        free = np.delete(np.arange(len(finds)), row[row >= 0])
        pairs = same_crowns(verdicts.iloc[loose], finds.iloc[free])
        row[loose[pairs.first]] = free[pairs.second]
    trees = finds.copy()
    for column in _DECIDED:
        trees.loc[row[row >= 0], column] = verdicts[column].to_numpy()[row >= 0]
    return pd.concat([trees, verdicts[row < 0]], ignore_index=True)


def added_tree(
    source: str, box_xyxy: Sequence[float], stage: str, lonlat: Sequence[float] | None, crown_m: float
) -> pd.DataFrame:
    """The row of a tree that the survey missed, confirmed, for `record_verdicts`. No `lonlat` off the map."""
    lon, lat = (np.nan, np.nan) if lonlat is None else lonlat
    place = {"lon": lon, "lat": lat, "crown_m": crown_m, "position": "none" if lonlat is None else "crown"}
    tree = {"tree_id": f"A{uuid.uuid4().hex[:10].upper()}", "source": source, "stage": stage, "score": np.nan}
    verdict = {"status": "confirmed", "found_stage": "", "decided_at": ""}
    return pd.DataFrame([tree | place | dict(zip(BOX_COLUMNS, map(float, box_xyxy), strict=True)) | verdict])


def on_ground(trees: pd.DataFrame) -> pd.DataFrame:
    """The trees whose own place is known; a photo's GPS position is the camera's."""
    return trees[trees["position"] == "crown"]
