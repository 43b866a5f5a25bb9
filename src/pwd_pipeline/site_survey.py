"""Surveys into a site's folder: with its own model, of the same flight again, or of its next flight."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.description import digest_of
from pwd_pipeline.imagery.inventory import find_rasters
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.progress import Progress, with_progress
from pwd_pipeline.register.folder import reading
from pwd_pipeline.register.record import PHOTOS, SurveyRecord
from pwd_pipeline.register.store import record_of
from pwd_pipeline.survey.labelled import LabelSources
from pwd_pipeline.survey.run import survey

if TYPE_CHECKING:
    from pwd_pipeline.field.change import Comparison

# The next flight is surveyed here first, so that a stopped survey can resume and the register stays whole.
_NEXT = ".next-flight"


def survey_into(
    inputs: Sequence[Path],
    model: Path,
    folder: Path,
    parameters: Parameters,
    progress: Progress = with_progress,
    labelling: Sequence[Path] = (),
) -> SurveyRecord:
    rules = parameters.survey, parameters.imagery, parameters.preparation.quality
    return survey(inputs, model, folder, *rules, LabelSources(parameters.labels, labelling), progress)


def survey_again(folder: Path, model: Path, parameters: Parameters, progress: Progress) -> SurveyRecord:
    """The same files, read in the same way."""
    with reading(folder) as store:
        record = record_of(store.last_survey())
    inputs = [Path(each.path) for each in (*record.inputs, *record.failures)]  # type: ignore[attr-defined]
    same = {"pixel_size_m": record.pixel_size_m, "model_gsd_m": record.gsd_m, "flown": None}
    settings, imagery = parameters.survey.model_copy(update=same), ImagerySettings.default(**record.imagery)
    return survey(inputs, model, folder, settings, imagery, parameters.preparation.quality, None, progress)


def survey_next_flight(
    inputs: Sequence[Path],
    model: Path,
    folder: Path,
    parameters: Parameters,
    progress: Progress = with_progress,
) -> "Comparison":
    """Each tree keeps its id and its history, and the new flight becomes the site's present one."""
    from pwd_pipeline.field.change import add_flight  # with pandas, which a plain survey does not wait for
    from pwd_pipeline.register.view import read_register

    before = read_register(folder)
    before.require_map("Adding a flight")
    if {each.digest for each in before.record.inputs} & set(map(digest_of, find_rasters(inputs))):
        raise UserError(f"This imagery is of the present flight of {folder}, not of the next one.")
    try:
        survey_into(inputs, model, folder / _NEXT, parameters, progress)
        if (folder / _NEXT / PHOTOS).is_dir():
            shutil.copytree(folder / _NEXT / PHOTOS, folder / PHOTOS, dirs_exist_ok=True)
        comparison = add_flight(folder, folder / _NEXT, parameters.field.compare)
    except UserError:
        shutil.rmtree(folder / _NEXT, ignore_errors=True)
        raise
    shutil.rmtree(folder / _NEXT)
    return comparison
