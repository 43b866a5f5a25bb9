"""What one survey searched, and with what. The register keeps it, and `survey.json` repeats it."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

FORMAT_VERSION = 2
RECORD = "survey.json"


@dataclass(frozen=True)
class Input:
    """A file that was searched whole, with the fields of its `Image`. Areas are None off the map."""

    source: str
    path: str
    width: int
    height: int
    position: str
    searched_ha: float | None = None
    poor_ha: float | None = None
    poor_share: float = 0.0
    white: float = 255
    # Empty in a survey of format version 1.
    digest: str = ""
    stamp: str = ""


@dataclass(frozen=True)
class Failure:
    """A file that could not be searched. None of its trees or ground are in the results."""

    source: str
    path: str
    message: str


@dataclass(frozen=True)
class SurveyRecord:
    """`model` is the version's folder, `imagery` is how the inputs were read, and `flown` may be empty."""

    model: str
    threshold: float
    stages: list[str]
    inputs: list[Input]
    failures: list[Failure] = field(default_factory=list)
    detector: str = ""
    backend: str = ""
    gsd_m: float | None = None
    imagery: dict[str, Any] = field(default_factory=dict)
    trees: int = 0
    weak_finds: int = 0
    finished: str = ""
    flown: str = ""
    pixel_size_m: float | None = None
    # The stages that are kept off the crews' list.
    not_sick: list[str] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return not self.failures

    @property
    def on_map(self) -> bool:
        return any(each.position != "none" for each in self.inputs)

    def as_dict(self) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, "complete": self.complete, **asdict(self)}

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> Self:
        fields = {
            name: value for name, value in content.items() if name not in ("format_version", "complete")
        }
        fields["inputs"] = [Input(**each) for each in content["inputs"]]
        fields["failures"] = [Failure(**each) for each in content["failures"]]
        return cls(**fields)
