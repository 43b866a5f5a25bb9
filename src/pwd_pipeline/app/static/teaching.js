// The Improve button: how far the teaching is, and what it gave.

import { _ } from "./language.js";
import { byId, element, figure, notice } from "./panels.js";

const STEPS = { reading: _("Reading your marks…"), learning: _("Learning. You can go on reviewing."), surveying: _("Searching again with the new model…") };
const ROWS = {
  [_("Trees found")]: ({ found, trees }) => `${figure(found)} / ${figure(trees)}`,
  [_("False alarms")]: (result) => figure(result.false_alarms),
  [_("Tree AP")]: (result) => figure(100 * result.tree_ap),
};

export function showTeaching({ step, share, error, outcome }) {
  const [bar, words] = byId("teaching").children;
  byId("improve").hidden = Boolean(step);
  byId("teaching").hidden = !step;
  [bar.value, words.textContent] = [share ?? 0, STEPS[step] ?? ""];
  notice("teaching-error", error);
  byId("outcome").hidden = !outcome || Boolean(error) || (Boolean(step) && step !== "surveying");
  if (!outcome) return;
  byId("outcome-verdict").textContent = outcome.adopted
    ? _("The new model is no worse, so it is now used.")
    : _("The new model was worse, so the old one stays. Mark more trees, and try again.");
  byId("outcome-marks").textContent = _("On {count} held-out marks", { count: figure(outcome.held_out) });
  const cells = (show) => [outcome.before, outcome.after].map((result) => element("td", {}, show(result)));
  const rows = Object.entries(ROWS).map(([name, show]) => element("tr", {}, element("th", {}, name), ...cells(show)));
  byId("outcome").querySelector("tbody").replaceChildren(...rows);
}
