// The start page: the user's sites, a way to choose a folder, and the progress of its survey.

import { _, ngettext } from "./language.js";
import { byId, element, notice } from "./panels.js";
import { ask, sleep } from "./register.js";

const FOLLOW_MS = 250;

const showFailure = (error) => notice("failure", error.message);

async function showSites() {
  const { sites, home } = await ask("sites");
  const rows = sites.map(({ key, name, folder, flown, finished, trees, error }) => {
    const date = () => (flown ? _("Flown {date}", { date: flown }) : _("Processed {date}", { date: finished.slice(0, 10) }));
    const about = error ?? `${ngettext("{count} tree for crews", "{count} trees for crews", trees)} · ${date()}`;
    return element("a", { href: `sites/${key}/`, title: folder }, element("b", {}, name), element("small", {}, about));
  });
  byId("sites").replaceChildren(...rows);
  byId("home").textContent = _("They are kept in {folder}. Back that folder up.", { folder: home });
  byId("known").hidden = !sites.length;
}

async function showFolder(path) {
  const folder = await ask(`folder?${new URLSearchParams({ path })}`);
  const way = (text, to) => element("button", { onclick: () => showFolder(to).catch(showFailure) }, text);
  byId("path").value = sessionStorage.folder = folder.path;
  byId("up").onclick = () => showFolder(folder.parent).catch(showFailure);
  byId("places").replaceChildren(...folder.places.map((place) => way(place, place)));
  byId("folders").replaceChildren(...folder.folders.map(({ name, path }) => way(name, path)));
  byId("images").textContent = folder.isSurvey ? _("A survey is here") : ngettext("{count} image here", "{count} images here", folder.images);
}

/** Follow a folder to its map. Each is followed once, so that the way back to this page stays open. */
async function follow(opening) {
  if (!opening.id || opening.id === sessionStorage.followed) return;
  let began = {};
  byId("opening-folder").textContent = opening.folder;
  [byId("opening").hidden, byId("chooser").hidden] = [false, true];
  while (!opening.site && !opening.error && !opening.question) {
    const { step, progress } = opening;
    if (step !== began.step) began = { step, progress, at: performance.now() };
    const percent = Math.floor(100 * progress);
    const done = {
      reading: _("Reading the photos: {percent}%", { percent }),
      matching: _("Matching the photos: {percent}%", { percent }),
      surveying: _("{percent}% searched", { percent }),
      drawing: _("Drawing the mosaic: {percent}%", { percent }),
    };
    const seconds = ((performance.now() - began.at) / 1000) * ((1 - progress) / (progress - began.progress));
    const left = seconds > 90 ? _("about {count} minutes left", { count: Math.round(seconds / 60) }) : _("about {count} s left", { count: Math.ceil(seconds) });
    const words = [done[step], ...(progress - began.progress > 0.02 ? [left] : [])];
    byId("opening-bar").value = progress;
    byId("opening-state").textContent = progress ? words.join(" · ") : _("Reading the files…");
    await sleep(FOLLOW_MS);
    opening = await ask("opening");
  }
  sessionStorage.followed = opening.id;
  [byId("opening").hidden, byId("chooser").hidden] = [true, false];
  if (opening.error) throw new Error(opening.error);
  if (opening.question) return askAbout(opening);
  location.assign(`sites/${opening.site}/`);
}

function start(folder, next_flight) {
  notice("failure", "");
  byId("question").hidden = true;
  const choice = { folder, next_flight, flown: byId("flown").value || null, pixel_size_m: byId("pixel-size").value / 100 || null };
  ask("open", choice).then(follow).catch(showFailure);
}

function askAbout({ folder, question }) {
  byId("question-site").textContent = _("Is this a later flight over {site}?", { site: question });
  byId("question").hidden = false;
  byId("next-flight").onclick = () => start(folder, true);
  byId("new-site").onclick = () => start(folder, false);
}

byId("where").onsubmit = (event) => {
  event.preventDefault();
  showFolder(byId("path").value).then(() => notice("failure", ""), showFailure);
};
byId("start").onsubmit = (event) => {
  event.preventDefault();
  start(byId("path").value);
};

showSites().catch(showFailure);
showFolder(sessionStorage.folder ?? "").catch(() => showFolder("")).catch(showFailure);
ask("opening").then(follow).catch(showFailure);
