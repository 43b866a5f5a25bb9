"""The register of a comparison: the history of two registers, under one id for each tree.

It is built again whenever the comparison is run. What people did in it is kept, and stays on the same crowns.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from pwd_pipeline.errors import UserError
from pwd_pipeline.register.format_1 import CARRIED
from pwd_pipeline.register.identity import known_rows
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import COMPARE, REVIEW, SHEET, SURVEY, Action, Store
from pwd_pipeline.trees import Table, among, mapped, new_ids, take

BEFORE, AFTER, EARLIER = "before", "after", "earlier"
Ids = dict[str, str]


class _Stored(NamedTuple):
    action: Action
    events: Table
    areas: Table
    reports: list[tuple[str, str, str]]

    @classmethod
    def of(cls, store: Store, action: Action) -> Self:
        return cls(action, store.events(action), store.areas(action), store.reports(action=action))


def merge(
    out: Store, folder: Path, before: Store, after: Store, same: Ids, unseen: Table, detail: object
) -> tuple[Ids, Ids]:
    """Fill `out`, which is in `folder`. Returns the ids here of the trees of `before`, and of `after`.

    `same` leads from an id in `before` to that tree's id in `after`. `unseen` has the trees of `before` that
    the later survey did not find, at their places in the later flight, with their status if nobody
    judges them.
    """
    own = _own_work(out, folder, before, after)
    own_trees = current_trees(out) if own and out.actions(SURVEY) else None
    earlier, was_before, was_after = out.aliases(), out.aliases(BEFORE), out.aliases(AFTER)
    before_ids, after_ids = _joint_ids(before, after, same, was_before, was_after)

    out.empty()
    later = after.flights()
    for flight in [*(each for each in before.flights() if each not in later), *later]:
        out.add_flight(flight)
    copied: set[str] = set()
    for source, ids in ((after, after_ids), (before, before_ids)):
        for action in source.actions(undone=True):
            if action.uid not in copied:
                copied.add(action.uid)
                _add(
                    out,
                    _Stored.of(source, action._replace(copied=True)),
                    ids,
                )
    out.add(
        out.new_action(COMPARE, detail=detail), unseen | {"tree_id": mapped(unseen["tree_id"], before_ids)}
    )

    # A person judged the crown in the later flight, so a mark follows that one if the pairing has changed.
    moved = {was: ids[each] for old, ids in ((was_before, before_ids), (was_after, after_ids))
             for each, was in old.items() if each in ids}  # fmt: skip
    if own_trees is not None:
        moved |= _own_ids(out, take(own_trees, ~among(own_trees["tree_id"], moved)), set(moved.values()))
    for stored in own:
        _add(out, stored, moved)

    out.add_aliases(BEFORE, before_ids)
    out.add_aliases(AFTER, after_ids)
    older = [
        (before.aliases(), before_ids),
        (after.aliases(), after_ids),
        (earlier, moved),
        (_same(moved), moved),
    ]
    aliases = {alias: ids.get(tree, tree) for known, ids in older for alias, tree in known.items()}
    out.add_aliases(EARLIER, {alias: tree for alias, tree in aliases.items() if alias != tree})
    return before_ids, after_ids


def sick_before(store: Store) -> set[str] | None:
    """The trees that were sick in the flight before the present one; None if there was no comparison."""
    present = _present_comparisons(store)
    earlier_ids = json.loads(present[-1].detail).get("sick_before") if present else None
    if earlier_ids is None:
        return None
    here = store.aliases(BEFORE)
    return {here[each] for each in earlier_ids}


def not_seen_again(store: Store) -> set[str]:
    """The trees of earlier flights that the present flight's survey does not find."""
    if not (present := _present_comparisons(store)):
        return set()
    return set(store.events(present[-1])["tree_id"]) - set(store.events(store.last_survey())["tree_id"])


def _present_comparisons(store: Store) -> list[Action]:
    return [each for each in store.actions(COMPARE) if each.flight == store.flights()[-1]]


def _same(ids: Mapping[str, str]) -> Ids:
    return dict(zip(ids, ids, strict=True))


def _own_work(out: Store, folder: Path, before: Store, after: Store) -> list[_Stored]:
    """The actions that only `out` holds. Refuses if a verdict among them is about other flights."""
    elsewhere = {action.uid for source in (before, after) for action in source.actions(undone=True)}
    own = [each for each in out.actions(undone=True) if each.uid not in elsewhere and each.author != CARRIED]
    kept = [each for each in own if not each.copied and each.flight == after.flights()[-1]]
    if any(each.kind in (REVIEW, SHEET) for each in set(own) - set(kept)):
        raise UserError(
            f"{folder} holds verdicts on other flights than these two. Give another folder as --out. "
            f"To carry those verdicts on, compare {folder} with the next flight."
        )
    return [_Stored.of(out, each) for each in kept if each.kind != COMPARE]


def _joint_ids(before: Store, after: Store, same: Ids, was_before: Ids, was_after: Ids) -> tuple[Ids, Ids]:
    """A tree keeps the id that it had here; else that of the earlier flight; else that of the later one."""
    earlier, later = before.tree_ids(), after.tree_ids()
    used, taken = before.used_ids() | after.used_ids(), set[str]()

    def choose(*wishes: str | None) -> str:
        free = (wish for wish in wishes if wish and wish not in taken)
        taken.add(chosen := next(free, None) or new_ids([wishes], used)[0])
        return chosen

    known_first = sorted(earlier, key=lambda each: each not in was_before)
    before_ids = {
        old: choose(was_before.get(old), was_after.get(same.get(old, "")), old) for old in known_first
    }
    after_ids = {new: before_ids[old] for old, new in same.items()}
    taken |= before.used_ids() - set(later)
    return before_ids, after_ids | {
        new: choose(was_after.get(new), new) for new in later if new not in after_ids
    }


def _own_ids(out: Store, trees: Table, taken: set[str]) -> Ids:
    """For the trees that neither flight's register had: a tree that one of them has gained since, if any."""
    known = current_trees(out)
    known = take(known, ~among(known["tree_id"], taken))
    rows = known_rows(trees, known)
    ids = np.where(rows < 0, trees["tree_id"], np.append(known["tree_id"], "")[rows])
    used = out.used_ids()
    clash = (rows < 0) & among(ids, used)
    ids[clash] = new_ids(ids[clash], used)
    return dict(zip(trees["tree_id"].tolist(), ids.tolist(), strict=True))


def _add(out: Store, stored: _Stored, ids: Ids) -> None:
    """Of two events that now fall on one tree, the first stays: in a survey, that is the better find."""
    events = stored.events | {"tree_id": mapped(stored.events["tree_id"], ids)}
    count = len(events["tree_id"])
    first = dict(zip(events["tree_id"][::-1].tolist(), range(count - 1, -1, -1), strict=True))
    out.add(stored.action, take(events, np.sort(np.array(list(first.values()), int))), stored.areas)
    out.add_reports(
        stored.action, ((ids.get(tree, tree), name, value) for tree, name, value in stored.reports)
    )
