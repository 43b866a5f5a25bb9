// What each key and button does.

import { byId, notice, STATUSES, toast } from "./panels.js";
import { ask } from "./register.js";
import { awaitsReview, checked, choose, grid, queue, refresh, register, showReadiness, state, survey, view, visit } from "./screen.js";

const SAY_SAVING_MS = 300;
const VERDICTS = ["confirm", "reject", "fell", "stage", "enter"];
const IN_GRID = [...VERDICTS, "grid", "kind", "undo", "close"];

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
    toast(tree ? `Undone: ${tree.id} is ${STATUSES[tree.status].toLowerCase()} again.` : "Undone: it is off the map.");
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
export function act(name, value, again) {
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
