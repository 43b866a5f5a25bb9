"""From a survey to lists for crews and offices, and two flights compared."""

from pwd_pipeline.pipelines.field.pipeline import create_compare_pipeline, create_pipeline

__all__ = ["create_compare_pipeline", "create_pipeline"]
