"""The check for missed trees, on the page: the next random plot, and the marks that a person made in it."""

from typing import Annotated

import numpy as np
import shapely
from pydantic import Field

from pwd_pipeline.app.drawing import Metres, tree_at
from pwd_pipeline.app.scene import Json, Scene, outline
from pwd_pipeline.app.session import Request
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.plots import estimate_lines, next_plot, plot_estimate, store_plot
from pwd_pipeline.field.settings import FieldSettings
from pwd_pipeline.language import _
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.store import Action, Store
from pwd_pipeline.trees import joined

# The page draws an outline to a tenth of a metre.
_SLACK_M = 0.2


def plot_state(scene: Scene, store: Store, settings: FieldSettings) -> Json:
    done, estimate = plot_estimate(scene.register, store, settings.recall_target)
    plot = next_plot(scene.register, store, settings.plot_m)
    shown = plot and {
        "place": plot.place,
        **outline(shapely.transform(plot.shape, scene.register.ground.from_lonlat)),
    }
    return {"done": done, "lines": estimate_lines(done, estimate), "plot": shown}


class CheckedPlot(Request):
    """`trees` are east and north. Those that the register lacks get `stage`."""

    grid: tuple[float, float, Annotated[float, Field(ge=10, le=500)]]
    square: tuple[int, int]
    trees: Annotated[list[tuple[Metres, Metres]], Field(max_length=2000)]
    stage: str

    def store(self, scene: Scene, store: Store) -> Action:
        plot = next_plot(scene.register, store, self.grid[2])
        if plot is None or plot.place != {"grid": list(self.grid), "square": list(self.square)}:
            raise UserError(_("This plot was just checked elsewhere."))
        shape = shapely.transform(plot.shape, scene.register.ground.from_lonlat)
        if not shapely.dwithin(shape, shapely.points(np.reshape(self.trees, (-1, 2))), _SLACK_M).all():
            raise UserError(_("Mark only the trees whose centres are inside the plot."))
        marked = [tree_at(scene, x, y, "confirmed", self.stage) for x, y in self.trees]
        return store_plot(store, plot, joined([sightings([]), *marked]))
