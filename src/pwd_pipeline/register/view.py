"""A register as it stands, in pandas: what every list, table and page is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError, some
from pwd_pipeline.ground import LocalMap, contains
from pwd_pipeline.language import _
from pwd_pipeline.register.folder import reading
from pwd_pipeline.register.record import Input, SurveyRecord
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import Store, record_of
from pwd_pipeline.statuses import DROPPED
from pwd_pipeline.trees import Table


@dataclass(frozen=True)
class Register:
    """`record` and `areas` are those of the newest survey, whose action has the id `edition`.

    `known` is the table of `current_trees`. `areas` has `source`, `quality` (good or poor) and `geometry`, in
    WGS84. Only different sources overlap.
    """

    folder: Path
    edition: str
    record: SurveyRecord
    known: pd.DataFrame
    areas: Table

    @classmethod
    def of(cls, folder: Path, store: Store) -> Self:
        survey = store.last_survey()
        return cls(folder, survey.uid, record_of(survey), as_frame(current_trees(store)), store.areas(survey))

    @cached_property
    def trees(self) -> pd.DataFrame:
        """The trees that people see: the known ones, less the finds that only an earlier survey made."""
        return self.known[self.known["status"] != DROPPED].reset_index(drop=True)

    @property
    def finds(self) -> pd.DataFrame:
        """What the model listed, with its own stages, whatever people have said since."""
        listed = self.known[self.known["score"] >= self.record.threshold]
        return listed.assign(stage=listed["found_stage"])

    @property
    def name(self) -> str:
        """The folder's name, with its region's where the pipeline chose it."""
        folder = self.folder.resolve()
        return f"{folder.parent.name} survey" if folder.name == "survey" else folder.name

    @cached_property
    def stages(self) -> list[str]:
        """The model's stages, then any others that people gave."""
        return list(dict.fromkeys([*self.record.stages, *self.trees["stage"].unique()]))

    @property
    def warnings(self) -> list[str]:
        """What the reader of any list made from this register must be told."""
        failures, unplaced = self.record.failures, list(self.record.unplaced)
        warnings = [
            _("{file} was not searched: {reason}", file=each.source, reason=each.message) for each in failures
        ]
        if unplaced:
            told = _(
                "These photos could not be placed on the ground, so their trees are in no map file: {files}",
                files=some(unplaced),
            )
            warnings.append(told)
        return warnings

    @cached_property
    def ground(self) -> LocalMap:
        return LocalMap.around(shapely.get_coordinates(self.areas["geometry"]))

    def having(self, statuses: Sequence[str]) -> pd.DataFrame:
        return self.trees[self.trees["status"].isin(statuses)]

    def searched(self, ground: LocalMap, quality: str | None = None) -> shapely.Geometry:
        """The ground searched, in metres, counted once where mosaics overlap."""
        shapes = self.areas["geometry"]
        return shapely.union_all(
            ground.shapes(shapes[self.areas["quality"] == quality] if quality else shapes)
        )

    def on_searched(self, trees: pd.DataFrame) -> np.ndarray:
        """Which trees count towards a density. An earlier flight's may lie beyond this one."""
        placed = (trees["position"] == "crown").to_numpy(copy=True)
        unseen = placed & trees["score"].isna().to_numpy()
        if unseen.any():
            placed[unseen] = contains(self.own_ground, self.ground.metres(trees[unseen]))
        return placed

    def distances_m(self, xy_m: np.ndarray) -> np.ndarray:
        """From places on `ground` to the ground searched."""
        return shapely.distance(self.own_ground, shapely.points(xy_m))

    @cached_property
    def own_ground(self) -> shapely.Geometry:
        """All the ground searched, in metres on `ground`."""
        return self.searched(self.ground)

    @cached_property
    def images(self) -> list[Input]:
        return self.record.shown(self.folder)

    @property
    def has_ground(self) -> bool:
        return any(each.position == "crown" for each in self.images)

    def require_map(self, job: str) -> None:
        if not self.has_ground:
            raise UserError(
                f"{job} needs the trees' places on the ground, and the imagery surveyed in "
                f"{self.folder} has no georeference. Survey an orthomosaic."
            )


def read_register(folder: Path) -> Register:
    with reading(folder) as store:
        return Register.of(folder, store)


def as_frame(table: Table) -> pd.DataFrame:
    return pd.DataFrame({name: pd.array(c, "str") if c.dtype == object else c for name, c in table.items()})


def as_table(frame: pd.DataFrame) -> Table:
    return {str(name): column.to_numpy() for name, column in frame.items()}


def on_ground(trees: pd.DataFrame) -> pd.DataFrame:
    """The trees whose own place is known; a photo's GPS position is the camera's."""
    return trees[trees["position"] == "crown"]
