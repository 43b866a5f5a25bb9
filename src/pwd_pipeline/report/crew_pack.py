"""What `export` writes: the list in one format, the printable sheets, or the whole pack in one file."""

import zipfile
from dataclasses import replace
from pathlib import Path

from pyproj import CRS

from pwd_pipeline.field.exports import CrewList
from pwd_pipeline.files import drafting
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.outputs.guard import guarded
from pwd_pipeline.outputs.maps import ONLY_WGS84


def export(listed: CrewList, path: Path, crs: CRS | None = None, moved_to: Path | None = None) -> list[str]:
    """The suffix picks the format. `moved_to` is where the imagery now is. Gives lines for the user."""
    match path.suffix.lower():
        case ".html":
            from pwd_pipeline.report.crew_sheets import crew_sheets

            with guarded(path) as draft, draft.open("w", encoding="utf-8") as file:
                file.writelines(crew_sheets(listed, crs or WGS84, moved_to))
            return [f"Wrote {len(listed.trees):,} trees to {path}. Open it in a browser, and print it."]
        case ".zip":
            return _pack(listed, path, crs, moved_to)
        case _:
            return listed.write(path, crs)


def _pack(listed: CrewList, path: Path, crs: CRS | None, moved_to: Path | None) -> list[str]:
    """A GPS receiver needs WGS84, so GCJ-02 goes into a KML file of its own."""
    plain = replace(listed, trees=listed.trees.drop(columns=["lon_gcj02", "lat_gcj02"], errors="ignore"))
    files = {"crews.xlsx": listed, "crews.html": listed}
    if listed.register.has_ground:
        files |= {"crews.kml": plain, "crews.gpx": plain}
        files |= {"crews-GCJ-02.kml": listed} if "lon_gcj02" in listed.trees else {}
    with (
        guarded(path) as draft,
        drafting(draft.parent) as scratch,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as pack,
    ):
        pack.comment = b'creator="pwd-pipeline"'
        for name, own in files.items():
            export(own, scratch / name, None if name.endswith(ONLY_WGS84) else crs, moved_to)
            pack.write(scratch / name, name)
    return [f"Wrote {len(listed.trees):,} trees to {path}, as {', '.join(files)}"]
