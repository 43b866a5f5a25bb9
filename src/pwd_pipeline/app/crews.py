"""What comes to the page from the field: crews' sheets, and the compartments that they are sent to."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import Base64Bytes, BaseModel, Field

from pwd_pipeline.app.scene import Scene
from pwd_pipeline.app.session import Request, Told
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.compartments import SITE_FILE, read_compartments
from pwd_pipeline.field.sheets import import_sheet, undo_import
from pwd_pipeline.language import ngettext
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.outputs.maps import write_areas
from pwd_pipeline.register.store import Store

MAX_UPLOAD_BYTES = 90_000_000


class File(BaseModel):
    name: str = Field(pattern=r'^[^<>:"/\\|?*\x00-\x1f]{1,120}\.\w{1,10}$')
    content: Base64Bytes


class Sheet(Request):
    file: File

    def store(self, _: Scene, store: Store) -> Told:
        with _on_disk([self.file]) as folder:
            return Told(*import_sheet(store, folder / self.file.name))


class ImportUndoing(Request):
    def store(self, _: Scene, store: Store) -> Told:
        action, told = undo_import(store)
        return Told(action, [told])


class Compartments(Request):
    """A shapefile comes as several files."""

    files: Annotated[list[File], Field(min_length=1, max_length=20)]

    def store(self, scene: Scene, _: Store) -> Told:
        name = next(
            (each.name for each in self.files if each.name.lower().endswith(".shp")), self.files[0].name
        )
        with _on_disk(self.files) as folder:
            polygons = read_compartments(folder / name, None, None)
        write_areas(polygons, scene.register.folder / SITE_FILE, WGS84)
        told = ngettext(
            "The site now has {count} compartment. The crew pack and the summary use it.",
            "The site now has {count} compartments. The crew pack and the summary use them.",
            len(polygons),
        )
        return Told(None, [told])


@contextmanager
def _on_disk(files: list[File]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        for file in files:
            Path(scratch, file.name).write_bytes(file.content)
        try:
            yield Path(scratch)
        except UserError as error:  # the user knows a file by its name alone
            raise UserError(str(error).replace(str(Path(scratch, "_"))[:-1], "")) from error
