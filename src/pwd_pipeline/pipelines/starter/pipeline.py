"""The wiring of the `train_starter` pipeline."""

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.starter.nodes import describe, make_plan, make_tiles, package, train


def create_pipeline() -> Pipeline:
    settings, tiles, plan = "params:starter", "starter_tiles", "starter_plan"
    trained, card = "starter_trained", "starter_card"
    scout = ["params:training", "params:detectors", "params:recipes"]
    return Pipeline(
        [
            Node(make_plan, [settings, *scout], plan, name="plan_starter"),
            Node(make_tiles, [settings, "starter_tiles_folder"], tiles, name="make_starter_tiles"),
            Node(train, [tiles, plan, "starter_checkpoints"], trained, name="train_starter"),
            Node(describe, [trained, tiles, settings], card, name="describe_starter"),
            Node(
                package, [trained, card, tiles, "starter_versions"], "starter_model", name="package_starter"
            ),
        ]
    )
