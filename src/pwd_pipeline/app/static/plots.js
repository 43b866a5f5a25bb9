// The check for missed trees: one random plot at a time, with the finds hidden.

import { _ } from "./language.js";
import { byId, element, figure, toast } from "./panels.js";
import { ask, sleep } from "./register.js";

const LOOK_MS = 500;
const SAME_MARK_PX = 14;
const FAR_M = 1e4;

export class Plots {
  constructor(view, survey) {
    Object.assign(this, { view, plot: null, marks: [], ready: false, layer: L.layerGroup().addTo(view.map) });
    byId("plot-stage").append(...survey.sickStages.map((stage) => element("option", { value: stage }, survey.stageNames[stage])));
    byId("plot-stage").parentElement.hidden = survey.sickStages.length === 1;
  }

  get isOpen() {
    return Boolean(this.plot);
  }

  async showEstimate() {
    const state = await ask("plots");
    byId("estimate").replaceChildren(...state.lines.map((line) => element("p", {}, line)));
    return state;
  }

  async open() {
    const { plot, done } = await this.showEstimate();
    this.close();
    if (!plot) return toast(_("All the ground has been checked."));
    this.plot = plot;
    document.body.classList.add("checking");
    byId("plot-number").textContent = _("Plot {number}", { number: figure(done + 1) });
    const bounds = L.latLngBounds(plot.polygons.flat(2));
    const { lat, lng } = bounds.getCenter();
    const around = [[-1, -1], [-1, 1], [1, 1], [1, -1]].map(([north, east]) => [lat + north * FAR_M, lng + east * FAR_M]);
    this.layer.addLayer(L.polygon([around, ...plot.polygons.flat()], { color: "#fff", weight: 2, fillColor: "#000", fillOpacity: 0.4, interactive: false }));
    this.view.map.fitBounds(bounds, { padding: [30, 30], maxZoom: 1.5, animate: false });
    this.awaitLook(plot);
  }

  /** A plot can be saved once its picture has been on the screen for a moment. */
  async awaitLook(plot) {
    while (this.plot === plot && (!this.view.imagery || this.view.imagery.isLoading())) await sleep(20);
    await sleep(LOOK_MS);
    if (this.plot === plot) byId("plot-save").disabled = !(this.ready = true);
  }

  close() {
    Object.assign(this, { plot: null, marks: [], ready: false });
    byId("plot-save").disabled = true;
    document.body.classList.remove("checking");
    this.layer.clearLayers();
  }

  /** A click on a mark takes it away. */
  click(place) {
    const near = this.marks.find((mark) => this.view.map.distance(mark.getLatLng(), place) * this.view.pixelsAMetre < SAME_MARK_PX);
    if (near) {
      this.layer.removeLayer(near);
      return (this.marks = this.marks.filter((mark) => mark !== near));
    }
    if (!this.holds(place)) return toast(_("Mark only the trees whose centres are inside the plot."));
    this.marks.push(L.circleMarker(place, { radius: SAME_MARK_PX, color: "#38d0f2", weight: 3, fill: false, interactive: false }).addTo(this.layer));
  }

  /** A point is inside if a line from it to the east crosses the outline an odd number of times. */
  holds({ lat, lng }) {
    const edges = this.plot.polygons.flat().flatMap((ring) => ring.slice(1).map((end, index) => [ring[index], end]));
    return edges.filter(([[y1, x1], [y2, x2]]) => y1 > lat !== y2 > lat && lng < x1 + ((lat - y1) / (y2 - y1)) * (x2 - x1)).length % 2 === 1;
  }

  get change() {
    const trees = this.marks.map((mark) => mark.getLatLng()).map(({ lat, lng }) => [lng, lat]);
    return ["plot", { ...this.plot.place, trees, stage: byId("plot-stage").value }];
  }
}
