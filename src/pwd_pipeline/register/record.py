"""What one survey searched, and with what. The register keeps it, and `survey.json` repeats it."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

FORMAT_VERSION = 2
RECORD = "survey.json"
# The folder, inside the survey's, for the cameras and quick mosaics of raw photos.
PHOTOS = "photos"
# The `position` of a raw photo that was placed. Its trees have the position "crown".
PLACED_PHOTO = "photo"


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
    # Metres east and north by which a mosaic was moved, to fit one that it overlaps.
    shift_m: list[float] | None = None
    pixel_size_m: float | None = None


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
    # The quick mosaics that were made of raw photos, and why each other photo could not be placed.
    mosaics: list[Input] = field(default_factory=list)
    unplaced: dict[str, str] = field(default_factory=dict)
    # Rasters that were not searched since they are no imagery of their own, each with what it is.
    passed_over: dict[str, str] = field(default_factory=dict)

    def shown(self, folder: Path) -> list[Input]:
        """The images of the map. Quick mosaics move with the survey's `folder`."""
        moved = [replace(each, path=str(folder / each.source)) for each in self.mosaics]
        mosaics = [
            new if Path(new.path).is_file() else old for old, new in zip(self.mosaics, moved, strict=True)
        ]
        return mosaics + [each for each in self.inputs if each.position != PLACED_PHOTO]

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
        fields["mosaics"] = [Input(**each) for each in content.get("mosaics", [])]
        fields["failures"] = [Failure(**each) for each in content["failures"]]
        return cls(**fields)
