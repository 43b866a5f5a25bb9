"""What a person can say on the page about trees that the register has."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from pwd_pipeline.app.scene import Scene
from pwd_pipeline.app.session import Request
from pwd_pipeline.errors import UserError
from pwd_pipeline.language import _
from pwd_pipeline.register import marks
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import Action, Store
from pwd_pipeline.register.view import as_frame, as_table
from pwd_pipeline.trees import Table, among, joined, mapped, take

# More than a screen can show.
MOST_AT_ONCE = 400
# Two finds of one crown are nearer than this.
_NEAR_M = 25


class Verdict(Request):
    id: str
    status: Literal["confirmed", "rejected", "felled"]
    stage: str | None = None

    def store(self, scene: Scene, store: Store) -> Action:
        tree = one_tree(store, self.id)
        if self.status != "felled":
            _require_imagery(scene, tree)
        tree["status"][:] = self.status
        if self.stage is not None:
            tree["stage"][:] = scene.known_stage(self.stage)
        if self.stage in scene.register.record.not_sick:
            tree["status"][:] = "rejected"
        tree = scene.with_sick_stages(tree)
        return marks.mark(store, marks.with_twins(tree, _neighbours(scene, store, tree)))


class Verdicts(Request):
    """A screen of crowns, which one undo takes back."""

    statuses: Annotated[
        dict[str, Literal["confirmed", "rejected"]], Field(min_length=1, max_length=MOST_AT_ONCE)
    ]

    def store(self, scene: Scene, store: Store) -> Action:
        known = current_trees(store)
        trees = take(known, among(known["tree_id"], self.statuses))
        if len(trees["tree_id"]) < len(self.statuses):
            raise UserError(_("Some of these trees are no longer in the survey."))
        _require_imagery(scene, trees)
        trees["status"] = mapped(trees["tree_id"], self.statuses)
        return marks.mark(store, marks.with_twins(scene.with_sick_stages(trees), known))


def one_tree(store: Store, tree_id: str) -> Table:
    tree = current_trees(store, tree_id or "?")
    if not len(tree["tree_id"]):
        raise UserError(_("This survey has no tree {tree}.", tree=tree_id))
    return tree


def _require_imagery(scene: Scene, trees: Table) -> None:
    frame = as_frame(trees)
    for tree_id in trees["tree_id"][~scene.visible(frame, scene.places(frame))]:
        raise UserError(_("There is no imagery under {tree}, so it cannot be judged here.", tree=tree_id))


def _neighbours(scene: Scene, store: Store, tree: Table) -> Table:
    """The finds near a tree, as they now stand. Reading all trees would take too long for one key."""
    near = np.abs(scene.found_m - scene.places(as_frame(tree))[0, :2]).max(axis=1) < _NEAR_M
    ids = marks.twins(tree, as_table(scene.register.known[near]))
    return joined([tree, *(current_trees(store, each) for each in ids)])
