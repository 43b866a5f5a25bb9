"""A crew's sheet comes back: what became of each tree, and the trees that the crew found itself."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from pwd_pipeline.errors import UserError
from pwd_pipeline.field.sheet_entries import Entry, read_entries
from pwd_pipeline.field.sheet_file import read_lines
from pwd_pipeline.field.sheet_trees import with_ids
from pwd_pipeline.files import fingerprint
from pwd_pipeline.labels.records import LabelError
from pwd_pipeline.language import _, ngettext
from pwd_pipeline.register import marks
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import BY_PEOPLE, SHEET, Action, Store
from pwd_pipeline.statuses import DROPPED
from pwd_pipeline.trees import Table, take
from pwd_pipeline.words import CREW_WORDS

_PROBLEMS_SHOWN = 10
# A laboratory's proof puts a tree with one of these on the crews' list.
_UNCONFIRMED = ("suspect", "weak", "rejected", DROPPED)


def import_sheet(store: Store, path: Path) -> tuple[Action | None, list[str]]:
    """Store what is new in the sheet, or nothing if any row is wrong. Gives the lines to tell the user."""
    try:
        lines = read_lines(path)
    except LabelError as error:
        raise UserError(f"{path.name}: {error}") from error
    problems, known = list[str](), current_trees(store)
    # A bare id and status can be written twice for two visits, so it is known only by its whole sheet.
    sheet = fingerprint([line.cells for line in lines])
    entries = [replace(each, digest=each.digest or sheet) for each in read_entries(lines, problems)]
    imported = {digest for each in store.actions(SHEET) for digest in json.loads(each.detail).get("rows", [])}
    entries, trees = with_ids(
        [each for each in entries if each.digest not in imported], known, store, problems
    )
    row_of = {tree_id: row for row, tree_id in enumerate(trees["tree_id"].tolist())}
    said = _one_for_each_tree(_without_exported(entries, store), problems)
    if problems:
        more = [_("There are {count} more.", count=len(problems) - _PROBLEMS_SHOWN)] * (
            len(problems) > _PROBLEMS_SHOWN
        )
        title = _("Nothing was stored from {file}:", file=path.name)
        raise UserError("\n  ".join([title, *problems[:_PROBLEMS_SHOWN], *more]))

    changes = {tree_id: _changes(entry, trees, row_of[tree_id]) for tree_id, entry in said.items()}
    statuses = {row_of[tree_id]: status for tree_id, (status, _report) in changes.items() if status}
    reports = [(tree_id, *each) for tree_id, (_status, report) in changes.items() for each in report.items()]
    read = ngettext(
        "Read {count} row from {file}.", "Read {count} rows from {file}.", len(lines), file=path.name
    )
    if not (statuses or reports):
        return None, [read, _("Nothing is new.")]
    changed = take(trees, np.array(list(statuses), int)) | {
        "status": np.array(list(statuses.values()), object)
    }
    detail = {"file": path.name, "rows": sorted({each.digest for each in said.values()})}
    action = marks.mark(store, marks.with_twins(changed, known), SHEET, detail)
    store.add_reports(action, reports)
    added = len(trees["tree_id"]) - len(known["tree_id"])
    return action, [
        read,
        _stored(Counter(statuses.values()), added, Counter(field for _id, field, _value in reports)),
    ]


def undo_import(store: Store) -> tuple[Action, str]:
    """Take back the newest import on the present flight."""
    own = [each for each in store.actions(SHEET) if each.flight == store.flights()[-1] and not each.copied]
    if not own:
        raise UserError(_("There is no import to undo."))
    told = _("The import of {file} is undone.", file=json.loads(own[-1].detail)["file"])
    return marks.undo(store, [own[-1].uid]), told


def _without_exported(entries: list[Entry], store: Store) -> Iterator[Entry]:
    """What is still as we exported it must not undo what was decided since."""
    history, reports = store.history(*BY_PEOPLE), set(store.reports())
    for entry in entries:
        if entry.exported is not None:
            report = {
                name: value
                for name, value in entry.report.items()
                if (entry.tree_id, name, value) not in reports
            }
            entry = replace(entry, report=report)
            if entry.as_we_spell_it and (entry.tree_id, entry.status, entry.exported) in history:
                entry = replace(entry, status="")
        yield entry


def _one_for_each_tree(entries: Iterable[Entry], problems: list[str]) -> dict[str, Entry]:
    """Of two rows about one tree, the later day counts. Rows that say nothing are left out."""
    said: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda each: each.report.get("date", "")):
        if entry.status == "rejected" and entry.report.get("lab_result") == "positive":
            problems.append(_("{row}: a tree cannot be both not sick and positive.", row=entry.where))
        if earlier := said.get(entry.tree_id):
            one, other = (each.report | {"status": each.status} for each in (earlier, entry))
            in_order = "" < one.get("date", "") < other.get("date", "")
            for name in ("status", "lab_result"):
                if not in_order and one.get(name) and other.get(name) and one[name] != other[name]:
                    named = {"row": entry.where, "tree": entry.tree_id, "earlier": earlier.where}
                    words = {"this": _word(other[name]), "that": _word(one[name])}
                    problems.append(
                        _("{row}: {tree} is {this} here, and {that} in {earlier}.", **named, **words)
                    )
            entry = replace(
                entry, status=entry.status or earlier.status, report=earlier.report | entry.report
            )
        if entry.status or entry.report:
            said[entry.tree_id] = entry
    return said


def _changes(entry: Entry, trees: Table, row: int) -> tuple[str, dict[str, str]]:
    """The tree's new status, if any, and what is new in the report. An older visit only fills gaps."""
    older = "" < entry.report.get("date", "") < trees["date"][row]
    report = {
        name: value
        for name, value in entry.report.items()
        if value != trees[name][row] and not (older and trees[name][row] not in ("", "pending"))
    }
    if report.get("lab_result") == "pending" and trees["lab_result"][row]:
        del report["lab_result"]
    now = trees["status"][row]
    status = "" if older else entry.status
    if not status and report.get("lab_result") == "positive" and now in _UNCONFIRMED:
        status = "confirmed"
    return "" if status == now else status, report


def _word(status_or_result: str) -> str:
    return _({status: word for word, status in CREW_WORDS.items()}.get(status_or_result, status_or_result))


def _stored(statuses: Counter[str], added: int, fields: Counter[str]) -> str:
    counts = {_word(status): count for status, count in statuses.items()}
    counts |= {_("new trees"): added, _("laboratory results"): fields["lab_result"]}
    counts[_("dates, crews or notes")] = fields.total() - fields["lab_result"]
    return _(
        "Stored: {what}.", what="; ".join(f"{name} {count:,}" for name, count in counts.items() if count)
    )
