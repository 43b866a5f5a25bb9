"""Search a region's imagery with a trained model."""

from pwd_pipeline.pipelines.survey.pipeline import create_pipeline

__all__ = ["create_pipeline"]
