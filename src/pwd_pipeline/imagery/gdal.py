"""Open a file with GDAL so that it reads local pixels only, in bounded memory.

Left alone, GDAL follows addresses in a VRT, and opens a mask or overview file with any of its drivers,
some of which are web clients.
"""

import os
import warnings
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

import numpy as np
import rasterio
from defusedxml import ElementTree
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.tiff import SIGNATURES, is_cut_short

MAX_SIDE_PX = 1_000_000
MAX_PIXELS = 100_000_000_000
MAX_BANDS = 512
MAX_BLOCK_BYTES = 1_600_000_000
MAX_VRT_BYTES = 20_000_000
MAX_VRT_DEPTH = 4

_DRIVERS = ["GTiff", "JPEG", "PNG", "JP2OpenJPEG", "WEBP", "BMP", "HFA"]
_SOURCE_TAGS = {"sourcefilename", "sourcedataset"}
# Other ways in which a VRT can name a file or run code.
_UNSAFE_TAGS = {
    "rpctransformer",
    "geoloctransformer",
    "verticalshiftgrids",
    "destinationdataset",
    "arraysource",
}
_SAFE_CLASSES = {"vrtsourcedrasterband", "vrtwarpeddataset", "vrtwarpedrasterband"}

# In the environment, since rasterio's own options hold for one thread only.
os.environ["GDAL_ERROR_ON_LIBJPEG_WARNING"] = "TRUE"  # or a JPEG that is cut short ends in grey
os.environ["GDAL_PNG_WHOLE_IMAGE_OPTIM"] = "NO"  # or a PNG that is cut short is read without a word
os.environ["GDAL_DISABLE_READDIR_ON_OPEN"] = "TRUE"  # or each photo lists its whole folder
os.environ["PROJ_NETWORK"] = "OFF"
rasterio.env.set_gdal_config("GDAL_CACHEMAX", 64 * 2**20)
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)

# As an overview level: the full raster, with its overviews hidden.
NO_OVERVIEWS = -1


def open_dataset(path: Path, overview_level: int | None = None) -> DatasetReader:
    """Open a local raster, or say why not. A VRT must have passed `vrt_sources`."""
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    _check_sidecars(path)
    options = {} if overview_level is None else {"overview_level": overview_level}
    try:
        with rasterio.Env():
            dataset = DatasetReader(str(path.absolute()), ["VRT"] if is_vrt(path) else _DRIVERS, **options)
    except (RasterioError, CRSError, UnicodeError) as error:
        raise unreadable(path, error) from error
    try:
        if dataset.driver == "GTiff" and is_cut_short(path):
            raise unreadable(path, "it ends before its last directory does")
        _check_limits(path, dataset)
    except UserError:
        dataset.close()
        raise
    return dataset


def unreadable(path: Path | str, cause: BaseException | str) -> UserError:
    while isinstance(cause, BaseException) and cause.__cause__:
        cause = cause.__cause__
    return UserError(f"{path} is damaged, cut short or not an image ({cause}). Copy or export it again.")


def is_vrt(path: Path) -> bool:
    return path.suffix.lower() == ".vrt"


def is_one_block(dataset: DatasetReader) -> bool:
    """Whether a window can be had only by decoding the file from its start."""
    if dataset.driver in ("JPEG", "PNG", "WEBP"):
        return True
    if dataset.driver != "GTiff" or dataset.compression is None:
        return False
    if dataset.block_shapes[0] == (1, dataset.width) and dataset.height > 1:
        # GDAL shows one long strip as single rows, of which only the first has a place in the file.
        return any(block_place(dataset, 0, 0)) and not any(block_place(dataset, 0, 1))
    return dataset.block_shapes[0] == dataset.shape


def block_place(dataset: DatasetReader, column: int, row: int) -> tuple[int, int]:
    """The offset and size in bytes of a TIFF's tile or strip; zeros where the file leaves it out."""
    offset = dataset.get_tag_item(f"BLOCK_OFFSET_{column}_{row}", "TIFF", bidx=dataset.count)
    size = dataset.get_tag_item(f"BLOCK_SIZE_{column}_{row}", "TIFF", bidx=dataset.count)
    return int(offset or 0), int(size or 0)


def _check_limits(path: Path, dataset: DatasetReader) -> None:
    height, width = dataset.shape
    if max(height, width) > MAX_SIDE_PX or height * width > MAX_PIXELS or not 0 < dataset.count <= MAX_BANDS:
        raise UserError(
            f"{path} is {width:,} x {height:,} px with {dataset.count} bands. The limits are "
            f"{MAX_SIDE_PX:,} px a side, {MAX_PIXELS:,} px in all and {MAX_BANDS} bands. "
            "Cut it into smaller mosaics."
        )
    if dataset.dtypes[0].startswith("complex") or len(set(dataset.dtypes)) > 1:
        raise UserError(f"{path} holds {', '.join(dataset.dtypes)} values, which are not a colour image.")
    if dataset.get_tag_item("OVERVIEW_FILE", "OVERVIEWS"):
        raise UserError(f"{path} says that its overviews are in another place. Delete {path.name}.aux.xml.")
    rows, columns = dataset.shape if is_one_block(dataset) else dataset.block_shapes[0]
    block_bytes = rows * columns * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
    if block_bytes > MAX_BLOCK_BYTES:
        raise UserError(
            f"{path} can be decoded only {block_bytes / 1e6:,.0f} MB at a time, and the limit is "
            f"{MAX_BLOCK_BYTES / 1e6:,.0f} MB. Export it as a tiled GeoTIFF: in QGIS, with Export, Save As, "
            "and the option TILED=YES."
        )


def _check_sidecars(path: Path) -> None:
    for suffix in (".msk", ".MSK", ".ovr", ".OVR"):
        sidecar = Path(f"{path}{suffix}")
        if sidecar.is_file():
            with sidecar.open("rb") as file:
                if file.read(4) not in SIGNATURES:
                    raise UserError(f"{sidecar} is not a TIFF. Copy it again, or delete it.")
            open_dataset(sidecar).close()


def vrt_sources(path: Path, depth: int = 0) -> list[Path]:
    """Every file that a VRT draws on, at any depth. Each is a file on this machine."""
    if not is_vrt(path) or not path.is_file():
        return []
    if path.stat().st_size > MAX_VRT_BYTES or depth >= MAX_VRT_DEPTH:
        raise UserError(
            f"{path} is over {MAX_VRT_BYTES / 1e6:.0f} MB, or lies inside {MAX_VRT_DEPTH} other VRTs. "
            "Give the mosaics that it lists instead."
        )
    try:
        elements = list(ElementTree.parse(path, forbid_dtd=True).iter())
    except (ParseError, ValueError, LookupError) as error:
        raise unreadable(path, error) from error
    if not all(map(_is_plain, elements)):
        raise UserError(
            f"{path} does more than join or warp local files. Export it as a GeoTIFF, for example with QGIS."
        )
    sources = dict.fromkeys(_source(path, element) for element in elements if _tag(element) in _SOURCE_TAGS)
    return list(
        dict.fromkeys(file for source in sources for file in (source, *vrt_sources(source, depth + 1)))
    )


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _is_plain(element: Element) -> bool:
    # GDAL takes any name in any letter case, and an attribute in the place of an element.
    entries = {name.lower(): value for name, value in element.attrib.items()}
    if entries.keys() & _SOURCE_TAGS or entries.get("key", "").upper() == "ROOT_PATH":
        return False
    entries[_tag(element)] = element.text or ""
    return (
        not entries.keys() & _UNSAFE_TAGS
        and entries.get("subclass", "vrtsourcedrasterband").lower() in _SAFE_CLASSES
        and not any(
            name.endswith("srs") and value.lstrip().startswith(("http", "/"))
            for name, value in entries.items()
        )
    )


def _source(vrt: Path, element: Element) -> Path:
    name = element.text or ""
    relative = any(key.lower() == "relativetovrt" and value == "1" for key, value in element.attrib.items())
    source = vrt.resolve().parent / name if relative else Path(name).absolute()
    on_another_host = name.startswith(("//", "\\\\")) and source.drive != vrt.resolve().drive
    # A colon, but for a drive letter's, is how an address or a driver's name begins.
    if name.startswith("/vsi") or ":" in name[2:] or "<" in name or on_another_host or not source.is_file():
        raise UserError(
            f"{vrt} draws on {name}, which is not a file on this machine. "
            "Put the mosaics beside it and build the VRT again."
        )
    return source.resolve()
