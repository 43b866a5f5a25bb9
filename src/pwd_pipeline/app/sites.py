"""The user's sites: one survey's folder for each folder of imagery that was opened."""

import logging
import threading
import uuid
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path

from pwd_pipeline import starter
from pwd_pipeline.app.scene import Json
from pwd_pipeline.app.session import Session
from pwd_pipeline.card import CARD
from pwd_pipeline.errors import UserError, message
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.description import digest_of
from pwd_pipeline.imagery.find import find_rasters, list_files
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.register.folder import has_register, reading
from pwd_pipeline.register.record import SurveyRecord
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import record_of
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.survey.labelled import LabelSources
from pwd_pipeline.survey.plan import Part
from pwd_pipeline.survey.run import survey
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.trees import among

log = logging.getLogger(__name__)


@dataclass
class Opening:
    """A folder on its way to the map. It ends with a `site` or an `error`."""

    folder: str
    progress: float = 0
    site: str = ""
    error: str = ""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def follow(self, outcomes: Iterable[tuple[Part, object]], done_px: int, total_px: int) -> Iterator:
        for part, outcome in outcomes:
            done_px += part.pixels
            self.progress = done_px / total_px
            yield part, outcome


class Sites:
    """Surveys are kept in `home`, and not beside the imagery, which may be on a memory card."""

    def __init__(self, home: Path, parameters: Parameters) -> None:
        self.home, self.parameters = home, parameters
        self.opening: Opening | None = None
        self._elsewhere: set[Path] = set()
        self._sessions: dict[str, Session] = {}
        self._lock = threading.Lock()

    def close(self) -> None:
        for session in self._sessions.values():
            session.close()

    def session(self, key: str) -> Session:
        with self._lock:
            if key not in self._sessions:
                folder = next((each for each in self._folders() if key_of(each) == key), None)
                if folder is None:
                    raise UserError("This site is no longer there.")
                self._sessions[key] = Session(folder)
            return self._sessions[key]

    def listed(self) -> list[Json]:
        """The newest survey first."""
        return sorted(map(_described, self._folders()), key=lambda site: site.get("finished", ""))[::-1]

    def open(self, folder: Path, settings: SurveySettings) -> None:
        """Start to open a survey's folder, or a folder of imagery, which is surveyed if need be."""
        with self._lock:
            if self.opening and not (self.opening.site or self.opening.error):
                raise UserError(f"{self.opening.folder} is still being surveyed. Wait until that has ended.")
            self.opening = Opening(str(folder))
        threading.Thread(target=self._open, args=[folder, settings, self.opening], daemon=True).start()

    def _open(self, folder: Path, settings: SurveySettings, opening: Opening) -> None:
        try:
            if has_register(folder):
                self._elsewhere.add(folder)
            else:
                folder = self._surveyed(folder, settings, opening)
            opening.site = key_of(folder)
        except (UserError, OSError) as error:
            opening.error = message(error)
        except Exception as error:
            log.exception("The survey of %s failed.", folder)
            opening.error = f"The survey failed: {error!r}"

    def _surveyed(self, imagery: Path, settings: SurveySettings, opening: Opening) -> Path:
        """A site is known by the content of its images, so they may be moved, and more may be added."""
        paths = {path.absolute(): digest_of(path) for path in find_rasters([imagery])}
        for folder, record in self._records().items():
            if {each.digest for each in record.inputs} <= set(paths.values()):
                as_it_was = {Path(each.path) for each in record.inputs} == set(paths)
                as_usual = settings == self.parameters.survey and not settings.model
                if as_it_was and as_usual and not _changed_since(imagery, record):
                    return folder
                settings = settings.model_copy(
                    update={"pixel_size_m": settings.pixel_size_m or record.pixel_size_m}
                )
                earlier = Path(record.model)
                model = settings.model or (earlier if (earlier / CARD).is_file() else starter.in_use())
                break
        else:
            folder, model = self._free_folder(imagery), settings.model or starter.in_use()
        given = self.parameters
        rules = settings, given.imagery, given.preparation.quality, LabelSources(given.labels)
        survey([imagery], model, folder, *rules, progress=opening.follow)
        return folder

    def _free_folder(self, imagery: Path) -> Path:
        name = imagery.stem if imagery.is_file() else imagery.name or "site"
        folders = (self.home / (name if number == 1 else f"{name} {number}") for number in count(1))
        return next(folder for folder in folders if not _holds_register(folder))

    def _folders(self) -> list[Path]:
        own = [folder for folder in self.home.glob("[!.]*") if _holds_register(folder)]
        return sorted({folder.resolve() for folder in [*own, *self._elsewhere]})

    def _records(self) -> dict[Path, SurveyRecord]:
        records = {}
        for folder in self._folders():
            with suppress(UserError), reading(folder) as store:  # the list of sites names a damaged one
                records[folder] = record_of(store.last_survey())
        return records


def key_of(folder: Path) -> str:
    return fingerprint(str(folder.resolve()))


def _changed_since(imagery: Path, record: SurveyRecord) -> bool:
    """A label file or a world file changes a survey too. `finished` is rounded down to a second."""
    files = list_files(imagery) if imagery.is_dir() else list(imagery.parent.iterdir())
    ended = datetime.fromisoformat(record.finished).timestamp() + 1
    return any(max(stat.st_mtime, stat.st_ctime) > ended for stat in map(Path.lstat, files))


def _holds_register(folder: Path) -> bool:
    try:
        return has_register(folder)
    except UserError:  # a damaged one
        return True


def _described(folder: Path) -> Json:
    site = {"key": key_of(folder), "name": folder.name, "folder": str(folder)}
    try:
        with reading(folder) as store:
            record, trees = record_of(store.last_survey()), current_trees(store)
    except UserError as error:
        return site | {"error": str(error)}
    standing = int(among(trees["status"], STANDING).sum())
    return site | {"flown": record.flown, "finished": record.finished, "trees": standing}
