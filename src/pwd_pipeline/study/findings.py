"""What a study ends in: a table with a row a variant, a figure, further tables, and caveats."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from pwd_pipeline.files import atomic
from pwd_pipeline.prepared import NO_TEST_SET
from pwd_pipeline.report.figures.tables import write_table
from pwd_pipeline.study.design import Study, Variant
from pwd_pipeline.study.intervals import difference, draw_grounds, resampled_map50
from pwd_pipeline.study.trials import Result, Trial

SCORES = ["precision", "recall", "f1", "map50", "map50_95", "tree_ap"]
COSTS = ["steps", "parameters", "gflops", "size_mb"]
DIFFERENCE = ["against", "difference", "low", "high", "verdict"]
LAST_WEIGHTS = (
    "The data came with no test set, so the scores are those of the validation set. Each model keeps its "
    "last weights, so that set chose no checkpoint. It chose the threshold, on which mAP does not depend."
)


@dataclass(frozen=True)
class Findings:
    table: pd.DataFrame
    figure: np.ndarray
    details: dict[str, pd.DataFrame]
    notes: list[str]

    def save_details(self, folder: Path) -> None:
        for name, table in self.details.items():
            write_table(table, folder / f"{name}.csv")
        with atomic(folder / "notes.txt") as draft:
            draft.write_text("".join(f"{note}\n" for note in self.notes), encoding="utf-8")


@dataclass(frozen=True)
class _Drawn:
    """A variant's mAP50 by seed and draw of the ground, and the number of grounds with trees."""

    map50: np.ndarray
    grounds: int


def compare(
    study: Study, variants: Sequence[Variant], trials: Sequence[Trial], out: Path, resamples: int
) -> Findings:
    """Each variant is compared with the first that was scored on the same region."""
    from pwd_pipeline.report.figures.study import (
        study_figure,
    )  # keeps matplotlib out of every pipeline's start

    results = [Result.load(trial.folder(out)) for trial in trials]
    rows = pd.DataFrame(map(_trial_row, trials, results))
    drawn = _resample(trials, results, resamples)
    baselines = {variant.parameters["region"]: variant.name for variant in reversed(variants)}
    table = pd.DataFrame(
        _variant_row(variant, rows[rows["variant"] == variant.name])
        | _against(variant.name, baselines[variant.parameters["region"]], drawn)
        | dict(
            zip(
                ["paper_map50", "paper_map50_95"],
                np.divide(study.paper.get(variant.name, []), 100),
                strict=False,
            )
        )
        for variant in variants
    )
    details = {"trials": rows} | ({"effects": _effects(study, variants, drawn)} if study.switches else {})
    notes = _notes(study, trials, results, drawn)
    title = f"{variants[0].parameters['study']} on {trials[0].prepared.info.region}"
    return Findings(table, study_figure(title, table, rows, notes), details, notes)


def _trial_row(trial: Trial, result: Result) -> dict[str, object]:
    info = trial.prepared.info
    return {
        "variant": trial.variant.name,
        "seed": None if trial.variant.predictions else trial.seed,
        "fold": None if trial.fold is None else trial.fold + 1,
        **{name: result.summary["scores"].get(name, np.nan) for name in ["trees", *SCORES]},
        **{name: result.summary.get(name, np.nan) for name in ["threshold", *COSTS]},
        "gsd_m": info.gsd_m,
        "fingerprint": trial.fingerprint,
    }


def _variant_row(variant: Variant, rows: pd.DataFrame) -> dict[str, object]:
    return {
        "variant": variant.name,
        **variant.switches,
        "trials": len(rows),
        **rows[SCORES].mean(),
        **rows[["map50", "map50_95"]].std().add_suffix("_sd"),
        **rows[[*COSTS, "gsd_m"]].mean(),
    }


def _resample(trials: Sequence[Trial], results: Sequence[Result], resamples: int) -> dict[str, _Drawn]:
    grounds: dict[str, set[str]] = {}
    with_trees: dict[str, set[str]] = {}
    for trial, result in zip(trials, results, strict=True):
        scored = trial.prepared.tiles_of(trial.prepared.scored_split)
        grounds.setdefault(trial.prepared.info.region, set()).update(scored["ground"].astype(str))
        with_trees.setdefault(trial.variant.name, set()).update(result.trees["ground"])
    draws = {region: draw_grounds(sorted(names), resamples) for region, names in grounds.items()}
    map50 = pd.DataFrame(
        [
            resampled_map50(result.trees, result.finds, draws[trial.prepared.info.region])
            for trial, result in zip(trials, results, strict=True)
        ],
        index=pd.MultiIndex.from_tuples([(trial.variant.name, trial.seed) for trial in trials]),
    )
    by_seed = map50.groupby(level=[0, 1]).mean()  # over the folds
    return {name: _Drawn(by_seed.loc[name].to_numpy(), len(names)) for name, names in with_trees.items()}


def _against(name: str, baseline: str, drawn: dict[str, _Drawn]) -> dict[str, object]:
    if name == baseline:
        return dict(zip(DIFFERENCE, ["", np.nan, np.nan, np.nan, ""], strict=True))
    found = difference([drawn[name].map50], [drawn[baseline].map50], drawn[name].grounds)
    return {"against": baseline, **asdict(found)}


def _effects(study: Study, variants: Sequence[Variant], drawn: dict[str, _Drawn]) -> pd.DataFrame:
    """What each switch adds, averaged over all settings of the others."""
    rows = []
    for switch in study.switches:
        on, off = (
            [drawn[variant.name].map50 for variant in variants if variant.switches.get(switch) is state]
            for state in (True, False)
        )
        rows.append({"switch": switch, **asdict(difference(on, off, drawn[variants[0].name].grounds))})
    return pd.DataFrame(rows)


def _notes(
    study: Study, trials: Sequence[Trial], results: Sequence[Result], drawn: dict[str, _Drawn]
) -> list[str]:
    steps = sorted({result.summary["steps"] for result in results if "steps" in result.summary})
    notes = []
    if len(steps) == 1:
        notes.append(f"Each model trained for {steps[0]:,} steps.")
    elif steps:
        notes.append(
            f"Models trained for {steps[0]:,} to {steps[-1]:,} steps. Set training.steps to make them equal."
        )
    if len(drawn) > 1:
        grounds = " or ".join(map(str, sorted({each.grounds for each in drawn.values()})))
        seeds = len({trial.seed for trial in trials})
        chance = (
            f"and include the spread of {seeds} seeds"
            if seeds > 1
            else "and leave out the chance of training"
        )
        notes.append(f"95% intervals resample {grounds} mosaics or blocks of test ground, {chance}.")
    if study.paper:
        notes.append(
            "The paper's figures come from its own data and schedule: compare differences, not levels."
        )
    for trial, result in zip(trials, results, strict=True):
        notes += [f"{trial.variant.name}: {note}" for note in result.summary.get("notes", [])]
        info = trial.prepared.info
        own = [LAST_WEIGHTS if note == NO_TEST_SET else note for note in info.notes]
        notes += [f"{info.region}: {note}" if study.regions else note for note in own]
    return list(dict.fromkeys(notes))
