"""The wiring of the `survey` pipeline."""

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.preparation import create_source_pipeline
from pwd_pipeline.pipelines.survey.nodes import choose_model, survey_region


def create_pipeline() -> Pipeline:
    places = ["source_folder", "survey_model", "survey_folder", "labelling_folder"]
    parameters = ["params:survey", "params:imagery", "params:preparation", "params:labels"]
    return create_source_pipeline() + Pipeline(
        [
            Node(choose_model, ["region_models", "params:survey"], "survey_model", name="choose_model"),
            Node(survey_region, [*places, *parameters], "survey", name="survey_region"),
        ]
    )
