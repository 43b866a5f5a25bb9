"""A survey that is open in one or more tabs. It keeps them current, and stores each of their changes once."""

import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from pwd_pipeline.app.scene import Json, Scene
from pwd_pipeline.app.teacher import Teacher
from pwd_pipeline.errors import UserError
from pwd_pipeline.language import _
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing, reading
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import REVIEW, Action, Store
from pwd_pipeline.register.view import as_frame
from pwd_pipeline.statuses import DROPPED
from pwd_pipeline.trees import Table, joined

# Up to this many changed trees are read one by one, which is quicker than reading all.
_FEW = 50


class Known(BaseModel):
    """What a tab knows: an edition of the survey, and the register up to the action numbered `revision`."""

    model_config = ConfigDict(extra="forbid")
    edition: str
    revision: int = Field(ge=0, lt=2**62)


class Request(Known):
    """A change. A tab sends it again, with the same `request`, if it gets no reply."""

    tab: str
    request: str


class Told(NamedTuple):
    """What a change stored, if anything, and the lines to show for it."""

    action: Action | None
    lines: list[str]


class Session:
    """Each change is on disk before it is answered."""

    def __init__(self, folder: Path, moved_to: Path | None = None) -> None:
        self.folder, self.moved_to = folder, moved_to
        self.teacher, self._lock = Teacher(folder), threading.Lock()
        self._stored: dict[str, Json] = {}
        self._made_by: dict[str, set[str]] = defaultdict(set)
        # An old format is upgraded now, where the folder may be written to, and not at every request.
        with suppress(UserError, OSError), editing(folder):
            pass
        with reading(folder) as store:
            self.scene = Scene(folder, store, moved_to)
            self._made_before_start = {action.uid for action in store.actions(REVIEW)}

    def close(self) -> None:
        self.teacher.stop()
        self.scene.tiles.close()

    def describe(self) -> Json:
        with self._lock, reading(self.folder) as store:
            self._follow(store)
            described = self.scene.describe(_listed(current_trees(store)))
            return described | {"revision": store.revision(), "checked": self.scene.checked(store)}

    def changes(self, known: Known) -> Json:
        """The trees that have changed since the tab last heard, or only the edition if that is new."""
        with self._lock, reading(self.folder) as store:
            self._follow(store)
            return self._changes(store, known)

    def change(self, asked: Request, act: Callable[[Scene, Store], Action | Told]) -> Json:
        """The tab's `changes`, with what `act` has `changed` and `told`, or else with a `refusal`."""
        try:
            with self._lock:
                if asked.request not in self._stored:
                    self._store(asked, act)
        except UserError as error:
            return self.changes(asked) | {"refusal": str(error)}
        return self.changes(asked) | self._stored[asked.request]

    def _store(self, asked: Request, act: Callable[[Scene, Store], Action | Told]) -> None:
        with editing(self.folder) as store:
            self._follow(store)
            if asked.edition != self.scene.edition:
                raise UserError(_("The survey has changed since this page was opened."))
            unheard_of = set(store.changed_since(asked.revision))
            done = act(self.scene, store)
            action, lines = done if isinstance(done, Told) else (done, [])
            changed = store.trees_of(action) if action else []
            if action and not action.undoes and (stale := unheard_of.intersection(changed)):
                raise UserError(_("{tree} was just changed elsewhere. Look at it again.", tree=min(stale)))
        self._stored[asked.request] = {"changed": changed, "told": lines}
        if action:
            self._made_by[asked.tab].add(action.uid)

    def undo(self, asked: Request) -> Json:
        """The tab's own verdicts first, and then those from before the page was started."""
        allowed = self._made_by[asked.tab] | self._made_before_start
        return self.change(asked, lambda _scene, store: marks.undo(store, allowed))

    def _follow(self, store: Store) -> None:
        if self.scene.edition_in(store) != self.scene.edition:
            self.scene.tiles.close()
            self.scene = Scene(self.folder, store, self.moved_to)

    def _changes(self, store: Store, known: Known) -> Json:
        scene = self.scene
        if known.edition != scene.edition:
            return {"edition": scene.edition}
        ids = store.changed_since(known.revision)
        answer = {"edition": scene.edition, "revision": store.revision(), "touched": ids}
        if answer["revision"] != known.revision:
            answer["checked"] = scene.checked(store)
        if ids:
            wanted = ids if len(ids) <= _FEW else [None]
            trees = _listed(joined([current_trees(store, each) for each in wanted]))
            answer["trees"] = scene.columns(trees[trees["tree_id"].isin(ids)])
        return answer | {
            "progress": scene.tiles.progress,
            "warnings": scene.warnings,
            "teaching": self.teacher.state,
        }


def _listed(trees: Table) -> pd.DataFrame:
    frame = as_frame(trees)
    return frame[frame["status"] != DROPPED]
