"""What a survey settles before it starts: that the imagery suits the model, and belongs in the folder."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.quality import HAZE_MARGIN, QualityLimits
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.register.flight import Flight
from pwd_pipeline.register.store import BY_PEOPLE, SURVEY, Store, record_of
from pwd_pipeline.survey.plan import Source
from pwd_pipeline.survey.settings import SurveySettings

log = logging.getLogger(__name__)

# The fast recipe shows a model crowns this much larger and smaller, so less than this needs no question.
SAME_RESOLUTION = 1.4
CLEAR_HAZE = 0.25


def as_trained(imagery: ImagerySettings, card: Card, inputs: Sequence[Path]) -> ImagerySettings:
    """What the user has not set is read as in training, where that is sure to be right for these files."""
    unset = {
        name: value
        for name, value in card.imagery.items()
        if value is not None and getattr(imagery, name) is None
    }
    source = card.lineage.get("parameters", {}).get("source") or f"data/01_raw/{card.region}"
    if not all(path.resolve().is_relative_to(Path(source).expanduser().resolve()) for path in inputs):
        bands = [str(band) for band in unset.get("bands", [])]
        if any(map(str.isdecimal, bands)):
            raise UserError(
                f"This model was trained on the bands {','.join(bands)} of its imagery. Say which "
                f"bands to read here: --bands {','.join(bands)} for imagery from the same sensor, "
                f"or --bands 1,2,3 for an ordinary colour mosaic (imagery.bands in a pipeline)."
            )
        unset = {"bands": bands} if bands else {}
    if unset:
        log.info(
            "Reading the imagery as in the model's training: %s.",
            ", ".join(f"{k} {v}" for k, v in unset.items()),
        )
    return ImagerySettings(**imagery.model_dump() | unset)


def limits_for(card: Card, limits: QualityLimits) -> QualityLimits:
    """Imagery is poor where its light is beyond what this model has learned, or can even out."""
    if card.imagery.get("bands") and not card.usual_light:
        return limits.around(1, math.inf)
    if not card.even_light:
        limits = limits.model_copy(update={"max_haze": min(limits.max_haze, CLEAR_HAZE + HAZE_MARGIN)})
    return limits.around(**card.usual_light) if card.usual_light else limits


def with_resolution(card: Card, settings: SurveySettings) -> Card:
    if not (card.gsd_assumed and settings.model_gsd_m):
        return card
    return replace(card, gsd_m=settings.model_gsd_m, gsd_assumed=False)


def require_resolution(card: Card, images: Sequence[Image], pixel_size_m: float | None) -> None:
    """A model that learned from images of unknown scale could see a mosaic's crowns at the wrong size."""
    stated = card.lineage.get("parameters", {}).get("preparation", {}).get("gsd_m")
    for image in images if card.gsd_assumed and not stated else []:
        own_m = image.gsd_m or pixel_size_m
        if own_m and not 1 / SAME_RESOLUTION < own_m / card.gsd_m < SAME_RESOLUTION:
            raise UserError(
                f"{image.source} has pixels of {own_m:.3g} m. The model was trained on images with no "
                f"georeference, so we only assume that theirs were {card.gsd_m:g} m. Give their "
                f"true size with --model-gsd (survey.model_gsd_m in a pipeline): {own_m:.3g} "
                f"if they were cut from a mosaic like this one, or {card.gsd_m:g} if the assumption is right."
            )


def mention_scale(card: Card, images: Sequence[Source]) -> None:
    if not (card.gsd_assumed or all(image.gsd_xy_m or image.pixel_size_m for image in images)):
        log.warning(
            "Images with no georeference are searched as if their pixels were %g m, like the model's. "
            "If they are not, give --pixel-size (survey.pixel_size_m in a pipeline).",
            card.gsd_m,
        )


def known_date(store: Store, new_flight: bool) -> str:
    """A flight keeps its date when it is surveyed again."""
    return "" if new_flight or not store.actions(SURVEY) else record_of(store.last_survey()).flown


def is_new_flight(
    store: Store, folder: Path, images: Sequence[Image], imagery: ImagerySettings, settings: SurveySettings
) -> bool:
    """Whether the register is of other imagery. That is refused once a person has marked a tree in it."""
    if settings.same_flight or not store.actions(SURVEY):
        return False
    belongs = Flight.of(store).judge(images, imagery)
    if any(belongs) and False not in belongs:
        return False
    if not store.history(*BY_PEOPLE):
        return True
    flown = known_date(store, False)
    stranger = images[belongs.index(False if False in belongs else None)]
    raise UserError(
        f"{folder} holds people's marks on another flight or site{f', flown on {flown}' if flown else ''}, "
        f"and {stranger.source} does not show the same imagery. Survey it into a new folder. If it "
        f"is a later "
        f'flight over this site, then run: pwd-pipeline compare "{folder}" NEW_FOLDER --out changes\n'
        "If it is the same flight, processed again, add --same-flight (survey.same_flight=true in a "
        "pipeline)."
    )
