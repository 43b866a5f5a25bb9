// The review: which crown comes next, and what each key does. Nothing shows as done until it is stored.

import { SurveyMap } from "./map.js";
import * as panels from "./panels.js";
import { byId } from "./panels.js";

// By the key's place, so that they work while a Chinese or Korean input method is on.
const KEYS = {
  KeyR: "review", KeyC: "confirm", KeyX: "reject", KeyF: "fell", KeyN: "next", Space: "next", KeyP: "previous",
  KeyA: "add", KeyZ: "undo", KeyH: "marks", Digit0: "fit", Numpad0: "fit", Enter: "enter", NumpadEnter: "enter",
  Escape: "close",
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { Equal: 1, NumpadAdd: 1, Minus: -1, NumpadSubtract: -1 };

async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body && post).catch(() => {
    throw new Error("pwd-pipeline review is no longer running. Earlier verdicts are safe: start it again.");
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function rows(columns) {
  const { id, status, stage, source, position, score, lon, lat, x, y, crown, onSearched } = columns;
  return id.map((_, n) => ({
    id: id[n], status: status[n], stage: stage[n], source: source[n], position: position[n],
    score: score[n], lon: lon[n], lat: lat[n], x: x[n], y: y[n], crown: crown[n], onSearched: onSearched[n],
  }));
}

const survey = await ask("survey").catch((error) => {
  panels.showFailure(error.message);
  throw error;
});
survey.colours = new Map(survey.stages);

// Most doubtful first: the scores nearest to the threshold, on either side of it.
const sureness = ({ score }) =>
  score === null ? 2 : Math.abs(score - survey.threshold) / (score < survey.threshold ? survey.threshold : 1.001 - survey.threshold);
const trees = rows(survey.trees).sort((a, b) => sureness(a) - sureness(b));
const view = new SurveyMap(byId("map"), survey);
const state = { chosen: null, reviewing: false, adding: false, visited: [], filters: null, stage: survey.stages[0]?.[0] };

const awaitsReview = (tree) =>
  (tree.status === "suspect" || tree.status === "weak") && state.filters.stage(tree) && state.filters.score(tree);

function refresh() {
  const filters = (state.filters = panels.readFilters());
  const shown = trees.filter((tree) => filters.status(tree) && filters.stage(tree) && filters.score(tree));
  view.show(shown, state.chosen);
  panels.showCounts(survey, trees, filters, shown.length);
  panels.showCard(survey, state.chosen, trees.filter(awaitsReview).length);
  byId("review-label").textContent = state.reviewing ? "End review" : "Start review";
  byId("crosshair").hidden = byId("adding").hidden = !state.adding;
  byId("map").classList.toggle("adding", state.adding);
}

/** The next crown to review after `tree`, coming round at last to those that were skipped. */
function nextInQueue(tree) {
  const start = trees.indexOf(tree);
  return trees.find((each, index) => index > start && awaitsReview(each)) ?? trees.find(awaitsReview);
}

function visit(tree) {
  state.chosen = tree;
  view.goTo(tree);
}

function next() {
  const tree = nextInQueue(state.reviewing ? state.visited.at(-1) : null);
  if (!tree) {
    state.reviewing = false;
    return panels.toast("No finds are left to review.");
  }
  state.reviewing = true;
  state.visited.push(tree);
  visit(tree);
  view.prepare(nextInQueue(tree));
}

/** Store a change, and give the tree as it now is. */
async function change(path, body) {
  const answer = await ask(path, { ...body, edition: survey.edition }).catch((error) => {
    throw path === "undo" ? error : new Error(`Not saved. ${error.message}`);
  });
  panels.showFailure("");
  const [changed] = answer.removed ? [{ id: answer.removed }] : rows(answer.trees);
  const index = trees.findIndex((tree) => tree.id === changed?.id);
  if (answer.removed || !changed) {
    if (index >= 0) trees.splice(index, 1);
    return null;
  }
  return index < 0 ? trees[trees.push(changed) - 1] : Object.assign(trees[index], changed);
}

async function judge(status, stage) {
  if (!state.chosen) return panels.toast("Choose a tree first, or press R to review.");
  const tree = await change("verdict", { id: state.chosen.id, status, stage });
  panels.toast(`Saved: ${tree.id} is ${status}${status === "rejected" ? "" : `, ${tree.stage}`}.`);
  if (state.reviewing && tree === state.visited.at(-1)) next();
}

async function add({ lat, lng }) {
  const stage = state.chosen?.stage ?? state.stage;
  Object.assign(state, { chosen: await change("add", { x: lng, y: lat, stage }), adding: false });
  panels.toast(`Saved: a new tree, ${stage}. A number key changes its stage.`);
}

const actions = {
  confirm: () => judge("confirmed"),
  reject: () => judge("rejected"),
  fell: () => judge("felled"),
  stage(index) {
    if (index >= survey.stages.length) return;
    [state.stage] = survey.stages[index];
    return judge(state.chosen?.status === "felled" ? "felled" : "confirmed", state.stage);
  },
  next() {
    const left = state.visited.at(-1);
    state.reviewing && left !== state.chosen && awaitsReview(left) ? visit(left) : next();
  },
  previous() {
    if (state.visited.length > 1) state.visited.pop();
    if (state.visited.length) visit(state.visited.at(-1));
  },
  review: () => (state.reviewing ? Object.assign(state, { reviewing: false, chosen: null }) : next()),
  async undo() {
    const tree = await change("undo", {});
    state.chosen = tree;
    if (!tree) return panels.toast("Undone: the tree is off the map.");
    if (state.visited.includes(tree)) state.visited.length = state.visited.lastIndexOf(tree) + 1;
    visit(tree);
    panels.toast(`Undone: ${tree.id} is ${tree.status} again.`);
  },
  add: () => (state.adding = !state.adding),
  enter: () => (state.adding ? add(view.map.getCenter()) : judge("confirmed")),
  close: () => Object.assign(state, state.adding ? { adding: false } : { chosen: null, reviewing: false }),
  marks: () => document.querySelector("[data-action=marks]").classList.toggle("on", byId("map").classList.toggle("bare")),
  fit: () => view.fit(),
};

// Actions run one after another, however fast the keys come. A failure drops those typed behind it,
// since they were meant for later crowns.
let [pending, failures] = [Promise.resolve(), 0];
function run(action) {
  const failuresBefore = failures;
  pending = pending
    .then(() => failures === failuresBefore && action())
    .catch((error) => {
      failures++;
      panels.showFailure(error.message);
    })
    .then(refresh);
}

addEventListener("keydown", (event) => {
  const { code, target } = event;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && code !== "KeyZ")) return;
  if (target.matches("button, a, input, summary") && /^(Space|Enter|Arrow)/.test(code)) return;
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  if (code in ARROWS) {
    const step = state.adding && !event.shiftKey ? 12 : 120;
    view.map.panBy(ARROWS[code].map((way) => way * step), { animate: false });
  } else if (code in ZOOMS) {
    view.map.setZoom(Math.round(view.map.getZoom()) + ZOOMS[code]);
  } else if (digit || code in KEYS) {
    // A key held down must not judge crowns that nobody saw.
    if (!event.repeat) run(digit ? () => actions.stage(digit - 1) : actions[KEYS[code]]);
  } else {
    return;
  }
  event.preventDefault();
});

addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-action]");
  if (button) run(() => actions[button.dataset.action](Number(button.dataset.index)));
  if (target.closest("#downloads a")) byId("downloads").hidePopover();
  if (target.id === "failure") panels.showFailure("");
  // After a click of the mouse, Enter, Space and the arrows belong to the review again.
  if (detail || target.matches("input:hover")) document.activeElement.blur();
});

view.map.on("click", ({ latlng }) => run(() => (state.adding ? add(latlng) : (state.chosen = view.treeAt(latlng)))));
view.map.on("mousemove", ({ latlng }) => byId("map").classList.toggle("pointing", Boolean(view.treeAt(latlng))));
document.querySelector("aside").addEventListener("input", refresh);
for (const name of ["searched", "poor"]) {
  byId(`show-${name}`).onchange = ({ target }) => (target.checked ? view[name].addTo(view.map) : view[name].remove());
}

async function followImagery() {
  const { progress, warnings } = await ask("progress");
  panels.showWarnings(warnings);
  const textContent = `Preparing the zoomed-out picture, once: ${Math.floor(100 * progress)}%. You can review meanwhile.`;
  Object.assign(byId("preparing"), { hidden: progress === 1, textContent });
  if (!view.imagery || progress === 1 || (view.map.getZoom() < -2.5 && !view.imagery.isLoading())) view.showImagery(progress);
  if (progress < 1) setTimeout(followImagery, 1000);
}

panels.build(survey);
refresh();
await followImagery();
