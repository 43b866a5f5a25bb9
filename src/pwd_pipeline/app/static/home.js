// The start page: the user's sites, a way to choose a folder, and the progress of its survey.

import { byId, element, figure, notice } from "./panels.js";
import { ask, sleep } from "./register.js";

const FOLLOW_MS = 250;

const showFailure = (error) => notice("failure", error.message);
const counted = (count, thing) => `${figure(count)} ${thing}${count === 1 ? "" : "s"}`;

async function showSites() {
  const { sites, home } = await ask("sites");
  const rows = sites.map(({ key, name, folder, flown, finished, trees, error }) => {
    const about = error ?? `${counted(trees, "tree")} for crews · ${flown ? `flown ${flown}` : `processed ${finished.slice(0, 10)}`}`;
    return element("a", { href: `sites/${key}/`, title: folder }, element("b", {}, name), element("small", {}, about));
  });
  byId("sites").replaceChildren(...rows);
  byId("home").textContent = home;
  byId("known").hidden = !sites.length;
}

async function showFolder(path) {
  const folder = await ask(`folder?${new URLSearchParams({ path })}`);
  const way = (text, to) => element("button", { onclick: () => showFolder(to).catch(showFailure) }, text);
  byId("path").value = sessionStorage.folder = folder.path;
  byId("up").onclick = () => showFolder(folder.parent).catch(showFailure);
  byId("places").replaceChildren(...folder.places.map((place) => way(place, place)));
  byId("folders").replaceChildren(...folder.folders.map(({ name, path }) => way(name, path)));
  byId("images").textContent = folder.isSurvey ? "A survey is here" : `${counted(folder.images, "image")} here`;
}

/** Follow a folder to its map. Each is followed once, so that the way back to this page stays open. */
async function follow(opening) {
  if (!opening.id || opening.id === sessionStorage.followed) return;
  const began = { at: performance.now(), progress: opening.progress };
  byId("opening-folder").textContent = opening.folder;
  [byId("opening").hidden, byId("chooser").hidden] = [false, true];
  while (!opening.site && !opening.error) {
    const { progress } = opening;
    const seconds = ((performance.now() - began.at) / 1000) * ((1 - progress) / (progress - began.progress));
    const left = progress - began.progress > 0.02 ? `, about ${seconds > 90 ? counted(Math.round(seconds / 60), "minute") : counted(Math.ceil(seconds), "second")} left` : "";
    byId("opening-bar").value = progress;
    byId("opening-state").textContent = progress ? `${Math.floor(100 * progress)}% searched${left}` : "Reading the files…";
    await sleep(FOLLOW_MS);
    opening = await ask("opening");
  }
  sessionStorage.followed = opening.id;
  [byId("opening").hidden, byId("chooser").hidden] = [true, false];
  if (opening.error) throw new Error(opening.error);
  location.assign(`sites/${opening.site}/`);
}

byId("where").onsubmit = (event) => {
  event.preventDefault();
  showFolder(byId("path").value).then(() => notice("failure", ""), showFailure);
};
byId("start").onsubmit = (event) => {
  event.preventDefault();
  notice("failure", "");
  const choice = { folder: byId("path").value, flown: byId("flown").value || null, pixel_size_m: byId("pixel-size").value / 100 || null };
  ask("open", choice).then(follow).catch(showFailure);
};

showSites().catch(showFailure);
showFolder(sessionStorage.folder ?? "").catch(() => showFolder("")).catch(showFailure);
ask("opening").then(follow).catch(showFailure);
