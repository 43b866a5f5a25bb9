// The totals, the filters and the chosen tree's card. Users' text only ever goes in as text.

import { _, ngettext } from "./language.js";
import { dot } from "./marks.js";

const STATUSES = ["suspect", "confirmed", "felled", "not_found", "rejected", "weak"];
const BINS = 20;
const OUTBREAKS_SHOWN = 200;

export const byId = (id) => document.getElementById(id);
export const figure = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const hectares = (value) => figure(value, value < 100 ? 1 : 0);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A crown, with as much ground again on each side. */
export function picture(survey, { x, y, crown }) {
  const place = new URLSearchParams({ x, y, side: 3 * crown, edition: survey.tiles.edition });
  return element("img", { src: `crown.jpg?${place}`, alt: "" });
}

function write(texts) {
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
}

function filterRow(name, label, mark, checked, ...more) {
  const box = element("input", { type: "checkbox", checked, value: name, autocomplete: "off" });
  return element("label", { className: "row" }, box, mark, element("span", {}, label), ...more, element("output"));
}

export function build(survey) {
  const { images, files, searched, poor } = survey;
  const sources = files === 1 ? images[0]?.source : ngettext("{count} image", "{count} images", files);
  const unplaced = images.some((image) => !image.placed) && _("images with no georeference lie side by side");
  document.title = `${survey.name} · ${_("Pine wilt survey")}`;
  document.body.classList.toggle("unmapped", !survey.onMap);
  byId("back").hidden = !location.pathname.includes("/sites/");
  byId("gcj02").parentElement.hidden = !survey.inChina;
  byId("only-new").parentElement.hidden = !survey.compared;
  write({
    name: survey.name,
    about: [_("Pine wilt survey"), images.length && sources, survey.date, unplaced].filter(Boolean).join(" · "),
    threshold: _("threshold {score}", { score: figure(survey.threshold, 2) }),
    "total-area": searched.hectares ? hectares(searched.hectares) : "–",
    "searched-area": `${hectares(searched.hectares)} ha`,
    "poor-area": `${hectares(poor.hectares)} ha`,
  });
  survey.stages.forEach(([stage, colour], index) => {
    const row = filterRow(stage, survey.stageNames[stage], element("i"), true, element("div", { className: "bar" }));
    const key = index < 9 ? element("kbd", {}, index + 1) : "";
    const button = element("button", { value: stage }, element("i"), element("span", {}, survey.stageNames[stage]), key);
    Object.assign(button.dataset, { action: "stage", index });
    for (const each of [row, button]) each.style.setProperty("--colour", colour);
    byId("stages").append(row);
    byId("stage-buttons").append(button);
    byId("stage-choice").append(button.cloneNode(true));
  });
  for (const [status, label] of STATUSES.map((status) => [status, survey.statusNames[status]])) {
    const shown = status !== "rejected" && status !== "weak";
    byId("statuses").append(filterRow(status, label, dot(status, "#ff9f1c", 4.5), shown));
  }
  byId("histogram").append(...Array.from({ length: BINS }, () => element("div")));
}

export function readFilters() {
  const ticked = (id) => new Set([...byId(id).querySelectorAll(":checked")].map((box) => box.value));
  const [stages, statuses, lowest] = [ticked("stages"), ticked("statuses"), byId("score").valueAsNumber];
  const onlyNew = byId("only-new").checked;
  return {
    lowest,
    stage: (tree) => stages.has(tree.stage) && (tree.new || !onlyNew),
    status: (tree) => statuses.has(tree.status),
    score: (tree) => tree.score === null || tree.score >= lowest,
  };
}

const boxes = () => [...document.querySelectorAll("aside [type=checkbox]")];
const nameOf = (box) => `${box.closest("[id]").id} ${box.value}`;

export function savedFilters() {
  return { score: byId("score").value, ticks: Object.fromEntries(boxes().map((box) => [nameOf(box), box.checked])) };
}

export function restoreFilters({ score, ticks }) {
  byId("score").value = score;
  for (const box of boxes()) box.checked = ticks[nameOf(box)] ?? box.checked;
}

/** Each filter's counts take the other two filters into account; the totals take none. */
export function showCounts(survey, trees, filters, shown) {
  const [stages, statuses, all, bins] = [new Map(), new Map(), new Map(), Array(BINS).fill(0)];
  const add = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1);
  let [placed, unplaced, fresh] = [0, survey.offTheMap, 0];
  for (const tree of trees) {
    const [stage, status, score] = [filters.stage(tree), filters.status(tree), filters.score(tree)];
    add(all, tree.status);
    if (status && score) add(stages, tree.stage);
    if (stage && score) add(statuses, tree.status);
    if (stage && tree.score !== null) bins[Math.min(Math.floor(tree.score * BINS), BINS - 1)]++;
    if (tree.status === "suspect" || tree.status === "confirmed") {
      placed += tree.onSearched;
      unplaced += tree.position !== "crown";
      fresh += tree.new;
    }
  }
  for (const [id, counts] of Object.entries({ stages, statuses })) {
    for (const row of byId(id).children) {
      const count = counts.get(row.firstChild.value) ?? 0;
      row.lastChild.textContent = figure(count);
      row.style.setProperty("--share", `${(100 * count) / Math.max(1, ...counts.values())}%`);
    }
  }
  [...byId("histogram").children].forEach((bar, index) => {
    const middle = (index + 0.5) / BINS;
    bar.style.height = `${100 * Math.sqrt(bins[index] / Math.max(1, ...bins))}%`;
    bar.classList.toggle("weak", middle < survey.threshold);
    bar.classList.toggle("cut", middle < filters.lowest);
  });
  const total = (...names) => names.reduce((sum, name) => sum + (all.get(name) ?? 0), 0);
  const judged = total("confirmed", "felled", "not_found", "rejected");
  Object.assign(byId("reviewed-bar"), { max: Math.max(trees.length, 1), value: judged });
  write({
    reviewed: _("{judged} of {count} finds reviewed", { judged: figure(judged), count: figure(trees.length) }),
    "total-crews": figure(total("suspect", "confirmed") + survey.offTheMap),
    "total-density": survey.searched.hectares ? figure(placed / survey.searched.hectares, 1) : "–",
    "total-new": figure(fresh),
    unplaced: unplaced && survey.onMap ? _("Map files leave out the {count} in images with no georeference.", { count: figure(unplaced) }) : "",
    "total-shown": _("{count} shown", { count: figure(shown) }),
    "score-label": filters.lowest ? _("{score} and above", { score: figure(filters.lowest, 2) }) : _("any"),
  });
}

export function showCard(survey, tree, left) {
  byId("card").hidden = !tree;
  if (!tree) return;
  const place = tree.lat === null ? _("No georeference") : `${figure(tree.lat, 6)}, ${figure(tree.lon, 6)}`;
  write({
    "tree-id": tree.id,
    "tree-status": survey.statusNames[tree.status],
    "tree-score": tree.score === null ? "–" : figure(tree.score, 2),
    "tree-crown": tree.position === "crown" ? `${figure(tree.crown, 1)} m` : `${figure(tree.crown / survey.tiles.unit)} px`,
    "tree-place": tree.position === "camera" ? _("Camera at {place}", { place }) : place + (tree.error_m === null ? "" : ` ± ${figure(tree.error_m, 1)} m`),
    "tree-report": tree.report,
    "tree-source": tree.source,
    queue: _("{count} to review", { count: figure(left) }),
  });
  byId("tree-status").className = tree.status;
  showBestView(survey, tree);
  byId("no-imagery").hidden = tree.visible;
  for (const button of byId("stage-buttons").children) button.classList.toggle("on", button.value === tree.stage);
}

/** A new element takes the place of the old one, so that the last tree's picture never stands under this tree's id. */
function showBestView(survey, tree) {
  const [old, address] = [byId("tree-view"), tree.inPhoto ? `view.jpg?${new URLSearchParams({ tree: tree.id, edition: survey.edition })}` : null];
  if (old.getAttribute("src") === address) return;
  const picture = element("img", { id: old.id, alt: old.alt, hidden: !address, onerror: () => (picture.hidden = true) });
  if (address) picture.src = address;
  old.replaceWith(picture);
}

export function showChecked(areas) {
  write({ "checked-area": `${figure(areas.reduce((sum, area) => sum + area.hectares, 0), 2)} ha` });
}

export function showOutbreaks(outbreaks, show) {
  const rows = outbreaks.slice(0, OUTBREAKS_SHOWN).map(({ trees, bounds }, rank) => {
    const across = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
    const texts = [element("span", {}, `${rank + 1}. ${ngettext("{count} tree", "{count} trees", trees)}`), element("small", {}, _("{width} m across", { width: figure(across) }))];
    return element("button", { className: "row", onclick: () => show(bounds) }, ...texts);
  });
  write({ "total-outbreaks": figure(outbreaks.length) });
  byId("outbreak-list").replaceChildren(...rows);
}

export function showWarnings(survey, warnings) {
  if (survey.offTheMap) {
    warnings = [...warnings, _("{count} of the trees for crews are in images that this survey does not have. They are in the lists, and not on the map.", { count: figure(survey.offTheMap) })];
  }
  const box = byId("warnings");
  box.hidden = !warnings.length;
  box.firstChild.textContent = ngettext("{count} warning", "{count} warnings", warnings.length);
  box.lastChild.replaceChildren(...warnings.map((warning) => element("li", {}, warning)));
}

export function notice(id, message) {
  Object.assign(byId(id), { hidden: !message, textContent: message });
}

export function toast(message) {
  byId("toast").textContent = message;
  byId("toast").animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, 2500);
}
