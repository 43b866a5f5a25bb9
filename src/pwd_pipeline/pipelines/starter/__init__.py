"""Rebuild the starter model."""

from pwd_pipeline.pipelines.starter.pipeline import create_pipeline

__all__ = ["create_pipeline"]
