"""New labels for a region: tiles for LabelImg, and verdicts from the review of a survey."""

from pwd_pipeline.pipelines.labelling.pipeline import create_label_pipeline, create_learn_pipeline

__all__ = ["create_label_pipeline", "create_learn_pipeline"]
