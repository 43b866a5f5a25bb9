"""What a user is told when a survey ends."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.register.record import Failure, SurveyRecord

FAILURES_SHOWN = 20


def summary(record: SurveyRecord, folder: Path) -> str:
    lines = [
        f"{counted(record.trees, 'suspect tree')} in {counted(len(record.inputs), 'file')}, at a score of "
        f"{record.threshold:.2f} or more: {folder / 'trees.csv'}",
        f"Kept apart for review: {counted(record.weak_finds, 'weaker find')}.",
    ]
    positions = Counter(each.position for each in record.inputs)
    if positions["crown"]:
        searched = sum(each.searched_ha or 0 for each in record.inputs)
        poor = sum(each.poor_ha or 0 for each in record.inputs)
        lines.append(f"Searched {searched:,.1f} ha of mosaic, {poor:,.1f} ha of it in poor imagery.")
    if positions["camera"]:
        lines.append(
            f"{counted(positions['camera'], 'raw photo')}: lon and lat are the camera's position, "
            "not the tree's, and a tree is listed once for each photo that shows it."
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
