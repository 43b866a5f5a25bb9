// The map page: what is chosen, and what each action does.

import { BoxEditor, CheckedGround } from "./drawing.js";
import { Grid } from "./grid.js";
import { listen } from "./keys.js";
import { SurveyMap } from "./map.js";
import * as panels from "./panels.js";
import { byId, notice, toast } from "./panels.js";
import { Queue } from "./queue.js";
import { ask, Register, sleep } from "./register.js";
import { showStages } from "./stages.js";

// Nobody judges a crown sooner than this, so an earlier key was meant for the crown before.
const LOOK_MS = 120;
const SAY_SAVING_MS = 300;
const FOLLOW_MS = 1000;
const VERDICTS = ["confirm", "reject", "fell", "stage", "enter"];
const IN_GRID = [...VERDICTS, "grid", "kind", "undo", "close"];

const survey = await ask("survey").catch((error) => {
  notice("failure", error.message);
  throw error;
});
survey.colours = new Map(survey.stages);

// `adding` is true while the place of a new tree is awaited, and then that place, while its stage is.
const state = { chosen: null, seen: false, reviewing: false, adding: false, busy: 0, filters: null, progress: 0 };
const register = new Register(survey, heard);
const view = new SurveyMap(byId("map"), survey);
const awaitsReview = (tree) =>
  (tree.status === "suspect" || tree.status === "weak") && tree.visible && state.filters.stage(tree) && state.filters.score(tree);
const queue = new Queue(survey.threshold, () => register.trees.filter(awaitsReview));

const grid = new Grid(survey, (status) => queue.ordered().filter((tree) => tree.status === status));
const editor = new BoxEditor(view, (tree, box) => act("box", { id: tree.id, box }));
const checked = new CheckedGround(view, (area) => act("uncheck", area));

function refresh() {
  const filters = (state.filters = panels.readFilters());
  const shown = register.trees.filter((tree) => filters.status(tree) && filters.stage(tree) && filters.score(tree));
  view.show(shown, state.chosen);
  panels.showCounts(survey, register.trees, filters, shown.length);
  panels.showCard(survey, state.chosen, queue.waiting().length);
  showReadiness();
  editor.show(state.adding || checked.corners ? null : state.chosen);
  byId("outlining").hidden = !checked.corners;
  byId("review-label").textContent = state.reviewing ? "End review" : "Start review";
  byId("crosshair").hidden = !state.adding;
  byId("adding").hidden = state.adding !== true;
  byId("asking").hidden = typeof state.adding !== "object";
  byId("map").classList.toggle("adding", Boolean(state.adding || checked.corners));
  for (const [name, layer] of Object.entries({ searched: view.searched, poor: view.poor, checked: checked.layer })) {
    byId(`show-${name}`).checked ? layer.addTo(view.map) : layer.remove();
  }
}

function showChecked(areas) {
  checked.show(areas);
  panels.showChecked(areas);
}

const ready = () => state.seen && !state.busy;
const showReadiness = () => (byId("card").ariaBusy = String(!ready()));

/** A chosen crown can be judged once its picture has been on the screen for a moment. */
async function choose(tree) {
  const turn = (state.turn = Symbol());
  Object.assign(state, { chosen: tree ?? null, seen: false });
  while (tree && turn === state.turn && !view.shows(tree)) await sleep(10);
  await sleep(LOOK_MS);
  if (turn === state.turn) state.seen = true;
  showReadiness();
}

function visit(id) {
  const tree = register.byId.get(id);
  if (tree) view.goTo(tree);
  choose(tree);
}

/** After a verdict, crowns that were judged before are passed over. */
function next(wanted = () => true) {
  let id;
  do id = queue.forward();
  while (id && !(register.byId.has(id) && wanted(register.byId.get(id))));
  state.reviewing = Boolean(id);
  if (!id) return toast("No finds are left to review.");
  visit(id);
  view.prepare(queue.upcoming());
}

function heard({ touched, changed, progress, warnings, checked: areas }) {
  if (areas) showChecked(areas);
  panels.showWarnings(survey, warnings);
  const message = `Preparing the zoomed-out picture, once: ${Math.floor(100 * progress)}%. You can review meanwhile.`;
  Object.assign(byId("preparing"), { hidden: progress === 1, textContent: message });
  const zoomedOut = view.map.getZoom() < -2.5 && !view.imagery?.isLoading();
  if (!view.imagery || (progress > state.progress && (progress === 1 || zoomedOut))) view.showImagery((state.progress = progress));
  if (!touched.length) return;
  state.outbreaksAreOld = true;
  if (!changed && !state.busy && touched.includes(state.chosen?.id)) {
    toast(`${state.chosen.id} was just changed elsewhere.`);
    choose(register.byId.get(state.chosen.id));
  }
  if (!changed && !state.busy && grid.shows(touched)) {
    toast("Some of these trees were just changed elsewhere.");
    act("kind", grid.kind);
  }
  if (!state.busy) refresh();
}

async function change(path, body) {
  const slow = setTimeout(() => notice("saving", "Saving…"), SAY_SAVING_MS);
  try {
    const [id] = await register.change(path, body);
    notice("failure", "");
    return register.byId.get(id);
  } finally {
    clearTimeout(slow);
    notice("saving", "");
  }
}

async function judge(status, stage) {
  const tree = await change("verdict", { id: state.chosen.id, status, stage });
  toast(`Saved: ${tree.id} is ${status}${status === "rejected" ? "" : `, ${tree.stage}`}.`);
  if (state.reviewing && tree.id === queue.current) next(awaitsReview);
}

async function add(place, stage = survey.stages.length === 1 && survey.stages[0][0]) {
  if (!stage) return view.map.panTo((state.adding = place), { animate: false });
  state.adding = true;
  const tree = await change("add", { x: place.lng, y: place.lat, stage });
  state.adding = false;
  choose(tree);
  toast(`Saved: ${tree.id} is confirmed, ${stage}.`);
}

async function saveGrid() {
  const count = grid.cells.length;
  grid.ready = false;
  await change(...grid.change).finally(() => grid.open());
  toast(`Saved: ${count} verdicts.`);
}

async function saveArea() {
  if (checked.corners.length < 3) return toast("Click at least three corners.");
  await change("check", { corners: checked.corners.map(({ lat, lng }) => [lng, lat]) });
  checked.draw(null);
  toast("Saved: a checked area.");
}

const actions = {
  confirm: () => judge("confirmed"),
  reject: () => judge("rejected"),
  fell: () => judge("felled"),
  enter() {
    if (grid.isOpen) return saveGrid();
    if (checked.corners) return saveArea();
    return state.adding ? add(view.map.getCenter()) : judge("confirmed");
  },
  async box(drawn) {
    const tree = await change("box", drawn);
    toast(`Saved: ${tree.id} has a new box, and is ${tree.status}.`);
  },
  area() {
    state.adding = false;
    checked.draw(checked.corners ? null : []);
  },
  uncheck: (area) => change("uncheck", { area }),
  grid: () => (grid.isOpen ? grid.close() : actions.kind(grid.kind)),
  kind(kind) {
    checked.draw(null);
    Object.assign(state, { adding: false, reviewing: false });
    choose(null);
    return grid.open(kind);
  },
  stage(index) {
    const [stage] = survey.stages[index] ?? [];
    if (!stage || state.adding === true) return;
    return state.adding ? add(state.adding, stage) : judge(state.chosen.status === "felled" ? "felled" : "confirmed", stage);
  },
  next() {
    const left = register.byId.get(queue.current);
    state.reviewing && left && left !== state.chosen && awaitsReview(left) ? visit(left.id) : next();
  },
  previous() {
    if (!queue.current) return;
    state.reviewing = true;
    visit(queue.back());
  },
  review() {
    queue.clear();
    state.reviewing ? actions.close() : next();
  },
  async undo() {
    const tree = await change("undo", {});
    if (grid.isOpen) return grid.open().then(() => toast("Undone."));
    toast(tree ? `Undone: ${tree.id} is ${panels.STATUSES[tree.status].toLowerCase()} again.` : "Undone: it is off the map.");
    if (!tree) return visit(state.reviewing && queue.current);
    state.reviewing ||= awaitsReview(tree);
    if (state.reviewing) queue.resumeAt(tree.id);
    visit(tree.id);
  },
  click(place) {
    if (checked.corners) return checked.draw([...checked.corners, place]);
    if (state.adding) return add(place);
    const tree = view.treeAt(place);
    if (tree || !state.reviewing) choose(tree);
    refresh();
    if (tree) view.uncover(tree, byId("card"));
  },
  async find(text) {
    const found = await ask(`find?${new URLSearchParams({ text })}`);
    if (found.id && !register.byId.has(found.id)) throw new Error(`${found.id} is in an image that this survey does not have.`);
    notice("failure", "");
    found.id ? visit(found.id) : view.showPlace(found);
    document.activeElement.blur();
  },
  add() {
    checked.draw(null);
    state.adding = !state.adding;
  },
  close() {
    if (grid.isOpen) return grid.close();
    if (checked.corners) return checked.draw(null);
    if (state.adding) return (state.adding = false);
    state.reviewing = false;
    choose(null);
  },
};

// These change only the view, so they need not wait for a verdict to be stored.
const moves = {
  pan: ([x, y, far]) => view.map.panBy([x, y].map((way) => way * (state.adding && !far ? 12 : 120)), { animate: false }),
  zoom: (step) => view.map.setZoom(Math.round(view.map.getZoom()) + step),
  fit: () => view.fit(),
  marks: () => document.querySelector("[data-action=marks]").classList.toggle("on", byId("map").classList.toggle("bare")),
  search: () => document.querySelector("#search input").select(),
};

// Actions run one after another. A failure drops those behind it, since they were meant for later crowns.
let [pending, failures] = [Promise.resolve(), 0];
function act(name, value, again) {
  if (name in moves) return moves[name](value);
  if (grid.isOpen && VERDICTS.includes(name) && name !== "enter") return;
  if (grid.isOpen && !IN_GRID.includes(name)) grid.close();
  if (VERDICTS.includes(name)) {
    const drawing = (state.adding && name === "stage") || ((state.adding || checked.corners) && name === "enter");
    if (!(state.chosen || state.busy || drawing || grid.isOpen)) return toast("Choose a tree first, or press R to review.");
    const seen = drawing || (grid.isOpen ? grid.ready : state.seen);
    if (again || state.busy || !seen) return toast("That came too soon, and was not used. Look first.");
  }
  const failuresBefore = failures;
  state.busy++;
  showReadiness();
  pending = pending
    .then(() => failures === failuresBefore && actions[name](value))
    .catch((error) => {
      failures++;
      notice("failure", error.message);
      choose(register.byId.get(state.chosen?.id));
    })
    .then(() => {
      state.busy--;
      refresh();
    });
}

async function showOutbreaks() {
  state.outbreaksAreOld = false;
  panels.showOutbreaks(await ask("outbreaks"), (bounds) => view.showArea(bounds));
}

function save() {
  const { reviewing, chosen } = state;
  const review = { reviewing, chosen: chosen?.id, shown: queue.shown, at: queue.at };
  sessionStorage[location.pathname] = JSON.stringify({ ...review, place: view.place, filters: panels.savedFilters() });
}

function restore({ reviewing, chosen, shown, at, place, filters }) {
  panels.restoreFilters(filters);
  if (view.bounds.pad(1).contains(place[0])) view.place = place;
  Object.assign(queue, { shown, at });
  state.reviewing = reviewing && register.byId.has(chosen);
  choose(register.byId.get(chosen));
}

panels.build(survey);
if (location.pathname in sessionStorage) restore(JSON.parse(sessionStorage[location.pathname]));
notice("failure", sessionStorage.message);
delete sessionStorage.message;
showChecked(survey.checked);
refresh();

listen(act);
addEventListener("pagehide", save);
view.map.on("click", ({ latlng, originalEvent }) => originalEvent.detail > 1 || act("click", latlng));
view.map.on("dblclick", ({ latlng }) => state.adding || view.map.setZoomAround(latlng, view.map.getZoom() + 1));
view.map.on("mousemove", ({ latlng }) => byId("map").classList.toggle("pointing", Boolean(view.treeAt(latlng))));
document.querySelector("aside").addEventListener("input", ({ target }) => {
  refresh();
  if (grid.isOpen && target.type !== "search") act("kind", grid.kind);
});
byId("looks").ontoggle = ({ target }) => target.open && showStages(survey, register.trees);
byId("downloads").onclick = () => byId("downloads").hidePopover();
byId("failure").onclick = () => notice("failure", "");
byId("outbreaks").ontoggle = ({ target }) => target.open && showOutbreaks();
byId("search").onsubmit = (event) => {
  event.preventDefault();
  act("find", event.target[0].value);
};

for (;;) {
  try {
    await register.follow();
    if (byId("outbreaks").open && state.outbreaksAreOld) await showOutbreaks();
    notice("offline", "");
  } catch (error) {
    notice("offline", error.message);
  }
  await sleep(FOLLOW_MS);
}
