from pathlib import Path

import pandas as pd
from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.preparation import create_source_pipeline
from pwd_pipeline.preparation.settings import LabellingSettings
from pwd_pipeline.preparation.to_label import write_batch
from pwd_pipeline.preparation.verdicts import keep_verdicts
from pwd_pipeline.register.trees import read_register


def create_label_pipeline() -> Pipeline:
    settings = [f"params:{name}" for name in ("region", "labelling", "preparation", "imagery", "labels")]
    write = Node(write_batch, ["source_folder", "labelling_folder", *settings], "batch", name="write_batch")
    return create_source_pipeline() + Pipeline([write])


def create_learn_pipeline() -> Pipeline:
    inputs = ["survey_folder", "source_folder", "labelling_folder", "params:labelling"]
    return create_source_pipeline() + Pipeline([Node(learn, inputs, "kept_verdicts", name="keep_verdicts")])


def learn(own_survey: Path, source: Path, labelling: Path, settings: LabellingSettings) -> pd.DataFrame:
    survey = Path(settings.survey) if settings.survey else own_survey
    register = read_register(survey)
    return keep_verdicts(
        register.trees, pd.DataFrame(register.survey.record.inputs), survey, source, labelling
    )
