"""The wiring of the `survey` pipeline."""

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.survey.nodes import choose_model, survey_region


def create_pipeline() -> Pipeline:
    return Pipeline(
        [
            Node(choose_model, ["region_models", "params:survey"], "survey_model", name="choose_model"),
            Node(
                survey_region,
                {
                    "raw_folder": "raw_folder",
                    "source": "params:source",
                    "model": "survey_model",
                    "out": "survey_folder",
                    "settings": "params:survey",
                    "imagery": "params:imagery",
                    "quality": "params:preparation.quality",
                },
                "survey",
                name="survey_region",
            ),
        ]
    )
