"""A picture of what the filter dropped: a row of tiles for each reason."""

from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image, ImageDraw, ImageFont

COLUMNS = 8
THUMB_PX = 160
_GAP_PX, _TITLE_PX, _CAPTION_PX = 8, 34, 22
_INK, _FAINT = "#1f2a24", "#66726b"
_SCORE_OF = {
    "nodata": "nodata",
    "cloud or glare": "glare",
    "shadow": "shadow",
    "blur": "sharpness",
    "haze": "haze",
    "odd colour": "cast",
}


def contact_sheet(dropped: pd.DataFrame, store: Path) -> np.ndarray:
    """(h, w, 3) uint8 RGB. Where a reason has more tiles than fit, they are sampled evenly."""
    reasons = dropped["reason"].value_counts()
    row_px = _TITLE_PX + THUMB_PX + _CAPTION_PX
    size = _GAP_PX + COLUMNS * (THUMB_PX + _GAP_PX), max(len(reasons) * row_px, _TITLE_PX + _GAP_PX)
    sheet = Image.new("RGB", size, "white")
    draw, title, caption = ImageDraw.Draw(sheet), ImageFont.load_default(17), ImageFont.load_default(12)
    if reasons.empty:
        draw.text((_GAP_PX, _GAP_PX), "No tile was dropped.", _INK, title)
    for row, (reason, count) in enumerate(reasons.items()):
        top = row * row_px + _TITLE_PX
        draw.text((_GAP_PX, top - 25), f"{reason.capitalize()}: {count:,} dropped", _INK, title)
        tiles = dropped[(dropped["reason"] == reason) & (dropped["file"] != "")]
        shown = tiles.iloc[np.linspace(0, len(tiles) - 1, min(COLUMNS, len(tiles))).astype(int)]
        for column, tile in enumerate(shown.to_dict("records")):
            left = _GAP_PX + column * (THUMB_PX + _GAP_PX)
            with Image.open(store / tile["file"]) as image:
                image.thumbnail((THUMB_PX, THUMB_PX))
                sheet.paste(image, (left, top))
            score = f"{name} {tile[name]:.2f}" if (name := _SCORE_OF.get(reason)) else ""
            draw.text((left, top + THUMB_PX + 3), f"{tile['tile_id']}  {score}", _FAINT, caption)
    return np.asarray(sheet)
