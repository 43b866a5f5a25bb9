"""The wiring of the train pipelines."""

from collections.abc import Sequence

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.training.nodes import (
    FIGURES,
    compare,
    draw,
    evaluate,
    export,
    publish,
    report,
    train,
)


def create_pipeline(detector: str) -> Pipeline:
    """Starts from `<detector>.prepared`. A hook supplies `plan`, from the parameters, and `run`, MLflow's."""
    figures = [f"{name}_figure" for name in FIGURES]
    nodes = [
        Node(train, ["prepared", "plan", "checkpoints", "run"], ["trained", "history"], name="train"),
        Node(evaluate, ["trained", "prepared", "run"], ["finds", "scores", "card"], name="evaluate"),
        Node(export, ["trained", "card", "prepared", "params:export"], "model", name="export"),
        Node(draw, ["model", "prepared", "history", "finds", "scores"], figures, name="draw"),
        Node(report, ["model", "scores"], "report", name="report"),
        Node(publish, ["trained", "model", "report", "run", *figures], None, name="publish"),
    ]
    return Pipeline(nodes, namespace=detector, parameters={"export"})


def create_comparison(detectors: Sequence[str]) -> Pipeline:
    return Pipeline(
        [Node(compare, [f"{name}.model" for name in detectors], "comparison", name="compare_detectors")]
    )
