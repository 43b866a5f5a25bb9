"""Fills a register from a survey's folder of format version 1, whose files are left as they are.

There the finds were in `trees.gpkg`, or in two CSV files off the map, and the verdicts in `verdicts.sqlite`.
The same folder always gives the same actions, so that it can be read without being written to.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
from pyogrio.errors import DataLayerError, DataSourceError

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format, fingerprint
from pwd_pipeline.matching import nearest_first
from pwd_pipeline.outputs.csv_file import read_csv
from pwd_pipeline.register.record import RECORD, SurveyRecord
from pwd_pipeline.register.store import EVENT_TEXTS, REVIEW, SURVEY, UNDO, Action, Store
from pwd_pipeline.trees import NUMBER_COLUMNS, TREE_COLUMNS, overlapping_crowns

VERDICTS = "verdicts.sqlite"
# The author of the verdicts that `compare` took over from an earlier survey.
CARRIED = "compare, format 1"


def migrate(folder: Path, store: Store) -> None:
    """A survey that was stopped while it replaced an earlier one has verdicts and no record."""
    verdicts = _verdicts(folder / VERDICTS)
    content = _record(folder / RECORD)
    flight = fingerprint(content)
    store.add_flight(flight)
    if content:
        record = SurveyRecord.from_dict(content)
        finds, searched = _finds(folder, record)
        ids = _judged_ids(finds, verdicts[verdicts["withdrawn"] == 0].drop_duplicates("tree_id", keep="last"))
        store.add_aliases("format 1", ids)
        detail = json.dumps({"record": record.as_dict()})
        survey = Action(flight, SURVEY, flight, record.finished, 0, record.model, detail)
        store.add(survey, finds.assign(tree_id=[ids.get(each, each) for each in finds["tree_id"]]), searched)
    for row, (number, tree_id, at, carried, withdrawn) in enumerate(
        verdicts[["number", "tree_id", "decided_at", "carried", "withdrawn"]].itertuples(index=False)
    ):
        uid = fingerprint(flight, number, tree_id, at, carried)
        mark = Action(uid, REVIEW, flight, at, row + 1, CARRIED if carried else "", copied=bool(carried))
        store.add(mark, verdicts.iloc[[row]])
        if withdrawn:
            store.add(mark._replace(uid=f"{uid}-undo", kind=UNDO, undoes=uid))


def _record(path: Path) -> dict:
    try:
        return json.loads(path.read_bytes()) if path.exists() else {}
    except ValueError as error:
        raise UserError(f"{path} is damaged ({error}). Delete it, and run the survey again.") from error


def _verdicts(path: Path) -> pd.DataFrame:
    """In the order in which they count: a later one outranks an earlier one."""
    table = pd.DataFrame(columns=["number", "tree_id", "decided_at", "carried", "withdrawn"])
    if path.exists():
        try:
            with closing(sqlite3.connect(path)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                check_format(path, version, 1)
                if version:
                    table = pd.read_sql("SELECT * FROM verdicts ORDER BY carried DESC, number", database)
        except sqlite3.DatabaseError as error:
            raise UserError(f"{path} cannot be used ({error}). Put a copy of it back.") from error
    return _as_events(table)


def _finds(folder: Path, record: SurveyRecord) -> tuple[pd.DataFrame, dict[str, np.ndarray] | None]:
    layers, searched = {"suspect": "trees", "weak": "weak_finds"}, None
    try:
        if record.on_map:
            tables = [gpd.read_file(folder / "trees.gpkg", layer=name) for name in layers.values()]
            ground = gpd.read_file(folder / "trees.gpkg", layer="searched")
            searched = {str(name): column.to_numpy(object) for name, column in ground.items()}
        else:
            tables = [read_csv(folder / f"{name}.csv", EVENT_TEXTS) for name in layers.values()]
        parts = [table[TREE_COLUMNS].assign(status=s) for table, s in zip(tables, layers, strict=True)]
    except (DataSourceError, DataLayerError, OSError, ValueError, KeyError) as error:
        raise UserError(
            f"The finds in {folder} cannot be read ({error}). Delete its {RECORD}, and run the survey again."
        ) from error
    finds = pd.concat(parts, ignore_index=True).drop_duplicates("tree_id", ignore_index=True)
    return _as_events(finds.assign(found_stage=finds["stage"])), searched


def _as_events(table: pd.DataFrame) -> pd.DataFrame:
    missing = {name: "" for name in EVENT_TEXTS if name not in table}
    table = table.assign(**missing, **{name: np.nan for name in NUMBER_COLUMNS if name not in table})
    return table.astype(dict.fromkeys(NUMBER_COLUMNS, float))


def _judged_ids(finds: pd.DataFrame, verdicts: pd.DataFrame) -> dict[str, str]:
    """A verdict went to the find of its id, or else to the one on its crown, which then took its id."""
    free = finds[~finds["tree_id"].isin(verdicts["tree_id"])]
    loose = verdicts[~verdicts["tree_id"].isin(finds["tree_id"])]
    pairs, mutual = overlapping_crowns(free, loose)
    pairs = nearest_first(pairs.where(mutual))
    return dict(zip(free["tree_id"].iloc[pairs.first], loose["tree_id"].iloc[pairs.second], strict=True))
