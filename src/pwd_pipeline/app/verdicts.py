"""What a person can say about a tree on the page."""

from typing import Literal

import numpy as np
from pydantic import FiniteFloat

from pwd_pipeline.app.scene import Scene
from pwd_pipeline.app.session import Request
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.register import marks
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import Action, Store
from pwd_pipeline.register.view import as_frame, as_table
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.trees import Table, joined

_USUAL_CROWN_M = 4.0
# Two finds of one crown are nearer than this.
_NEAR_M = 25


class Verdict(Request):
    id: str
    status: Literal["confirmed", "rejected", "felled"]
    stage: str | None = None

    def store(self, scene: Scene, store: Store) -> Action:
        tree = current_trees(store, self.id)
        if not len(tree["tree_id"]):
            raise UserError(f"This survey has no tree {self.id}.")
        frame = as_frame(tree)
        if self.status != "felled" and not scene.visible(frame, scene.places(frame))[0]:
            raise UserError(f"There is no imagery under {self.id}, so it cannot be judged here.")
        tree["status"][:] = self.status
        if self.stage is not None:
            tree["stage"][:] = _known(scene, self.stage)
        return marks.mark(store, marks.with_twins(tree, _neighbours(scene, store, tree)))


class Addition(Request):
    """A missed tree, with a crown of the survey's usual size."""

    x: FiniteFloat
    y: FiniteFloat
    stage: str

    def store(self, scene: Scene, store: Store) -> Action:
        placed, centre_px = scene.image_at(np.array([self.x, self.y]))
        crowns_m = scene.places(scene.register.having(STANDING))[:, 2]
        crown_m = float(np.nanmedian(crowns_m)) if np.isfinite(crowns_m).any() else _USUAL_CROWN_M
        half_px = crown_m / placed.gsd_m / 2
        with placed.open() as raster:
            image = Image.of(placed.input.source, raster)
        tree = sightings([(image, np.concatenate([centre_px - half_px, centre_px + half_px])[None])])
        tree["status"][:], tree["stage"][:] = "confirmed", _known(scene, self.stage)
        return marks.add_tree(store, tree)


def _known(scene: Scene, stage: str) -> str:
    if stage not in scene.register.stages:
        raise UserError(f"{stage} is not one of this survey's stages.")
    return stage


def _neighbours(scene: Scene, store: Store, tree: Table) -> Table:
    """The finds near a tree, as they now stand. Reading all trees would take too long for one key."""
    near = np.abs(scene.found_m - scene.places(as_frame(tree))[0, :2]).max(axis=1) < _NEAR_M
    ids = marks.twins(tree, as_table(scene.register.known[near]))
    return joined([tree, *(current_trees(store, each) for each in ids)])
