"""A study's few lines of YAML, expanded into variants. `conf/base/parameters_study.yml` explains the keys."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pwd_pipeline.errors import UserError

# Groups of parameters whose keys are the user's own names.
OPEN_GROUPS = ("studies.", "labels.rename.")


class _Strict:
    """Dataclasses, so that a bare GPU box can do without pydantic, which checks their types in Kedro."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}


@dataclass(frozen=True)
class Options(_Strict):
    seeds: list[int]
    jobs: int
    resamples: int

    def __post_init__(self) -> None:
        if not self.seeds or len(set(self.seeds)) < len(self.seeds):
            raise UserError(f"study_options.seeds is {self.seeds}. Give different seeds, such as [0,1,2].")
        if self.jobs < 1 or self.resamples < 100:
            raise UserError("study_options needs jobs of 1 or more, and resamples of 100 or more.")


@dataclass(frozen=True)
class OtherRegion(_Strict):
    source: str | None = None
    stages: dict[str | int, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Index(_Strict):
    nir_band: int | None = None
    nir_file: str | None = None
    red_file: str | None = None


@dataclass(frozen=True)
class Study(_Strict):
    detector: str
    set: dict[str, Any] = field(default_factory=dict)
    variants: dict[str, dict[str, Any]] = field(default_factory=dict)
    switches: dict[str, dict[str, tuple[Any, Any]]] = field(default_factory=dict)
    folds: int | None = None
    predictions: dict[str, str] = field(default_factory=dict)
    regions: dict[str | int, OtherRegion] | None = None
    index: Index | None = None
    paper: dict[str, list[float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Variant:
    """A row of the study's table. `parameters` are all of the project's, with this variant's changes.

    It trains, unless it scores the file `predictions` or, with `train` off, the model of `starts_from`.
    """

    name: str
    detector: str
    parameters: dict[str, Any]
    switches: dict[str, bool] = field(default_factory=dict)
    starts_from: str | None = None
    train: bool = True
    predictions: str | None = None


def find_study(parameters: Mapping[str, Any]) -> Study:
    name, studies = parameters["study"], parameters["studies"]
    if name not in studies:
        problem = f"There is no study {name}." if name else "Name a study, such as study=slmw_ablation."
        raise UserError(f"{problem} The choices are {', '.join(studies)}.")
    values = dict(studies[name])
    if values.get("regions"):
        values["regions"] = {key: OtherRegion(**region) for key, region in values["regions"].items()}
    if values.get("index") is not None:
        values["index"] = Index(**values["index"])
    return Study(**values)


def variants(study: Study, parameters: Mapping[str, Any]) -> list[Variant]:
    common = changed(parameters, study.set)
    if study.regions is not None:
        return _transfers(study, common)
    if study.predictions and study.folds:
        raise UserError("A study cannot have both folds and predictions, which belong to one split.")
    named = [
        Variant(name, changes.get("detector", study.detector), changed(common, _without(changes, "detector")))
        for name, changes in study.variants.items()
    ]
    outside = [
        Variant(name, study.detector, common, train=False, predictions=path)
        for name, path in study.predictions.items()
    ]
    found = [*_combinations(study, common), *named, *outside] or [
        Variant(study.detector, study.detector, common)
    ]
    if len({variant.name for variant in found}) < len(found):
        raise UserError(f"Two variants of {parameters['study']} have the same name. Rename one.")
    return found


def changed(parameters: Mapping[str, Any], changes: Mapping[str, Any], under: str = "") -> dict[str, Any]:
    """A copy with `changes`, whose keys may be dotted or nested. A key that is not a parameter is refused."""
    result = dict(parameters)
    for key, value in changes.items():
        head, _, rest = str(key).partition(".")
        if head not in parameters and parameters and under not in OPEN_GROUPS:
            raise UserError(f"The study sets {under}{key}, and there is no such parameter.")
        if rest or (isinstance(value, Mapping) and head in parameters):
            inner = result.get(head) or {}
            if not isinstance(inner, Mapping):
                raise UserError(f"The study sets {under}{key}, but {under}{head} takes a single value.")
            value = changed(inner, {rest: value} if rest else value, f"{under}{head}.")
        result[head] = value
    return result


def _without(changes: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in changes.items() if name != key}


def _combinations(study: Study, parameters: dict[str, Any]) -> list[Variant]:
    """From all off to all on, in the order of the papers' tables."""
    names = list(study.switches)
    found = []
    for count in range(len(names) + 1 if names else 0):
        for on in itertools.combinations(names, count):
            changes = {
                key: off_on[name in on] for name in names for key, off_on in study.switches[name].items()
            }
            switches = {name: name in on for name in names}
            found.append(
                Variant(" + ".join(on) or "baseline", study.detector, changed(parameters, changes), switches)
            )
    return found


def _transfers(study: Study, parameters: dict[str, Any]) -> list[Variant]:
    if not study.regions:
        example = f"studies.{parameters['study']}.regions.jiuyi.source=/its/folder"
        raise UserError(f"Name a region to test on, such as {example}")
    home = Variant(parameters["region"], study.detector, parameters)
    found = [home]
    for name, region in study.regions.items():
        rename = {str(theirs): str(ours) for theirs, ours in region.stages.items()}
        there = parameters | {"region": str(name), "source": region.source}
        there["labels"] = parameters["labels"] | {"rename": rename}
        found += [
            Variant(f"{name}, as trained", study.detector, there, starts_from=home.name, train=False),
            Variant(f"{name}, fine-tuned", study.detector, there, starts_from=home.name),
        ]
    return found
