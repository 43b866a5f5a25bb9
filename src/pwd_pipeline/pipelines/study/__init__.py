"""The papers' experiments, on any region."""

from pwd_pipeline.pipelines.study.pipeline import create_pipeline

__all__ = ["create_pipeline"]
