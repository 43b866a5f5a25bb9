// Many crowns at once. A screen holds only as many as fit, so that each one that is judged was also seen.

import { _ } from "./language.js";
import { byId, element, figure, picture } from "./panels.js";
import { ask, sleep } from "./register.js";

const CELL_PX = 150;
const LOOK_MS = 400;
const SPOT_M = 4;
// `sick` is what a picture counts as until it is clicked.
const KINDS = {
  suspect: { sick: true, task: _("Click the trees that are not sick. The others will be confirmed.") },
  weak: { sick: false, task: _("Click the trees that are sick. The others will be rejected.") },
  missed: { sick: false, task: _("The model found nothing here, but the colour is like that of sick trees. Click the trees that are sick.") },
};

export class Grid {
  /** `waiting(status)` gives the finds of that status that await a verdict, the most doubtful first. */
  constructor(survey, waiting) {
    Object.assign(this, { survey, waiting, kind: "suspect", cells: [], ready: false });
    byId("grid-stage").append(...survey.sickStages.map((stage) => element("option", { value: stage }, survey.stageNames[stage])));
  }

  get isOpen() {
    return !byId("grid").hidden;
  }

  close() {
    byId("grid").hidden = true;
  }

  async open(kind = this.kind) {
    Object.assign(this, { kind, ready: false, cells: [] });
    const [holder, turn] = [byId("cells"), (this.turn = Symbol())];
    byId("grid").hidden = false;
    byId("grid-save").disabled = true;
    byId("grid-task").textContent = KINDS[kind].task;
    byId("grid-stage").parentElement.hidden = kind !== "missed" || this.survey.stages.length === 1;
    for (const tab of byId("grid-tabs").children) tab.classList.toggle("on", tab.dataset.value === kind);
    holder.replaceChildren();

    const all = kind === "missed" ? (await ask("misses")).map(([x, y]) => ({ x, y, crown: SPOT_M })) : this.waiting(kind);
    const [columns, rows] = [holder.clientWidth, holder.clientHeight].map((px) => Math.max(Math.floor(px / CELL_PX), 1));
    holder.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
    this.cells = all.slice(0, columns * rows).map((item) => ({ item, button: this.cell(item) }));
    holder.append(...this.cells.map(({ button }) => button));
    byId("grid-left").textContent = all.length ? _("{shown} of {count}", { shown: figure(this.cells.length), count: figure(all.length) }) : _("None is left");
    Promise.all([...holder.querySelectorAll("img")].map((image) => image.decode()))
      .then(() => sleep(LOOK_MS))
      .then(() => turn === this.turn && (byId("grid-save").disabled = !(this.ready = all.length > 0)))
      .catch(() => turn === this.turn && (byId("grid-left").textContent = _("Some pictures did not load")));
  }

  cell(item) {
    const button = element("button", { title: item.id ?? "" }, picture(this.survey, item), element("i"), element("span"));
    const show = (sick) => {
      button.className = sick ? "sick" : "healthy";
      button.ariaPressed = String(sick !== KINDS[this.kind].sick);
      button.lastChild.textContent = sick ? (this.survey.sickStages.includes(item.stage) ? this.survey.stageNames[item.stage] : _("sick")) : _("not sick");
    };
    show(KINDS[this.kind].sick);
    button.onclick = () => show(button.className !== "sick");
    return button;
  }

  /** The path and the body of the request that stores this screen. */
  get change() {
    const said = this.cells.map(({ item, button }) => ({ ...item, sick: button.className === "sick" }));
    if (this.kind === "missed") return ["spots", { spots: said.map(({ x, y, sick }) => ({ x, y, sick })), stage: byId("grid-stage").value }];
    return ["verdicts", { statuses: Object.fromEntries(said.map(({ id, sick }) => [id, sick ? "confirmed" : "rejected"])) }];
  }

  shows(ids) {
    return this.isOpen && this.cells.some(({ item }) => ids.includes(item.id));
  }
}
