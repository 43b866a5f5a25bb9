"""Put labels on their images, in the images' own pixels."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import PurePosixPath

import numpy as np
import shapely
from pyproj.exceptions import ProjError

from pwd_pipeline.boxes import sizes
from pwd_pipeline.datum import require_known_shift
from pwd_pipeline.errors import counted, some
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.georeference import WGS84, as_pyproj, parse_crs, reproject, shifted_crs
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.imagery.stored import TURNS
from pwd_pipeline.labels.columns import require_stage_column
from pwd_pipeline.labels.index import ImageIndex
from pwd_pipeline.labels.layers import drawn_over_photos, refuse_cameras_and_control, swapped
from pwd_pipeline.labels.problems import Problems
from pwd_pipeline.labels.records import (
    MAX_LABELS_AN_IMAGE,
    Feature,
    Label,
    LabelError,
    Layer,
    NotLabels,
    Sheet,
)
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.labels.splits import split_among
from pwd_pipeline.labels.text import UNDECODED, not_utf8
from pwd_pipeline.labels.vector import names_checked_ground
from pwd_pipeline.transforms import flip_boxes

# The widest conifer crowns are about 20 m. A larger shape is a stand or a compartment.
MAX_CROWN_M = 50
_SAMPLE = 200

# An image, the rows of a layer that lie on it, and their shapes in its pixels.
Placed = tuple[Image, np.ndarray, np.ndarray]


class Placement:
    """Gathers the trees, the checked ground and the given split of every image."""

    def __init__(
        self,
        images: Sequence[Image],
        take_spare: Callable[[str], list[Image]],
        index: ImageIndex,
        settings: LabelSettings,
        imagery: ImagerySettings | None,
        problems: Problems,
    ) -> None:
        """`take_spare` opens an image of `index` that is not among `images`, if it can."""
        self._images, self._take_spare = {image.source: image for image in images}, take_spare
        self._mosaics = [image for image in images if image.gsd_m and image.gsd_m < MAX_CROWN_M]
        self._index, self._settings, self._problems = index, settings, problems
        self._datum_shift = imagery.datum_shift if imagery else None
        self.files_used: set[str] = set()
        # Rows of file, source, where, stage, xmin, ymin, xmax, ymax, point.
        self.trees: list[tuple[object, ...]] = []
        self.checked: list[tuple[str, shapely.Geometry]] = []
        self.splits: dict[str, str] = {}
        # The images that have a sheet, and those among them of which some label could not be used.
        self.with_sheet: set[str] = set()
        self.incomplete: set[str] = set()

    def add_file(self, file: str, content: Sequence[Sheet | Layer]) -> None:
        orphans = []
        for item in (each for part in content for each in self._in_pixels_if_drawn_so(file, part)):
            with self._problems.caught(file):
                if isinstance(item, Layer):
                    self._add_layer(file, item)
                elif not self._add_sheet(file, item):
                    orphans.append(item.image or PurePosixPath(file).stem)
        if orphans and isinstance(content[0], Sheet) and content[0].named_after_image:
            self._problems.warn(
                file, "It has no image, so it is not used. Add the image, or remove this file."
            )
        elif orphans:
            self._problems.warn(
                file, f"The labels of {counted(len(orphans), 'missing image')} are not used: {some(orphans)}."
            )

    def _add_sheet(self, file: str, sheet: Sheet) -> bool:
        """False if the sheet's image is not in the region."""
        label_path = PurePosixPath(file)
        if sheet.named_after_image:
            split, source = split_among(label_path.parent.parts), self._index.beside(file, sheet.image)
        else:
            split = sheet.split or split_among(label_path.with_suffix("").parts)
            source = self._index.named(sheet.image or "", file, split)
        if source is None and sheet.labels and sheet.image is None and label_path.suffix.lower() != ".txt":
            raise LabelError(
                "Its coordinates fall on no mosaic, and it names no image. For pixels, add an image column "
                "or name the file after its image. For map coordinates, set labels.crs."
            )
        if source and source not in self._images:
            self._images |= {image.source: image for image in self._take_spare(source)}
        if source not in self._images:
            return source is not None  # an unreadable image has its own report
        if split:
            self.splits[source] = split
        if sheet.skipped:
            self.incomplete.add(source)
            self._problems.warn(
                file, f"Left out, since a line or a crowd is not one crown: {some(sheet.skipped)}."
            )
        if len(sheet.labels) > MAX_LABELS_AN_IMAGE:
            raise LabelError(f"{source} has more than {MAX_LABELS_AN_IMAGE:,} labels, the limit. Cut it up.")
        if any(label.stage is None for label in sheet.labels):
            self._warn_of_no_stage(file, sheet.spare_columns)
        image = self._images[source]
        self._add_trees(file, image, sheet.labels, _sheet_pixels(sheet, image))
        self.with_sheet.add(source)
        self.files_used.add(file)
        return True

    def _add_trees(self, file: str, image: Image, labels: Sequence[Label], xyxy: np.ndarray) -> None:
        settings = self._settings
        crown_px = (
            settings.point_crown_m / np.array(image.gsd_xy_m) if image.gsd_xy_m else settings.point_crown_px
        )
        half = np.array([label.point for label in labels]).reshape(-1, 1) * crown_px / 2
        corners = np.hstack([xyxy[:, :2] - half, xyxy[:, 2:] + half]).tolist()
        self.trees += [
            (file, image.source, label.where, label.stage, *box, label.point)
            for label, box in zip(labels, corners, strict=True)
        ]

    def _add_layer(self, file: str, layer: Layer) -> None:
        shapes = [feature for feature in _single_trees(layer.features) if _is_tree_shape(feature.geometry)]
        if unusable := [feature.where for feature in layer.features if not _is_tree_shape(feature.geometry)]:
            self._problems.warn(file, f"Left out, being neither a point nor a polygon: {some(unusable)}.")
        if not shapes:
            return
        refuse_cameras_and_control(layer, self._images)
        if not self._mosaics:
            raise LabelError(
                "It holds map coordinates, and no readable image has a georeference. "
                "Add the mosaic, or its world file and .prj."
            )
        crs = self._crs_of(replace(layer, features=shapes))
        if crs is None and not layer.crs and (crs := self._crs_of(swapped(layer))):
            self._problems.warn(
                file, "Its x is taken as the northing, since its trees then lie on the mosaic."
            )
            shapes = swapped(replace(layer, features=shapes)).features
        if crs is None:
            raise LabelError("It names no coordinate system, and falls on no mosaic. Set labels.crs.")
        geometries = np.array([feature.geometry for feature in shapes])
        placed = self._place(geometries, crs)
        self._require_datum(crs, placed)
        named = any(feature.stage for feature in shapes)
        if names_checked_ground(layer.name) and not named and shapely.area(geometries).all():
            self._add_checked(placed)
            self.files_used.add(file)
        else:
            self._add_map_trees(file, layer, shapes, placed)
        on_a_mosaic = {row for _, rows, _ in placed for row in rows.tolist()}
        off = [feature.where for row, feature in enumerate(shapes) if row not in on_a_mosaic]
        if not on_a_mosaic:
            raise LabelError(
                f"None of its {counted(len(shapes), 'shape')} lies on a mosaic. Check its coordinate system, "
                "and that longitude and latitude are not swapped; or move it out of the region."
            )
        if off:
            self._problems.warn(
                file, f"{counted(len(off), 'shape')} off every mosaic, not used: {some(off)}."
            )

    def _add_checked(self, placed: list[Placed]) -> None:
        for image, _, in_pixels in placed:
            parts = shapely.get_parts(shapely.make_valid(in_pixels, method="structure"))
            inside = shapely.get_parts(shapely.intersection(parts, image.frame))
            self.checked += [(image.source, polygon) for polygon in inside if polygon.area > 0]

    def _add_map_trees(self, file: str, layer: Layer, shapes: list[Feature], placed: list[Placed]) -> None:
        named = any(feature.stage is not None for feature in shapes)
        too_large: set[int] = set()
        for image, rows, in_pixels in placed:
            extent_m = sizes(shapely.bounds(in_pixels)) * image.gsd_xy_m
            too_large.update(rows[extent_m.max(axis=1) > MAX_CROWN_M].tolist())
        if too_large and not named:
            raise NotLabels(
                f"Its shapes are over {MAX_CROWN_M} m across, so they are not crowns. If they outline ground "
                "where every sick tree is labelled, name the file or layer `checked`."
            )
        require_stage_column(layer.columns, self._settings.stage_column)
        if too_large:
            places = [shapes[row].where for row in sorted(too_large)]
            self._problems.warn(file, f"Left out, being over {MAX_CROWN_M} m across: {some(places)}.")
        if not named:
            self._warn_of_no_stage(file, list(layer.columns))
        for image, rows, in_pixels in placed:
            crowns = ~np.isin(rows, list(too_large))
            xyxy, points = shapely.bounds(in_pixels[crowns]), shapely.get_dimensions(in_pixels[crowns]) == 0
            labels = [
                Label(shapes[row].where, shapes[row].stage, tuple(box), point)
                for row, box, point in zip(rows[crowns].tolist(), xyxy.tolist(), points.tolist(), strict=True)
            ]
            self._add_trees(file, image, labels, xyxy)

    def _warn_of_no_stage(self, file: str, columns: Sequence[str]) -> None:
        if any(UNDECODED in name for name in columns):
            raise LabelError(f"The names of its columns: {not_utf8()}")
        if columns:
            self._problems.warn(
                file,
                f"It has no stage column, so its trees are all {self._settings.default_stage}. "
                f"If one of {some(columns, 20)} holds stages, set labels.stage_column.",
            )

    def is_on_the_map(self, layer: Layer) -> bool:
        return any(self._crs_of(each) is not None for each in (layer, swapped(layer)))

    def _in_pixels_if_drawn_so(self, file: str, content: Sheet | Layer) -> list[Sheet | Layer]:
        over_photos = (
            isinstance(content, Layer)
            and not self._crs_of(content)
            and drawn_over_photos(content, file, self._index)
        )
        return [*over_photos] if over_photos else [content]

    def _require_datum(self, crs: str, placed: list[Placed]) -> None:
        """Labels on the mosaic's own datum need no shift to lie on their crowns."""
        for image, _, _ in placed:
            systems = [
                as_pyproj(crs),
                as_pyproj(image.georeference.crs.to_wkt() if image.georeference else crs),
            ]
            (lon, lat), *_ = image.to_lonlat(np.zeros((1, 2)))
            if systems[0].ellipsoid != systems[1].ellipsoid:
                for system, what in zip(systems, ("It", image.source), strict=True):
                    require_known_shift(system, lon, lat, what, "imagery.datum_shift")

    def _crs_of(self, layer: Layer) -> str | None:
        """The layer's own; else the first of labels.crs, WGS84 and the mosaics' that puts it on a mosaic."""
        if layer.crs:
            return shifted_crs(parse_crs(layer.crs, "Its CRS"), self._datum_shift).to_wkt()
        shapes = [feature.geometry for feature in layer.features if _is_tree_shape(feature.geometry)]
        sample = np.array(shapes[:: 1 + len(shapes) // _SAMPLE])
        stated = self._settings.crs and parse_crs(self._settings.crs, "labels.crs")
        given = [shifted_crs(stated, self._datum_shift).to_wkt()] if stated else []
        own = dict.fromkeys(image.georeference.crs.to_wkt() for image in self._mosaics if image.georeference)
        return next(
            (crs for crs in (*given, WGS84, *own) if shapes and own and self._place(sample, crs)), None
        )

    def _place(self, geometries: np.ndarray, crs: str) -> list[Placed]:
        try:
            lonlat = shapely.transform(
                geometries,
                lambda xy: np.nan_to_num(reproject(xy, crs, WGS84), nan=1e3, posinf=1e3, neginf=1e3),
            )
        except ProjError as error:
            raise LabelError(
                "Its coordinate system has no place on the earth. Assign the right one."
            ) from error
        near = shapely.STRtree(lonlat)
        placed = []
        for image, footprint in zip(self._mosaics, self._footprints, strict=True):
            rows = np.sort(near.query(footprint))
            rows = rows[np.abs(shapely.bounds(lonlat[rows])).max(axis=1) < 1e3]
            in_pixels = shapely.transform(geometries[rows], partial(image.to_pixels, crs=crs))
            inside = shapely.intersects(shapely.envelope(in_pixels), image.frame)
            if inside.any():
                placed.append((image, rows[inside], in_pixels[inside]))
        return placed

    @cached_property
    def _footprints(self) -> list[shapely.Geometry]:
        return [image.on_map(image.frame).envelope for image in self._mosaics]


def _is_tree_shape(geometry: shapely.Geometry | None) -> bool:
    kinds = ("Point", "MultiPoint", "Polygon", "MultiPolygon")
    return geometry is not None and geometry.geom_type in kinds and not geometry.is_empty


def _single_trees(features: list[Feature]) -> Iterator[Feature]:
    """Each point of a multipoint is a tree, while the parts of a multipolygon are one crown."""
    for feature in features:
        if isinstance(feature.geometry, shapely.MultiPoint) and len(feature.geometry.geoms) > 1:
            yield from (
                feature._replace(geometry=point, where=f"{feature.where}, point {number}")
                for number, point in enumerate(feature.geometry.geoms, 1)
            )
        else:
            yield feature


def _sheet_pixels(sheet: Sheet, image: Image) -> np.ndarray:
    xyxy = np.array([label.xyxy for label in sheet.labels], np.float64).reshape(-1, 4)
    size_wh = image.width, image.height
    if sheet.relative:
        return xyxy * (size_wh * 2)
    if not all(sheet.size_wh) or sheet.size_wh == size_wh or not sheet.labels:
        return xyxy
    swap, mirror_x, mirror_y = TURNS[image.orientation]
    if swap and sheet.size_wh == size_wh[::-1]:  # drawn in a tool that ignores the EXIF rotation
        return flip_boxes(xyxy[:, [1, 0, 3, 2]], size_wh, mirror_x, mirror_y)
    raise LabelError(
        f"It was drawn on an image of {sheet.size_wh[0]:g} x {sheet.size_wh[1]:g} px, and {image.source} is "
        f"{image.width} x {image.height}. Use the image that was labelled, or correct the size in this file."
    )
