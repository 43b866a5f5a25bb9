"""The wiring of the `field` and `compare` pipelines."""

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.pipelines.field import nodes


def create_pipeline() -> Pipeline:
    shared = ["register", "compartments", "field_folder", "params:field"]
    return Pipeline(
        [
            Node(nodes.read_trees, ["survey", "params:field"], "register", name="read_trees"),
            Node(
                nodes.load_compartments,
                ["register", "params:field"],
                "compartments",
                name="read_compartments",
            ),
            Node(nodes.list_for_crews, shared, "crews_lists", name="list_for_crews"),
            Node(nodes.count_by_compartment, shared, "compartment_tables", name="count_by_compartment"),
            Node(nodes.draw_buffers, ["register", *shared[2:]], "buffer_zones", name="draw_buffers"),
            Node(nodes.summarise, shared, "survey_summary", name="summarise"),
        ]
    )


def create_compare_pipeline() -> Pipeline:
    inputs = ["survey", "changes_folder", "params:field"]
    return Pipeline([Node(nodes.compare_flights, inputs, "changes", name="compare_flights")])
