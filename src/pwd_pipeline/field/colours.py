"""One colour a stage, the same on the map page, on paper and in KML."""

from collections.abc import Sequence
from itertools import cycle

_USUAL = {"early": "#ffe14d", "middle": "#ff9f1c", "late": "#ff4560", "dead": "#b79cff"}
_OTHERS = ["#ff4560", "#ffe14d", "#38d0f2", "#b79cff", "#ff9f1c", "#ff8ad8", "#5b8cff", "#e8e0c8"]


def stage_colours(stages: Sequence[str]) -> dict[str, str]:
    """In the order of the disease for its usual four stages, then in the order given."""
    rank = {name: place for place, name in enumerate(_USUAL)}
    taken = {_USUAL.get(stage.lower()) for stage in stages}
    spare = cycle(colour for colour in _OTHERS if colour not in taken)
    ordered = sorted(stages, key=lambda stage: rank.get(stage.lower(), len(rank)))
    return {stage: _USUAL.get(stage.lower()) or next(spare) for stage in ordered}
