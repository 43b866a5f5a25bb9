"""From a region's raw files to a prepared set for one detector."""

from pwd_pipeline.pipelines.preparation.pipeline import (
    create_export_pipeline,
    create_labels_pipeline,
    create_pipeline,
    create_source_pipeline,
    prepare,
)

__all__ = [
    "create_export_pipeline",
    "create_labels_pipeline",
    "create_pipeline",
    "create_source_pipeline",
    "prepare",
]
