"""The wiring of the `study` pipeline."""

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.preparation import create_source_pipeline
from pwd_pipeline.pipelines.study.nodes import Places, publish, run_study, write_findings


def create_pipeline() -> Pipeline:
    """A hook supplies `study_parameters`, which are all parameters as plain values, and `tracker`."""
    places = [
        "source_folder",
        "raw_folder",
        "labelling_folder",
        "tile_store",
        "region_models",
        "studies_folder",
    ]
    reported = ["study_table", "study_figure"]
    nodes = [
        Node(Places, places, "study_places", name="find_places"),
        Node(
            run_study,
            ["study_parameters", "study_places", "tracker"],
            ["findings", "study_run"],
            name="run_study",
        ),
        Node(write_findings, ["findings", "study_report_folder"], reported, name="write_findings"),
        Node(publish, ["study_run", "study_report_folder", *reported], None, name="publish_study"),
    ]
    return create_source_pipeline() + Pipeline(nodes)
