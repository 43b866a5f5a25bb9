// The map page's start: it takes up the view from before a reload, connects the controls, and follows the register.

import { act } from "./actions.js";
import { listenForFiles } from "./files.js";
import { listen } from "./keys.js";
import * as panels from "./panels.js";
import { byId, notice } from "./panels.js";
import { ask, sleep } from "./register.js";
import { choose, grid, plots, queue, refresh, register, showChecked, state, survey, view } from "./screen.js";
import { showStages } from "./stages.js";

const FOLLOW_MS = 1000;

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

listen((state.act = act));
addEventListener("pagehide", save);
view.map.on("click", ({ latlng, originalEvent }) => originalEvent.detail > 1 || act("click", latlng));
view.map.on("dblclick", ({ latlng }) => state.adding || view.map.setZoomAround(latlng, view.map.getZoom() + 1));
view.map.on("mousemove", ({ latlng }) => byId("map").classList.toggle("pointing", Boolean(view.treeAt(latlng))));
document.querySelector("aside").addEventListener("input", ({ target }) => {
  refresh();
  if (grid.isOpen && target.type !== "search") act("kind", grid.kind);
});
byId("looks").ontoggle = ({ target }) => target.open && showStages(survey, register.trees);
listenForFiles((files) => act("files", files));
byId("downloads").onclick = ({ target }) => target.closest("a, button") && byId("downloads").hidePopover();
byId("gcj02").onchange = ({ target }) => document.querySelectorAll(".shifts").forEach((link) => (link.search = target.checked ? "gcj02" : ""));
for (const id of ["failure", "told"]) byId(id).onclick = () => notice(id, "");
byId("outbreaks").ontoggle = ({ target }) => target.open && showOutbreaks();
byId("search").onsubmit = (event) => {
  event.preventDefault();
  act("find", event.target[0].value);
};

state.estimateIsOld = true;
for (;;) {
  try {
    await register.follow();
    if (byId("outbreaks").open && state.outbreaksAreOld) await showOutbreaks();
    if (state.estimateIsOld && survey.searched.hectares && !state.reviewing) {
      state.estimateIsOld = false;
      await plots.showEstimate();
    }
    notice("offline", "");
  } catch (error) {
    notice("offline", error.message);
  }
  await sleep(FOLLOW_MS);
}
