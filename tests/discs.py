"""A model that boxes red discs exactly, as a real OpenVINO graph, and scenes to try it on."""

from dataclasses import replace

import cv2
import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
import rasterio
from affine import Affine

from pwd_pipeline.card import WEIGHTS, Card

CARD = Card("discs", {}, "test", ["late"], 0.1, False, 256, 256, 1, 64.0, 0.4, 0.5, "none")
FOREST, RED = (40, 110, 50), (210, 60, 40)
UTM = Affine(0.1, 0, 500_000, 0, -0.1, 2_900_000)


def number(value):
    return ops.constant(np.array(value, np.float32))


def disc_finder(reach):
    """Every red pixel on a coarse grid reports the box of all red within `reach`, scored by its redness."""
    images = ops.parameter([1, -1, -1, 3], np.uint8)
    rgb = ops.convert(ops.transpose(images, [0, 3, 1, 2]), np.float32)
    red, green, _ = ops.split(rgb, 1, 3).outputs()
    redness = ops.clamp(ops.subtract(red, green) / number(170), 0, 1)
    inside = ops.convert(ops.greater(redness, number(0.25)), np.float32)
    x, y = (ops.cum_sum(ops.broadcast(number(1), ops.shape_of(inside)), axis) for axis in (3, 2))

    def pool(node, kernel, stride):
        pads = [side // 2 for side in kernel]
        return ops.max_pool(node, stride, [1, 1], pads, pads, kernel, "floor", "explicit").output(0)

    def furthest(place):
        far = number(10_000)
        side = 2 * reach + 1
        return ops.subtract(pool(pool((place + far) * inside, [1, side], [1, 4]), [side, 1], [4, 1]), far)

    back = number(-1)
    sides = [back * furthest(back * x) + back, back * furthest(back * y) + back, furthest(x), furthest(y)]
    outputs = {"boxes": (ops.concat(sides, 1), 4), "scores": (pool(redness, [1, 1], [4, 4]), 1)}
    results = []
    for name, (node, width) in outputs.items():
        results.append(ops.reshape(ops.transpose(node, [0, 2, 3, 1]), [1, -1, width], False))
        results[-1].output(0).set_names({name})
    return ov.Model(results, [images])


@pytest.fixture(scope="session")
def make_model(tmp_path_factory):
    """Discs must be at most `reach` across, and that far apart."""

    def make(reach=48, **changes):
        version = tmp_path_factory.mktemp("model")
        card = replace(CARD, **changes)
        card.save(version)
        (version / WEIGHTS).write_text(str(reach))
        ov.save_model(
            disc_finder(reach // card.shrink), version / "openvino_float.xml", compress_to_fp16=False
        )
        return version

    return make


@pytest.fixture(scope="session")
def model(make_model):
    return make_model()


class Scenes:
    utm = UTM

    @staticmethod
    def paint(size_wh, discs, scale=1):
        """`discs` are rows of x, y and radius."""
        noise = np.random.default_rng(0).integers(0, 20, (size_wh[1], size_wh[0], 1), np.uint8)
        rgb = cv2.resize(noise + np.uint8(FOREST), None, fx=scale, fy=scale, interpolation=cv2.INTER_NEAREST)
        for x, y, radius in np.array(discs, int).reshape(-1, 3) * scale:
            cv2.circle(rgb, (x, y), radius, RED, -1)
        return rgb

    @staticmethod
    def save(path, pixels, transform=UTM, crs="EPSG:32649", mask=None, **options):
        path.parent.mkdir(parents=True, exist_ok=True)
        height, width, count = pixels.shape
        options = {"driver": "GTiff", "tiled": True} | options
        profile = {"width": width, "height": height, "count": count, "dtype": pixels.dtype}
        with rasterio.open(path, "w", crs=crs, transform=transform, **profile, **options) as file:
            file.write(pixels.transpose(2, 0, 1))
            if mask is not None:
                file.write_mask(mask)
        return path

    @staticmethod
    def photo(path, rgb):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix, rgb[..., ::-1])[1].tobytes())
        return path


@pytest.fixture(scope="session")
def scenes():
    return Scenes
