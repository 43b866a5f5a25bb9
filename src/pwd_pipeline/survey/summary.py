"""What a user is told when a survey ends."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pwd_pipeline.errors import UserError, counted, some
from pwd_pipeline.register.record import PLACED_PHOTO, Failure, SurveyRecord

FAILURES_SHOWN = 20


def summary(record: SurveyRecord, folder: Path) -> str:
    lines = [
        f"{counted(record.trees, 'suspect tree')} in {counted(len(record.inputs), 'file')}, at a score of "
        f"{record.threshold:.2f} or more: {folder / 'trees.csv'}",
        f"Kept apart for review: {counted(record.weak_finds, 'weaker find')}.",
    ]
    positions = Counter(each.position for each in record.inputs)
    if positions["crown"] or record.mosaics:
        searched = sum(each.searched_ha or 0 for each in (*record.inputs, *record.mosaics))
        poor = sum(each.poor_ha or 0 for each in (*record.inputs, *record.mosaics))
        lines.append(f"Searched {searched:,.1f} ha, {poor:,.1f} ha of it in poor imagery.")
    if shifts := [math.hypot(*each.shift_m) for each in record.inputs if each.shift_m]:
        lines.append(f"Flights that overlap were moved by up to {max(shifts):.1f} m, to fit each other.")
    if positions[PLACED_PHOTO]:
        lines.append(
            f"Placed {counted(positions[PLACED_PHOTO], 'photo')}. Each tree has its position's error."
        )
    for reason in dict.fromkeys(record.unplaced.values()):
        names = [name for name, own in record.unplaced.items() if own == reason]
        lines.append(f"Not placed, since {reason}: {some(names, FAILURES_SHOWN)}")
    if positions["camera"]:
        lines.append(
            "The trees in those photos are in no map file. In trees.csv, their lon and lat are the camera's "
            "position, and a tree is listed once for each photo that shows it."
        )
    if positions["none"]:
        lines.append(
            f"{counted(positions['none'], 'file')} with no georeference: positions are in pixels only. "
            "For a world file with no .prj, give --crs (imagery.crs in a pipeline)."
        )
    return "\n".join(lines)


def require_complete(record: SurveyRecord) -> None:
    if not record.complete:
        raise UserError(
            f"The survey is incomplete: {counted(len(record.failures), 'file')} could not be searched.\n"
            + failure_list(record.failures)
        )


def failure_list(failures: Sequence[Failure]) -> str:
    more = [f"... and {len(failures) - FAILURES_SHOWN:,} more."] if len(failures) > FAILURES_SHOWN else []
    return "\n".join([failure.message for failure in failures[:FAILURES_SHOWN]] + more)
