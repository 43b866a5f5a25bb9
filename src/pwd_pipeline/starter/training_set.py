"""The starter's training set: made-up tiles, written as a prepared folder."""

import hashlib
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from pwd_pipeline import ground_use
from pwd_pipeline.boxes import XYXY, areas
from pwd_pipeline.files import fingerprint
from pwd_pipeline.prepared import Prepared, SetInfo
from pwd_pipeline.starter.camera import photographed
from pwd_pipeline.starter.paint import greenness
from pwd_pipeline.starter.scenes import SCENES
from pwd_pipeline.starter.settings import STAGES, SceneKind, StarterSettings
from pwd_pipeline.starter.sources import Photo, Photos, ground_seen, read_photos
from pwd_pipeline.starter.tile import Tile

GSD_M = 0.1
JPEG_QUALITIES = 70, 96
# A crown with less of its box in the tile has no label.
LEAST_VISIBLE = 0.35
# A discoloured crown is this much redder than it is green and blue.
LEAST_RED = 1.2
NOTE = "The validation tiles are made up from held-out photos, so real forests will score lower."


def make_training_set(settings: StarterSettings, folder: Path) -> Prepared:
    """The same photos and settings give the same tiles. A tile's `ground` is its kind of scene."""
    photos, content = read_photos(settings), hashlib.sha256()
    (folder / "tiles").mkdir(parents=True, exist_ok=True)
    kinds, shares = list(settings.scenes), np.array(list(settings.scenes.values()))
    tiles, boxes = [], []
    for split, count in settings.tiles.items():
        for number in range(count):
            rng = np.random.default_rng([settings.seed, split == "val", number])
            kind, tile_id = kinds[rng.choice(len(kinds), p=shares / shares.sum())], f"{split}_{number:05}"
            rgb, crowns = make_tile(rng, photos[split], kind, settings.tile_px)
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(*JPEG_QUALITIES))]
            encoded = cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), quality)[1].tobytes()
            (folder / "tiles" / f"{tile_id}.jpg").write_bytes(encoded)
            content.update(encoded + crowns.tobytes())
            tiles.append((tile_id, f"tiles/{tile_id}.jpg", tile_id, kind, split))
            boxes += [(tile_id, STAGES[int(stage)], *xyxy) for *xyxy, stage in crowns.tolist()]
    side = settings.tile_px
    prepared = Prepared(
        folder,
        SetInfo("starter", list(STAGES), GSD_M, False, side, fingerprint(content.hexdigest()), [NOTE]),
        pd.DataFrame(tiles, columns=["tile_id", "file", "source", "ground", "split"]).assign(
            width=side, height=side, flip_x=False, flip_y=False, brightness=1.0
        ),
        pd.DataFrame(boxes, columns=["tile_id", "stage", *XYXY]).assign(point=False),
    )
    ground_use.write(folder / ground_use.FILE, ground_seen(settings))
    prepared.save()
    return prepared


def make_tile(rng: np.random.Generator, photos: Photos, kind: SceneKind, side_px: int) -> Photo:
    tile = Tile(rng, photos, side_px)
    SCENES[kind](tile)
    inside = tile.crowns[:, :4].clip(0, side_px)
    visible = areas(inside) > LEAST_VISIBLE * areas(tile.crowns[:, :4])
    crowns = [[*box, _stage_by_colour(tile.rgb, box)] for box in inside[visible]]
    return Photo(photographed(rng, tile.rgb), np.reshape(crowns, (-1, 5)))


def _stage_by_colour(rgb: np.ndarray, xyxy: np.ndarray) -> int:
    """A crown that was meant to be grey can come out red, and the sources call some red crowns dead."""
    left, top, right, bottom = xyxy.astype(int)
    box = rgb[top : bottom + 1, left : right + 1]
    green = greenness(box)
    red, *others = box[green <= np.quantile(green, 0.3)].mean(axis=0)
    return STAGES.index("discoloured" if red > LEAST_RED * np.mean(others) else "dead")
