"""List each tree once, whole, where windows or mosaics overlap.

Two finds from different frames (windows or mosaics) are one tree when their boxes agree on the ground that
both frames see. So a piece of a crown matches the whole, while a small crown in a large one's box does not.
"""

from collections.abc import Callable, Sequence

import numpy as np
import shapely

from pwd_pipeline.boxes import Finds, iou

# Cuts (n, 4) boxes down to what the frame of each number sees.
Clip = Callable[[np.ndarray, np.ndarray], np.ndarray]

OUTWARDS = np.array([-1, -1, 1, 1])
# Mosaics that only meet see this far across their edge, so that the halves of a crown can be compared.
REACH_M = 0.5
# Two mosaics of the same ground can be a metre or two apart, which halves the overlap of a crown's boxes.
MOSAIC_IOU = 0.2


def join_windows(finds: Finds, frames_xyxy: np.ndarray, overlap_px: float, min_iou: float) -> Finds:
    """`frames_xyxy` is the window of each find, infinite on the sides where no other window follows."""
    touches = (frames_xyxy - finds.xyxy) * OUTWARDS < overlap_px / 8
    shallow = (frames_xyxy - finds.xyxy[:, [2, 3, 0, 1]]) * OUTWARDS < overlap_px * 3 / 4
    # The next window sees such a sliver with room to spare, and its own box is too rough to match.
    kept = ~(touches & shallow).any(axis=1)
    finds, whole = finds[kept], ~touches[kept].any(axis=1)
    windows, frame = np.unique(frames_xyxy[kept], axis=0, return_inverse=True)

    def clip(xyxy: np.ndarray, frame: np.ndarray) -> np.ndarray:
        return np.clip(xyxy, windows[frame][:, [0, 1, 0, 1]], windows[frame][:, [2, 3, 2, 3]])

    rows, xyxy = _join(finds.xyxy, frame, finds.score + whole, clip, min_iou)
    return Finds(xyxy, finds.score[rows], finds.stage[rows])


def join_mosaics(
    xyxy_m: np.ndarray, score: np.ndarray, mosaic: np.ndarray, grounds: Sequence[shapely.Geometry]
) -> tuple[np.ndarray, np.ndarray]:
    """The rows that stand for a tree each, and their whole boxes. `mosaic` indexes the searched `grounds`."""
    seen = shapely.buffer(np.array(grounds, object), REACH_M, join_style="mitre")
    shapely.prepare(seen)

    def clip(xyxy: np.ndarray, frame: np.ndarray) -> np.ndarray:
        boxes, clipped = shapely.box(*xyxy.T), xyxy.copy()
        for row in np.flatnonzero(~shapely.covers(seen[frame], boxes)):
            clipped[row] = shapely.clip_by_rect(seen[frame[row]], *xyxy[row]).bounds
        return clipped

    whole = shapely.covers(seen[mosaic], shapely.box(*(xyxy_m + 2 * REACH_M * OUTWARDS).T))
    rows, xyxy = _join(xyxy_m + REACH_M * OUTWARDS, mosaic, score + whole, clip, MOSAIC_IOU)
    return rows, xyxy - REACH_M * OUTWARDS


def _join(
    xyxy: np.ndarray, frame: np.ndarray, rank: np.ndarray, clip: Clip, min_iou: float
) -> tuple[np.ndarray, np.ndarray]:
    """Each tree's best find, and its box, grown by the pieces that lie beyond that find's frame."""
    boxes = shapely.box(*xyxy.T)
    a, b = shapely.STRtree(boxes).query(boxes)
    a, b = (side[frame[a] < frame[b]] for side in (a, b))
    agreement = iou(clip(xyxy[a], frame[b]), clip(xyxy[b], frame[a]))
    best_first = np.argsort(-agreement, kind="stable")[: np.count_nonzero(agreement > min_iou)]
    lead = _leads(a[best_first].tolist(), b[best_first].tolist(), frame.tolist(), rank.tolist())

    leading = lead == np.arange(len(lead))
    others = np.flatnonzero(~leading)
    beyond = others[(clip(xyxy[others], frame[lead[others]]) != xyxy[others]).any(axis=1)]
    grown = xyxy * OUTWARDS
    np.maximum.at(grown, lead[beyond], grown[beyond])
    return np.flatnonzero(leading), grown[leading] * OUTWARDS


def _leads(a: list[int], b: list[int], frame: list[int], rank: list[float]) -> np.ndarray:
    """Group the pairs in order, and give each row its group's best. What one frame told apart stays apart."""
    lead = list(range(len(frame)))
    groups: dict[int, dict[int, int]] = {}  # a lead's rows, by frame
    for pair in zip(a, b, strict=True):
        best, other = sorted((lead[row] for row in pair), key=lambda row: (-rank[row], row))
        ours, theirs = (groups.setdefault(row, {frame[row]: row}) for row in (best, other))
        if ours.keys().isdisjoint(theirs):
            ours |= theirs
            for row in theirs.values():
                lead[row] = best
    return np.array(lead, np.int64)
