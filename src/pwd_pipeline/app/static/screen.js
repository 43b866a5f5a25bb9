// What the page shows: the survey, what is chosen in it, and whether a person has had time to see that.

import { BoxEditor, CheckedGround } from "./drawing.js";
import { Grid } from "./grid.js";
import { _ } from "./language.js";
import { SurveyMap } from "./map.js";
import * as panels from "./panels.js";
import { byId, notice, toast } from "./panels.js";
import { Plots } from "./plots.js";
import { Queue } from "./queue.js";
import { ask, Register, sleep } from "./register.js";
import { showTeaching } from "./teaching.js";

// Nobody judges a crown sooner than this, so an earlier key was meant for the crown before.
const LOOK_MS = 120;

export const survey = await ask("survey").catch((error) => {
  notice("failure", error.message);
  throw error;
});
survey.colours = new Map(survey.stages);

// `adding` is true while the place of a new tree is awaited, and then that place, while its stage is.
// `act` is set to the function of that name, once the page has started.
export const state = { chosen: null, seen: false, reviewing: false, adding: false, busy: 0, filters: null, progress: 0 };
export const register = new Register(survey, heard);
export const view = new SurveyMap(byId("map"), survey);
export const awaitsReview = (tree) =>
  (tree.status === "suspect" || tree.status === "weak") && tree.visible && state.filters.stage(tree) && state.filters.score(tree);
export const queue = new Queue(survey.threshold, () => register.trees.filter(awaitsReview));

export const grid = new Grid(survey, (status) => queue.ordered().filter((tree) => tree.status === status));
export const plots = new Plots(view, survey);
const editor = new BoxEditor(view, (tree, box) => state.act("box", { id: tree.id, box }));
export const checked = new CheckedGround(view, (area) => state.act("uncheck", area));

export function refresh() {
  const filters = (state.filters = panels.readFilters());
  const shown = register.trees.filter((tree) => filters.status(tree) && filters.stage(tree) && filters.score(tree));
  view.show(plots.isOpen ? [] : shown, state.chosen);
  panels.showCounts(survey, register.trees, filters, shown.length);
  panels.showCard(survey, state.chosen, queue.waiting().length);
  showReadiness();
  editor.show(state.adding || checked.corners ? null : state.chosen);
  byId("outlining").hidden = !checked.corners;
  byId("review-label").textContent = state.reviewing ? _("End review") : _("Start review");
  byId("crosshair").hidden = !state.adding;
  byId("adding").hidden = state.adding !== true;
  byId("asking").hidden = typeof state.adding !== "object";
  byId("map").classList.toggle("adding", Boolean(state.adding || checked.corners || plots.isOpen));
  for (const [name, layer] of Object.entries({ searched: view.searched, poor: view.poor, checked: checked.layer })) {
    byId(`show-${name}`).checked && !plots.isOpen ? layer.addTo(view.map) : layer.remove();
  }
}

export function showChecked(areas) {
  checked.show(areas);
  panels.showChecked(areas);
}

const ready = () => state.seen && !state.busy;
export const showReadiness = () => (byId("card").ariaBusy = String(!ready()));

/** A chosen crown can be judged once its picture has been on the screen for a moment. */
export async function choose(tree) {
  const turn = (state.turn = Symbol());
  Object.assign(state, { chosen: tree ?? null, seen: false });
  while (tree && turn === state.turn && !view.shows(tree)) await sleep(10);
  await sleep(LOOK_MS);
  if (turn === state.turn) state.seen = true;
  showReadiness();
}

export function visit(id) {
  const tree = register.byId.get(id);
  if (tree) view.goTo(tree);
  choose(tree);
}

function heard({ touched, changed, progress, warnings, checked: areas, teaching }) {
  showTeaching(teaching);
  if (areas) showChecked(areas);
  state.estimateIsOld ||= Boolean(areas);
  panels.showWarnings(survey, warnings);
  const message = _("Preparing the zoomed-out picture, once: {percent}%. You can review meanwhile.", { percent: Math.floor(100 * progress) });
  Object.assign(byId("preparing"), { hidden: progress === 1, textContent: message });
  const zoomedOut = view.map.getZoom() < -2.5 && !view.imagery?.isLoading();
  if (!view.imagery || (progress > state.progress && (progress === 1 || zoomedOut))) view.showImagery((state.progress = progress));
  if (!touched.length) return;
  state.outbreaksAreOld = true;
  if (!changed && !state.busy && touched.includes(state.chosen?.id)) {
    toast(_("{tree} was just changed elsewhere. Look at it again.", { tree: state.chosen.id }));
    choose(register.byId.get(state.chosen.id));
  }
  if (!changed && !state.busy && grid.shows(touched)) {
    toast(_("Some of these trees were just changed elsewhere."));
    state.act("kind", grid.kind);
  }
  if (!state.busy) refresh();
}
