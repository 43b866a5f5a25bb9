"""The wiring of preparation."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from kedro.pipeline import Node, Pipeline

from pwd_pipeline.labelling.gather import gather_labels
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.preparation.contact_sheet import contact_sheet
from pwd_pipeline.preparation.crop import crop
from pwd_pipeline.preparation.formats import export_tiles
from pwd_pipeline.preparation.inventory import find_related, list_images
from pwd_pipeline.preparation.sets import augment, convert_labels, filter_tiles, split_sets
from pwd_pipeline.preparation.source import find_source
from pwd_pipeline.preparation.split import split_ground
from pwd_pipeline.prepared import Prepared

SETTINGS = "params:preparation"
# Not `source_folder`, which is only in memory: a stored manifest must be enough to run the steps after it.
SOURCE = ["raw_folder", "params:source"]


def create_source_pipeline() -> Pipeline:
    """Ends in `source_folder`, the folder with the region's files."""
    inputs = ["raw_folder", "params:source", "params:region", SETTINGS]
    return Pipeline([Node(find_source, inputs, "source_folder", name="find_source")])


def create_labels_pipeline() -> Pipeline:
    """Ends in `labelled_region`: the region's images, with all that people have said about their trees."""
    inputs = ["source_folder", "labelling_folder", "params:imagery", "params:labels"]
    return create_source_pipeline() + Pipeline(
        [Node(gather_labels, inputs, "labelled_region", name="read_labels")]
    )


def create_pipeline(detector: str) -> Pipeline:
    """Ends in `<detector>.prepared`. Every detector shares the list of images and the split of the ground."""
    shared = [
        Node(
            list_images,
            ["labelled_region", "params:region", SETTINGS, "params:imagery"],
            "images",
            name="take_stock",
        ),
        Node(find_related, ["images", *SOURCE, "tile_store"], "related_images", name="find_related"),
        Node(
            split_ground,
            ["images", "related_images", "labelling_folder", "params:training.start_from", SETTINGS],
            "blocks",
            name="split_ground",
        ),
    ]
    own = [
        Node(crop, ["blocks", *SOURCE, "tile_store", "params:tile_px", SETTINGS], "tiles", name="crop"),
        Node(filter_tiles, ["tiles", SETTINGS], ["kept_tiles", "dropped_tiles"], name="filter"),
        Node(contact_sheet, ["dropped_tiles", "tile_store"], "contact_sheet", name="show_dropped"),
        Node(augment, ["kept_tiles", SETTINGS], "augmented_tiles", name="augment"),
        Node(convert_labels, "augmented_tiles", "labelled_tiles", name="convert_labels"),
        Node(split_sets, ["labelled_tiles", "tile_store", "prepared_store"], "prepared", name="split_sets"),
    ]
    return Pipeline(
        [
            create_labels_pipeline(),
            *shared,
            Pipeline(
                own,
                namespace=detector,
                inputs={"blocks", "raw_folder", "tile_store", "prepared_store"},
                parameters={
                    "source": "source",
                    "preparation": "preparation",
                    "tile_px": f"preparation.tile_px.{detector}",
                },
            ),
        ]
    )


def create_export_pipeline(detector: str) -> Pipeline:
    """The detector's prepared set as YOLO and COCO."""
    inputs = [f"{detector}.prepared", "export_store", "params:preparation.jpeg_quality"]
    export = Node(export_tiles, inputs, None, name="export_tiles", namespace=detector)
    return create_pipeline(detector) + Pipeline([export])


def prepare(detector: str, parameters: Parameters, given: Mapping[str, Any]) -> Prepared:
    """Run the same nodes with no catalog, as a study does for each variant.

    `given` has the folders, at least.
    """
    pipeline = create_pipeline(detector).to_outputs(f"{detector}.prepared")
    names = [name for name in pipeline.inputs() if name.startswith("params:")]
    data = {name: attrgetter(name.removeprefix("params:"))(parameters) for name in names} | dict(given)
    for node in pipeline.nodes:
        if not set(node.outputs) <= set(data):
            data |= node.run({name: data[name] for name in node.inputs})
    return data[f"{detector}.prepared"]
