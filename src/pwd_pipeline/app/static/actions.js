// What each key and button does.

import { encoded, isSheet } from "./files.js";
import { _, ngettext } from "./language.js";
import { byId, notice, toast } from "./panels.js";
import { ask } from "./register.js";
import { awaitsReview, checked, choose, grid, plots, queue, refresh, register, showReadiness, state, survey, view, visit } from "./screen.js";
import { showTeaching } from "./teaching.js";

const SAY_SAVING_MS = 300;
const VERDICTS = ["confirm", "reject", "fell", "stage", "enter"];
const IN_GRID = [...VERDICTS, "grid", "kind", "undo", "close"];
const IN_PLOT = ["click", "enter", "undo", "close"];

/** After a verdict, crowns that were judged before are passed over. */
function next(wanted = () => true) {
  let id;
  do id = queue.forward();
  while (id && !(register.byId.has(id) && wanted(register.byId.get(id))));
  state.reviewing = Boolean(id);
  if (!id) return toast(_("No finds are left to review."));
  visit(id);
  view.prepare(queue.upcoming());
}

async function change(path, body) {
  const slow = setTimeout(() => notice("saving", _("Saving…")), SAY_SAVING_MS);
  try {
    const { changed: [id], told } = await register.change(path, body);
    notice("failure", "");
    notice("told", told.join("\n"));
    return register.byId.get(id);
  } finally {
    clearTimeout(slow);
    notice("saving", "");
  }
}

const named = ({ id, status, stage }) => ({ tree: id, status: survey.statusNames[status].toLowerCase(), stage: survey.stageNames[stage] });
const saySaved = (tree) => toast(tree.status === "rejected" ? _("Saved: {tree} is {status}.", named(tree)) : _("Saved: {tree} is {status}, {stage}.", named(tree)));

async function judge(status, stage) {
  const tree = await change("verdict", { id: state.chosen.id, status, stage });
  saySaved(tree);
  if (state.reviewing && tree.id === queue.current) next(awaitsReview);
}

async function add(place, stage = survey.stages.length === 1 && survey.stages[0][0]) {
  if (!stage) return view.map.panTo((state.adding = place), { animate: false });
  state.adding = true;
  const tree = await change("add", { x: place.lng, y: place.lat, stage });
  state.adding = false;
  choose(tree);
  saySaved(tree);
}

async function saveGrid() {
  const count = grid.cells.length;
  grid.ready = false;
  await change(...grid.change).finally(() => grid.open());
  toast(ngettext("Saved: {count} verdict.", "Saved: {count} verdicts.", count));
}

async function saveArea() {
  if (checked.corners.length < 3) return toast(_("Click at least three corners."));
  await change("check", { corners: checked.corners.map(({ lat, lng }) => [lng, lat]) });
  checked.draw(null);
  toast(_("Saved: a checked area."));
}

async function savePlot() {
  plots.ready = false;
  await change(...plots.change).catch((error) => {
    plots.ready = true;
    throw error;
  });
  await plots.open();
}

function putAway() {
  checked.draw(null);
  Object.assign(state, { adding: false, reviewing: false });
  choose(null);
}

const actions = {
  confirm: () => judge("confirmed"),
  reject: () => judge("rejected"),
  fell: () => judge("felled"),
  enter() {
    if (plots.isOpen) return savePlot();
    if (grid.isOpen) return saveGrid();
    if (checked.corners) return saveArea();
    return state.adding ? add(view.map.getCenter()) : judge("confirmed");
  },
  async box(drawn) {
    const tree = await change("box", drawn);
    toast(_("Saved: {tree} has a new box, and is {status}.", named(tree)));
  },
  area() {
    state.adding = false;
    checked.draw(checked.corners ? null : []);
  },
  improve: () => ask("teach", {}).then(showTeaching),
  uncheck: (area) => change("uncheck", { area }),
  grid: () => (grid.isOpen ? grid.close() : actions.kind(grid.kind)),
  kind(kind) {
    putAway();
    return grid.open(kind);
  },
  plots() {
    putAway();
    return plots.open();
  },
  async files(files) {
    const [sheets, others] = [files.filter(isSheet), files.filter((file) => !isSheet(file))];
    if (others.length) await change("compartments", { files: await Promise.all(others.map(encoded)) });
    for (const sheet of sheets) await change("sheet", { file: await encoded(sheet) });
  },
  unimport: () => change("unimport", {}),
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
    if (grid.isOpen || plots.isOpen) return (grid.isOpen ? grid : plots).open().then(() => toast(_("Undone.")));
    toast(tree ? _("Undone: {tree} is {status} again.", named(tree)) : _("Undone: it is off the map."));
    if (!tree) return visit(state.reviewing && queue.current);
    state.reviewing ||= awaitsReview(tree);
    if (state.reviewing) queue.resumeAt(tree.id);
    visit(tree.id);
  },
  click(place) {
    if (plots.isOpen) return plots.click(place);
    if (checked.corners) return checked.draw([...checked.corners, place]);
    if (state.adding) return add(place);
    const tree = view.treeAt(place);
    if (tree || !state.reviewing) choose(tree);
    refresh();
    if (tree) view.uncover(tree, byId("card"));
  },
  async find(text) {
    const found = await ask(`find?${new URLSearchParams({ text })}`);
    if (found.id && !register.byId.has(found.id)) throw new Error(_("{tree} is in an image that this survey does not have.", { tree: found.id }));
    notice("failure", "");
    found.id ? visit(found.id) : view.showPlace(found);
    document.activeElement.blur();
  },
  add() {
    checked.draw(null);
    state.adding = !state.adding;
  },
  close() {
    if (plots.isOpen) return plots.close();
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
export function act(name, value, again) {
  if (name in moves) return moves[name](value);
  if (plots.isOpen && !IN_PLOT.includes(name)) return;
  if (grid.isOpen && VERDICTS.includes(name) && name !== "enter") return;
  if (grid.isOpen && !IN_GRID.includes(name)) grid.close();
  if (VERDICTS.includes(name)) {
    const drawing = (state.adding && name === "stage") || ((state.adding || checked.corners) && name === "enter");
    if (!(state.chosen || state.busy || drawing || grid.isOpen || plots.isOpen)) return toast(_("Choose a tree first, or press R to review."));
    const seen = drawing || (plots.isOpen ? plots.ready : grid.isOpen ? grid.ready : state.seen);
    if (again || state.busy || !seen) return toast(_("That came too soon, and was not used. Look first."));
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
