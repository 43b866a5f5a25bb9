"""A survey's results: its finds in the folder's register, and the files that show them to other programs.

`trees.csv` lists the finds at or above the threshold, and `weak_finds.csv` the rest. Where any input has a
place on the map, `trees.gpkg` holds both as points, and the ground searched. We never read these files.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from pwd_pipeline.files import as_json
from pwd_pipeline.outputs import guard
from pwd_pipeline.outputs.csv_file import write_csv
from pwd_pipeline.outputs.geopackage import areas, points, write_geopackage
from pwd_pipeline.register.flight import Sample
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.identity import identify
from pwd_pipeline.register.record import RECORD, SurveyRecord
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import SURVEY, Store, record_of
from pwd_pipeline.trees import TREE_COLUMNS, Table, take

FILES = ["trees.csv", "weak_finds.csv", "trees.gpkg", RECORD]


def check_folder(folder: Path) -> None:
    guard.check(folder, FILES, keep_changed=True)


@contextmanager
def writing_results(folder: Path) -> Iterator[Store]:
    """Yield the folder's register, and then write the files of its newest survey.

    All of it changes, or none.
    """
    with guard.replacing(folder, FILES, keep_changed=True) as files, editing(folder, create=True) as store:
        yield store
        survey = store.last_survey()
        _write_files(files.drafts, record_of(survey), store.events(survey), store.areas(survey))
        files.swap()


def add_survey(
    store: Store,
    record: SurveyRecord,
    finds: Table,
    searched: Table,
    samples: Sequence[Sample] = (),
    author: str = "",
    new_flight: bool = False,
) -> SurveyRecord:
    """`finds` are events with no `tree_id` yet. Each takes the id of the known tree on its crown, if any."""
    known = sightings([])
    if store.actions(SURVEY):
        known = current_trees(store)
        names = {each.digest: each.source for each in record.inputs if each.digest}
        renamed = [
            names.get(*each) for each in zip(known["image"].tolist(), known["source"].tolist(), strict=True)
        ]
        known["source"] = np.array(renamed, object)
        if new_flight:
            known = take(known, known["position"] == "crown")
    if new_flight or not store.flights():
        store.add_flight()
    weak = int((finds["status"] == "weak").sum())
    record = replace(record, trees=len(finds["status"]) - weak, weak_finds=weak)
    action = store.new_action(
        SURVEY, author or record.model, {"record": record.as_dict(), "samples": samples}
    )
    store.add(action, finds | {"tree_id": identify(finds, known, store.used_ids())}, searched)
    return record


def _write_files(folder: Path, record: SurveyRecord, finds: Table, searched: Table) -> None:
    weak, names = finds["status"] == "weak", [*TREE_COLUMNS, *["error_m"] * bool(record.mosaics)]
    columns = {name: finds[name] for name in names}
    tables = {"trees": take(columns, ~weak), "weak_finds": take(columns, weak)}
    for name, table in tables.items():
        write_csv(folder / f"{name}.csv", table)
    if record.on_map:
        ground = areas(searched["geometry"], {name: searched[name] for name in ("source", "quality")})
        layers = {name: points(table) for name, table in tables.items()}
        for name, layer in layers.items():  # a camera's position must not be drawn as a tree's
            layer.geometries[tables[name]["position"] != "crown"] = None
        write_geopackage(folder / "trees.gpkg", layers | {"searched": ground})
    (folder / RECORD).write_text(as_json(record.as_dict()), encoding="utf-8")
