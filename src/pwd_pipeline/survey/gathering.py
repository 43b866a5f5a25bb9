"""From what each source's windows gave to one table of trees, with each tree and each hectare once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pwd_pipeline.card import Card
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.progress import Workers
from pwd_pipeline.register.record import SurveyRecord
from pwd_pipeline.survey.overlaps import mosaic_shifts
from pwd_pipeline.survey.plan import Grid, Source
from pwd_pipeline.survey.sheets import Joined
from pwd_pipeline.survey.sweep import Outcome, Search
from pwd_pipeline.survey.trees import Searched, finds_table, ground_table, hectares_once
from pwd_pipeline.trees import Table, among, joined, take


class Found(NamedTuple):
    """`record` now has its inputs. `images` are the files that were searched, where they lie on the map."""

    record: SurveyRecord
    finds: Table
    ground: Table
    images: list[Image]


def gather(
    sources: Sequence[Source],
    outcomes: Mapping[Path, list[Outcome]],
    record: SurveyRecord,
    card: Card,
    grid: Grid,
    search: Search,
    out: Path,
    workers: Workers,
) -> Found:
    mosaics = [each for each in sources if each.georeference]
    shifts_m = mosaic_shifts(mosaics, search.imagery) if len(mosaics) > 1 else {}
    flat, blocks = list[list[Searched]](), dict[str, list[Searched]]()
    for source in sources:
        searched = Searched.in_view(source, outcomes[source.path], card, grid)
        if source.block:
            blocks.setdefault(source.block, []).append(searched)
        else:
            whole = searched.in_own_pixels(source.scale_xy)
            files = source.split(whole) if isinstance(source, Joined) else [whole]
            flat.append(
                [replace(each, source=each.source.moved(shifts_m.get(each.source.source))) for each in files]
            )

    tables, made = [finds_table(flat)], []
    for photos in blocks.values():
        from pwd_pipeline.survey.photo_flight import join_photos

        mosaic, trees = join_photos(photos, search.min_score, record.threshold, search.imagery, out, workers)
        tables.append(trees)
        made.append(mosaic)

    files = [each for own in flat for each in own]
    hectares, photos = (
        hectares_once([*flat, *([each] for each in made)]),
        [p for own in blocks.values() for p in own],
    )
    inputs = [
        each.summary(hectares.get(each.source.source), shifts_m.get(each.source.source))
        for each in (*files, *photos)
    ]
    record = replace(
        record, inputs=inputs, mosaics=[each.summary(hectares[each.source.source]) for each in made]
    )
    images = [each.source for each in (*files, *photos)]
    return Found(record, _named(joined(tables), record), ground_table([*files, *made]), images)


def _named(finds: Table, record: SurveyRecord) -> Table:
    """Best first, with the names of the stages and each find's status."""
    stage, score = (
        np.array(record.stages, object)[finds["stage"].astype(int)],
        finds["score"].astype(float).round(6),
    )
    listed = (score >= record.threshold) & ~among(stage, record.not_sick)
    status = np.where(listed, "suspect", "weak").astype(object)
    named = finds | {"stage": stage, "found_stage": stage, "score": score, "status": status}
    return take(named, np.argsort(-score, kind="stable"))
