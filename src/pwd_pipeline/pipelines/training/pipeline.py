"""The wiring of the train pipelines."""

from collections.abc import Sequence
from functools import partial, update_wrapper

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
from pwd_pipeline.pipelines.training.succession import before_and_after


def create_pipeline(detector: str) -> Pipeline:
    """Starts from `<detector>.prepared`. A hook supplies `run`, which is MLflow's."""
    figures = [f"{name}_figure" for name in FIGURES]
    planned = ["region", "demo_budget", "training", "detectors", "recipes"]
    inputs = {name: name for name in ("prepared", "checkpoints", "run")} | {
        name: f"params:{name}" for name in planned
    }
    nodes = [
        Node(update_wrapper(partial(train, detector), train), inputs, ["trained", "history"], name="train"),
        Node(evaluate, ["trained", "prepared", "run"], ["finds", "scores", "evaluation"], name="evaluate"),
        Node(export, ["trained", "evaluation", "prepared", "params:export"], "model", name="export"),
        Node(
            before_and_after, ["model", "prepared", "finds"], "before_and_after", name="compare_with_earlier"
        ),
        Node(draw, ["model", "prepared", "history", "finds", "scores"], figures, name="draw"),
        Node(report, ["model", "scores", *figures], "report", name="report"),
        Node(publish, ["checkpoints", "model", "report", "run", "before_and_after"], None, name="publish"),
    ]
    return Pipeline(nodes, namespace=detector, parameters={"export", *planned})


def create_comparison(detectors: Sequence[str]) -> Pipeline:
    return Pipeline(
        [Node(compare, [f"{name}.model" for name in detectors], "comparison", name="compare_detectors")]
    )
