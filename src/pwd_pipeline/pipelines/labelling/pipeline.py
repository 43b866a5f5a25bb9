"""The wiring of the `label` and `learn` pipelines."""

from pathlib import Path

import pandas as pd
from kedro.pipeline import Node, Pipeline

from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labelling.settings import LabellingSettings
from pwd_pipeline.labelling.to_label import write_batch
from pwd_pipeline.labelling.verdicts import keep_verdicts
from pwd_pipeline.pipelines.preparation import create_labels_pipeline, create_source_pipeline


def create_label_pipeline() -> Pipeline:
    settings = [f"params:{name}" for name in ("labelling", "preparation", "imagery")]
    write = Node(write_batch, ["labelled_region", "labelling_folder", *settings], "batch", name="write_batch")
    return create_labels_pipeline() + Pipeline([write])


def create_learn_pipeline() -> Pipeline:
    inputs = ["survey_folder", "source_folder", "labelling_folder", "params:labelling", "params:imagery"]
    return create_source_pipeline() + Pipeline([Node(learn, inputs, "kept_verdicts", name="keep_verdicts")])


def learn(
    own_survey: Path, source: Path, labelling: Path, settings: LabellingSettings, imagery: ImagerySettings
) -> pd.DataFrame:
    return keep_verdicts(Path(settings.survey or own_survey), source, labelling, imagery)
