"""All parameters as one model, so that a mistake in any of them stops every pipeline before it starts."""

from typing import Self

from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt, model_validator

from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.field.settings import FieldSettings
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labelling.settings import LabellingSettings
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.starter.settings import StarterSettings
from pwd_pipeline.study.design import Options, Study
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.teaching.settings import TeachingSettings
from pwd_pipeline.training.settings import Recipe, Training


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class DemoBudget(_Strict):
    minutes: PositiveFloat
    study_steps: PositiveInt


class TrackingSettings(_Strict):
    uri: str | None


class Parameters(_Strict):
    region: str
    source: str | None
    demo_budget: DemoBudget
    export: bool
    tracking: TrackingSettings
    imagery: ImagerySettings
    labels: LabelSettings
    preparation: PreparationSettings
    labelling: LabellingSettings
    training: Training
    detectors: dict[str, Architecture]
    recipes: dict[str, dict[str, Recipe]]
    starter: StarterSettings
    survey: SurveySettings
    teaching: TeachingSettings
    field: FieldSettings
    study: str | None
    study_options: Options
    studies: dict[str, Study]

    @model_validator(mode="after")
    def _share_with_field(self) -> Self:
        shared = {"datum_shift": self.imagery.datum_shift, "encoding": self.labels.encoding}
        self.field = self.field.model_copy(
            update={name: getattr(self.field, name) or v for name, v in shared.items()}
        )
        return self
