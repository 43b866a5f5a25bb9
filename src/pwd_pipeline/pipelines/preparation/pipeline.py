from kedro.pipeline import Node, Pipeline

from pwd_pipeline.preparation.contact_sheet import contact_sheet
from pwd_pipeline.preparation.crop import crop
from pwd_pipeline.preparation.formats import export_tiles
from pwd_pipeline.preparation.sets import augment, convert_labels, filter_tiles, split_sets
from pwd_pipeline.preparation.source import find_source
from pwd_pipeline.preparation.split import split_ground
from pwd_pipeline.preparation.stock import take_stock

SETTINGS = "params:preparation"


def create_source_pipeline() -> Pipeline:
    """Ends in `source_folder`, the folder with the region's files."""
    inputs = ["raw_folder", "params:source", "params:region", SETTINGS]
    return Pipeline([Node(find_source, inputs, "source_folder", name="find_source")])


def create_pipeline(detector: str) -> Pipeline:
    """Ends in `<detector>.prepared`. Every detector shares the stock and the split of the ground."""
    stock = ["source_folder", "labelling_folder", "tile_store", "params:region", SETTINGS]
    shared = [
        Node(take_stock, [*stock, "params:imagery", "params:labels"], "images", name="take_stock"),
        Node(split_ground, ["images", SETTINGS], "blocks", name="split_ground"),
    ]
    own = [
        Node(
            crop, ["blocks", "source_folder", "tile_store", "params:tile_px", SETTINGS], "tiles", name="crop"
        ),
        Node(filter_tiles, ["tiles", SETTINGS], ["kept_tiles", "dropped_tiles"], name="filter"),
        Node(contact_sheet, ["dropped_tiles", "tile_store"], "contact_sheet", name="show_dropped"),
        Node(augment, ["kept_tiles", SETTINGS], "augmented_tiles", name="augment"),
        Node(convert_labels, "augmented_tiles", "labelled_tiles", name="convert_labels"),
        Node(split_sets, ["labelled_tiles", "tile_store", "prepared_store"], "prepared", name="split_sets"),
    ]
    return Pipeline(
        [
            create_source_pipeline(),
            *shared,
            Pipeline(
                own,
                namespace=detector,
                inputs={"blocks", "source_folder", "tile_store", "prepared_store"},
                parameters={"preparation": "preparation", "tile_px": f"preparation.tile_px.{detector}"},
            ),
        ]
    )


def create_export_pipeline(detector: str) -> Pipeline:
    """The detector's prepared set as YOLO and COCO."""
    inputs = [f"{detector}.prepared", "export_store", "params:preparation.jpeg_quality"]
    export = Node(export_tiles, inputs, None, name="export_tiles", namespace=detector)
    return create_pipeline(detector) + Pipeline([export])
