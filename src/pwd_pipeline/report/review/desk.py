"""A survey open for review: what the page shows, and what its keys do."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint
from pwd_pipeline.register.colours import stage_colours
from pwd_pipeline.register.ground import SQUARE_METRES_A_HECTARE
from pwd_pipeline.register.trees import added_tree, read_register
from pwd_pipeline.register.verdicts import read_verdicts, record_verdicts, withdraw_last
from pwd_pipeline.report.review.sheets import lay_out
from pwd_pipeline.report.review.tiles import TILE_PX, Tiles
from pwd_pipeline.survey.results import BOX_COLUMNS

_USUAL_CROWN_M = 4.0
STALE = "The survey has changed since this page was opened. Reload the page."

Json = dict[str, Any]


class Desk:
    """Each change is on disk before it is answered. `lock` must be held for all but `tiles`."""

    def __init__(self, folder: Path, moved_to: Path | None = None) -> None:
        self.folder, self._moved_to = folder, moved_to
        self.lock = threading.Lock()
        self.register = read_register(folder)
        self._lay_out()

    def close(self) -> None:
        self.tiles.close()

    def reload(self) -> None:
        """Take in a rerun of the survey, and verdicts made elsewhere."""
        record, self.register = self.register.survey.record, read_register(self.folder)
        self._trees = self.register.trees.set_index("tree_id", drop=False)
        if self.register.survey.record != record:
            self.close()
            self._lay_out()

    @property
    def edition(self) -> str:
        return fingerprint(self.folder.resolve(), self.register.survey.record)

    @property
    def warnings(self) -> list[str]:
        return [*self.register.warnings, *self._problems, *self.tiles.problems]

    def describe(self) -> Json:
        register, record = self.register, self.register.survey.record
        searched, good = (register.searched(register.ground, quality) for quality in (None, "good"))
        poor = shapely.difference(searched, good)
        return {
            "edition": self.edition,
            "name": register.name,
            "detector": record.detector,
            "finished": record.finished,
            "threshold": record.threshold,
            "onMap": record.on_map,
            "stages": list(stage_colours(register.stages).items()),
            "tiles": {"edition": self.tiles.edition, "unit": self.tiles.unit_m, "size": TILE_PX},
            "sheets": [
                {
                    "source": each.input.source,
                    "bounds": each.bounds_m.tolist(),
                    "placed": bool(each.georeference),
                }
                for each in self._sheets.values()
            ],
            "searched": _outline(searched),
            "poor": _outline(poor),
            "trees": self._shown(self._trees),
        }

    def judge(self, tree_id: str, status: str, stage: str | None) -> Json:
        row = self._trees.iloc[[self._row(tree_id)]]
        verdict = row.assign(status=status, stage=row["stage"] if stage is None else self._known(stage))
        record_verdicts(self.folder, verdict)
        return self._set(tree_id, status, verdict["stage"].item())

    def add(self, x_m: float, y_m: float, stage: str) -> Json:
        """A missed tree, with a crown of the survey's usual size."""
        xy_m = np.array([[x_m, y_m]])
        for sheet in reversed(self._sheets.values()):
            inside = (sheet.bounds_m[:2] <= xy_m).all() and (xy_m <= sheet.bounds_m[2:]).all()
            if inside and self.tiles.shows(sheet, centre_px := sheet.to_pixels(xy_m)[0]):
                break
        else:
            raise UserError("There is no imagery there. Add the tree on its crown.")
        crowns_m = self._places(self._trees[self._trees["status"] != "weak"])[:, 2]
        crown_m = float(np.nanmedian(crowns_m)) if np.isfinite(crowns_m).any() else _USUAL_CROWN_M
        box = np.concatenate([centre_px + sign * crown_m / sheet.gsd_m / 2 for sign in (-1, 1)])
        box = box.clip(0, [sheet.input.width, sheet.input.height] * 2).tolist()
        lonlat = sheet.ground.to_lonlat(xy_m)[0].tolist() if sheet.georeference else None
        tree = added_tree(sheet.input.source, box, self._known(stage), lonlat, crown_m if lonlat else np.nan)
        record_verdicts(self.folder, tree)
        self._trees = pd.concat([self._trees, tree.set_index("tree_id", drop=False)])
        return {"trees": self._shown(tree)}

    def undo(self) -> Json:
        tree_id = withdraw_last(self.folder)
        if tree_id is None:
            raise UserError("There is no verdict to undo.")
        tree, earlier = self._trees.iloc[self._row(tree_id)], read_verdicts(self.folder, tree_id)
        if len(earlier):
            return self._set(tree_id, earlier["status"].item(), earlier["stage"].item())
        if pd.isna(tree["score"]):
            self._trees = self._trees.drop(tree_id)
            return {"removed": tree_id}
        strong = tree["score"] >= self.register.survey.record.threshold
        return self._set(tree_id, "suspect" if strong else "weak", tree["found_stage"])

    def _lay_out(self) -> None:
        self._trees = self.register.trees.set_index("tree_id", drop=False)
        sheets, self._problems = lay_out(self.register, self._moved_to)
        self._sheets = {sheet.input.source: sheet for sheet in sheets}
        self.tiles = Tiles(sheets, self.folder)

    def _row(self, tree_id: str) -> int:
        if tree_id not in self._trees.index:
            raise UserError(STALE)
        return self._trees.index.get_loc(tree_id)

    def _known(self, stage: str) -> str:
        if stage not in self.register.stages:
            raise UserError(f"{stage} is not one of this survey's stages.")
        return stage

    def _set(self, tree_id: str, status: str, stage: str) -> Json:
        self._trees.loc[tree_id, ["status", "stage"]] = status, stage
        return {"trees": self._shown(self._trees.iloc[[self._row(tree_id)]])}

    def _places(self, trees: pd.DataFrame) -> np.ndarray:
        """(n, 3): east, north and crown width on the map. NaN in an image that is no longer in the survey."""
        placed = (trees["position"] == "crown").to_numpy()
        places = np.full((len(trees), 3), np.nan)
        places[placed] = np.column_stack(
            [self.register.ground.metres(trees[placed]), trees["crown_m"][placed]]
        )
        boxes, unplaced = trees[BOX_COLUMNS].to_numpy(float), np.flatnonzero(~placed)
        for source, members in trees[~placed].groupby("source").indices.items():
            if sheet := self._sheets.get(source):
                rows = unplaced[members]
                places[rows, :2] = sheet.to_map(centres(boxes[rows]))
                places[rows, 2] = sizes(boxes[rows]).mean(axis=1) * sheet.gsd_m
        return places

    def _shown(self, trees: pd.DataFrame) -> Json:
        """The trees as columns, which are far smaller to send than rows."""
        places = self._places(trees)
        shown = np.isfinite(places).all(axis=1)
        trees, (x, y, crown) = trees[shown], places[shown].round(2).T
        numbers = trees[["score", "lon", "lat"]].round({"score": 3, "lon": 6, "lat": 6})
        return {
            "id": trees["tree_id"].tolist(),
            **{name: trees[name].tolist() for name in ("status", "stage", "source", "position")},
            **{name: column.to_numpy(object, na_value=None).tolist() for name, column in numbers.items()},
            "x": x.tolist(),
            "y": y.tolist(),
            "crown": crown.tolist(),
        }


def _outline(area: shapely.Geometry) -> Json:
    """Polygons as rings of (north, east), the order in which Leaflet takes them."""
    polygons = [
        [shapely.get_coordinates(ring)[:, ::-1].round(1).tolist() for ring in shapely.get_rings(polygon)]
        for polygon in shapely.get_parts(area)
        if polygon.area > 1
    ]
    return {"hectares": area.area / SQUARE_METRES_A_HECTARE, "polygons": polygons}
