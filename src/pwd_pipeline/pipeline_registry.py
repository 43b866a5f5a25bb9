"""The pipelines that `kedro run --pipeline=NAME` knows. `kedro viz` imports this, so torch stays out."""

from kedro.pipeline import Pipeline


def register_pipelines() -> dict[str, Pipeline]:
    return {"__default__": Pipeline([])}
