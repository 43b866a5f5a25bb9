"""The nodes of the `survey` pipeline."""

import logging
from pathlib import Path

from pwd_pipeline import starter
from pwd_pipeline.card import CARD, find_version
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.survey.labelled import LabelSources
from pwd_pipeline.survey.run import survey
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.survey.summary import require_complete, summary

log = logging.getLogger(__name__)


def choose_model(region_models: Path, settings: SurveySettings) -> Path:
    if settings.model:
        return find_version(settings.model)
    versions = [card.parent for card in region_models.glob(f"[!.]*/[!.]*/{CARD}")]
    if not versions:
        return starter.in_use()
    newest = max(versions, key=lambda version: version.name)
    log.info("Surveying with the region's newest model, %s.", newest)
    return newest


def survey_region(
    source_folder: Path,
    model: Path,
    out: Path,
    labelling: Path,
    settings: SurveySettings,
    imagery: ImagerySettings,
    preparation: PreparationSettings,
    labels: LabelSettings,
) -> Path:
    record = survey(
        [source_folder], model, out, settings, imagery, preparation.quality, LabelSources(labels, [labelling])
    )
    log.info("%s", summary(record, out))
    require_complete(record)
    return out
