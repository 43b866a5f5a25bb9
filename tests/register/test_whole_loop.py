"""Any sequence of surveys, marks, sheets, flights and kills, against a plain account of what people said."""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
from affine import Affine
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run_machine

from pwd_pipeline.app.drawing import Addition
from pwd_pipeline.app.session import Request, Session
from pwd_pipeline.app.verdicts import Verdict
from pwd_pipeline.statuses import STATUSES, VERDICTS
from tests.loop import GRID, exported, fly, request_from, run

SIZE = 560, 440
CROWNS = GRID[(np.subtract(SIZE, 60) > GRID).all(axis=1)]
crowns = st.integers(0, len(CROWNS) - 1)
# The process dies at the given call that would put a file in its place.
KILLED = """
import itertools, os
from pwd_pipeline.commands import main
replace, calls = os.replace, itertools.count()
os.replace = lambda *paths: os._exit(9) if next(calls) == int(os.environ["KILL_AT"]) else replace(*paths)
main()
"""


class Loop(RuleBasedStateMachine):
    models = ()

    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.root = Path(self.scratch.name)
        self.flights, self.model, self.compared = 0, self.models[0], None
        # Each crown's id, and every mark in order: its crown, status and flight, and whether undo can
        # reach it.
        self.ids, self.marks, self.used, self.found = {}, [], set(), set()

    def teardown(self):
        self.scratch.cleanup()

    def survey_words(self, out):
        return ["survey", self.mosaic, "--model", self.model, "--out", out, "--threads", "1"]

    def take_off(self, sick, error):
        self.flights, self.sick, self.error = self.flights + 1, sick, np.array(error)
        looks = {"size_wh": SIZE, "light": 1 - 0.07 * self.flights}
        path = self.root / f"flight{self.flights}/forest.tif"
        self.mosaic = fly(path, CROWNS[sorted(sick)], Affine.translation(*error), **looks)
        run(*self.survey_words(out := self.root / f"survey{self.flights}"))
        return out

    def listed(self, *statuses):
        """By crown."""
        table = exported(self.folder, *statuses)
        off = np.linalg.norm(table[["x", "y"]].to_numpy()[:, None] - CROWNS - self.error, axis=2)
        assert (off.min(axis=1) < 25).all()
        return table.set_axis(off.argmin(axis=1))

    @initialize(sick=st.sets(crowns, min_size=3))
    def first_flight(self, sick):
        self.folder = self.take_off(sick, (0, 0))

    @rule(model=st.integers(0, 1))
    def another_model(self, model):
        self.model = self.models[model]
        run(*self.survey_words(self.folder))

    @precondition(lambda self: self.flights < 4)
    @rule(sick=st.sets(crowns), error=st.tuples(st.integers(-30, 30), st.integers(-30, 30)))
    def another_flight(self, sick, error):
        later = self.take_off(sick, error)
        if self.marks:
            run(*self.survey_words(self.folder), status=1)
        self.compared = self.folder, later, "--out", self.root / f"changes{self.flights}"
        self.folder = self.compared[-1] / "survey"
        self.marks = [(*mark[:3], False) for mark in self.marks]
        self.compare_again()

    @precondition(lambda self: self.compared)
    @rule()
    def compare_again(self):
        run("compare", *self.compared)

    @rule(data=st.data(), status=st.sampled_from(VERDICTS[:3]))
    def mark(self, data, status):
        if shown := self.listed(*STATUSES)["tree_id"].to_dict():
            crown = data.draw(st.sampled_from(sorted(shown)))
            with closing(Session(self.folder)) as page:
                asked = Verdict(id=shown[crown], status=status, **request_from(page.describe()))
                if "refusal" in page.change(asked, asked.store):
                    return
            self.marks.append((crown, status, self.flights, True))

    @rule(crown=crowns)
    def add(self, crown):
        with closing(Session(self.folder)) as page:
            (image,) = page.describe()["images"]
            x, y = np.array(image["bounds"])[[0, 3]] + CROWNS[crown] * [0.1, -0.1]
            asked = Addition(x=x, y=y, stage="late", **request_from(page.describe()))
            assert page.change(asked, asked.store)["changed"]
        self.marks.append((crown, "confirmed", self.flights, True))

    @precondition(lambda self: any(mark[3] for mark in self.marks))
    @rule()
    def undo(self):
        with closing(Session(self.folder)) as page:
            answer = page.undo(Request(**request_from(page.describe())))
        crown, *_ = self.marks.pop(max(row for row, mark in enumerate(self.marks) if mark[3]))
        if not answer["trees"]["id"] and answer["changed"][0] not in self.found:
            del self.ids[crown]

    @rule(done=st.dictionaries(crowns, st.sampled_from(["felled", "not found", "standing"]), max_size=3))
    def a_sheet_comes_back(self, done):
        sheet = self.listed()
        done = {crown: word for crown, word in done.items() if crown in sheet.index}
        for crown, word in done.items():
            status = {"standing": "confirmed", "not found": "not_found"}.get(word, word)
            if status != sheet.loc[crown, "status"]:
                self.marks.append((crown, status, self.flights, False))
            sheet.loc[crown, "status"] = word
        sheet.to_csv(self.root / "sheet.csv", index=False)
        for _ in range(2):
            run("import", self.folder, self.root / "sheet.csv")

    @rule(compare=st.booleans(), call=st.integers(0, 4))
    def kill(self, compare, call):
        words = ["compare", *self.compared] if compare and self.compared else self.survey_words(self.folder)
        done = subprocess.run([sys.executable, "-c", KILLED, *words], env=os.environ | {"KILL_AT": str(call)})
        assert done.returncode == 9

    @invariant()
    def nothing_is_lost(self):
        trees = self.listed(*STATUSES)
        assert trees.index.is_unique
        assert trees["tree_id"].is_unique
        self.found |= set(trees["tree_id"][trees["score"].notna()])
        for crown, tree_id in trees["tree_id"].items():
            if crown not in self.ids:
                assert tree_id not in self.used
                self.used.add(tree_id)
            assert self.ids.setdefault(crown, tree_id) == tree_id

        expected = dict.fromkeys(self.sick, "suspect")
        for crown, status, flight, _ in self.marks:
            seen_again = status in ("felled", "not_found") and flight < self.flights and crown in self.sick
            expected[crown] = "suspect" if seen_again else status
        assert trees.loc[sorted(expected), "status"].to_dict() == expected
        crews = pd.Series(expected, dtype=str).isin(["suspect", "confirmed"])
        assert sorted(self.listed().index) == sorted(crews.index[crews])


def test_no_mark_is_lost_no_id_changes_and_each_standing_tree_is_listed_once(make_model):
    Loop.models = make_model(), make_model(window_px=None, shrink=2)
    effort = {"max_examples": int(os.environ.get("LOOP_EXAMPLES", 12)), "stateful_step_count": 20}
    quiet = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
    run_machine(seed(2027)(Loop), settings=settings(**effort, **quiet))
