"""The wiring of the `study` pipeline."""

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.preparation import create_source_pipeline
from pwd_pipeline.pipelines.study.nodes import (
    Places,
    prepare_trials,
    publish,
    tabulate,
    train_trials,
    write_findings,
)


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
    given, reported = ["study_parameters", "study_places"], ["study_table", "study_figure"]
    nodes = [
        Node(Places, places, "study_places", name="find_places"),
        Node(prepare_trials, given, ["study_trials", "study_plan"], name="prepare_trials"),
        Node(train_trials, ["study_trials", *given, "tracker"], "study_run", name="train_trials"),
        Node(tabulate, ["study_trials", *given, "study_run"], "findings", name="tabulate"),
        Node(write_findings, ["findings", "study_report_folder"], reported, name="write_findings"),
        Node(publish, ["study_run", "study_report_folder", *reported], None, name="publish_study"),
    ]
    return create_source_pipeline() + Pipeline(nodes)
