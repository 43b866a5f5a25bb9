// What each stage looks like: in words, and in this survey's own crowns.

import { _ } from "./language.js";
import { byId, element, picture } from "./panels.js";

const EXAMPLES = 3;
const LOOKS = {
  early: _("Part of the crown is dull or yellowish green."),
  middle: _("The crown is yellow or orange, with some green left."),
  late: _("The whole crown is red or brown, and still has its needles."),
  discoloured: _("The crown is yellow, orange, red or brown, and still has its needles."),
  dead: _("The crown is grey or white, and has lost most of its needles."),
};

/** Confirmed trees come first, and then the model's surest finds. */
export function showStages(survey, trees) {
  const worth = ({ status, score }) => (status === "confirmed" ? 1 : 0) + (score ?? 0);
  const sick = trees.filter(({ status, visible }) => visible && ["confirmed", "suspect"].includes(status));
  sick.sort((a, b) => worth(b) - worth(a));
  const rows = survey.stages.flatMap(([stage]) => [
    element("p", {}, element("b", {}, survey.stageNames[stage]), Object.hasOwn(LOOKS, stage) ? `: ${LOOKS[stage]}` : ""),
    element("div", {}, ...sick.filter((tree) => tree.stage === stage).slice(0, EXAMPLES).map((tree) => picture(survey, tree))),
  ]);
  byId("examples").replaceChildren(...rows);
}
