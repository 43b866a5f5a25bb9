"""From a prepared set to a scored, exported and registered model."""

from pwd_pipeline.pipelines.training.pipeline import create_comparison, create_pipeline

__all__ = ["create_comparison", "create_pipeline"]
