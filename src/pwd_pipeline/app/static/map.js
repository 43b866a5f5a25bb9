// The map: imagery, ground searched, and all trees on one canvas. A position is [north, east] in metres.

import { brackets, dot, ring } from "./marks.js";

const FINEST_TILES = 1;
const RINGS_FROM_PX = 7;
const CROWN_ON_SCREEN_PX = 100;

export class SurveyMap {
  constructor(element, survey) {
    this.survey = survey;
    this.unit = survey.tiles.unit;
    const transformation = new L.Transformation(1 / this.unit, 0, -1 / this.unit, 0);
    this.map = L.map(element, {
      crs: { ...L.CRS.Simple, transformation },
      minZoom: -20,
      maxZoom: 4,
      zoomSnap: 0.25,
      keyboard: false,
      doubleClickZoom: false,
      preferCanvas: true,
      fadeAnimation: false,
    });
    this.map.attributionControl.setPrefix("Leaflet");
    this.searched = this.area(survey.searched, { color: "#63d6a6", weight: 1.5, fill: false });
    this.poor = this.area(survey.poor, { color: "#8fc1ff", weight: 1, dashArray: "4 4", fillOpacity: 0.16 });
    this.bounds = this.extent();
    this.fit();
    this.map.setMinZoom(Math.min(this.map.getZoom() - 2, -3));
    if (survey.searched.hectares) L.control.scale({ imperial: false }).addTo(this.map);
    this.searched.addTo(this.map);
    this.poor.addTo(this.map);

    // An SVG overlay takes any element, and moves it with the map while that is dragged or zoomed.
    this.canvas = document.createElement("canvas");
    this.overlay = L.svgOverlay(this.canvas, this.bounds, { zIndex: 300 }).addTo(this.map);
    this.map.on("moveend resize", () => this.draw());
  }

  area({ polygons }, style) {
    return L.polygon(polygons, { ...style, interactive: false });
  }

  extent() {
    const bounds = L.latLngBounds(this.survey.searched.polygons.flat(2));
    for (const { placed, bounds: [west, south, east, north] } of this.survey.images) {
      if (!placed) bounds.extend([[south, west], [north, east]]);
    }
    const { x, y } = this.survey.trees;
    x.forEach((east, row) => bounds.extend([y[row], east]));
    return bounds.isValid() ? bounds : L.latLngBounds([-50, -50], [50, 50]);
  }

  get place() {
    return [this.map.getCenter(), this.map.getZoom()];
  }

  set place([centre, zoom]) {
    this.map.setView(centre, zoom, { animate: false });
  }

  fit() {
    this.map.fitBounds(this.bounds, { paddingTopLeft: [16, 16], paddingBottomRight: [16, 56], animate: false });
  }

  /** Show the imagery as far as its zoomed-out picture is made. The old tiles stay until the new are in. */
  showImagery(progress) {
    const { edition, size } = this.survey.tiles;
    const old = this.imagery;
    this.tileAddress = `tiles/{z}/{x}/{y}.jpg?${edition}-${progress}`;
    this.imagery = L.tileLayer(this.tileAddress, {
      tileSize: size,
      minZoom: -20,
      maxNativeZoom: FINEST_TILES,
      bounds: this.bounds.pad(0.05),
      updateWhenZooming: false,
    });
    const loaded = (this.loaded = new Set());
    this.imagery.on("tileload", ({ coords: { x, y, z } }) => loaded.add(`${z}/${x}/${y}`));
    this.imagery.on("tileunload", ({ coords: { x, y, z } }) => loaded.delete(`${z}/${x}/${y}`));
    this.imagery.once("load", () => old?.remove()).addTo(this.map);
  }

  /** Whether the picture under a tree has arrived. */
  shows(tree) {
    const z = Math.min(Math.round(this.map.getZoom()), FINEST_TILES);
    const { x, y } = this.map.project([tree.y, tree.x], z).divideBy(this.survey.tiles.size).floor();
    return Boolean(this.loaded?.has(`${z}/${x}/${y}`));
  }

  zoomFor(tree) {
    const zoom = Math.round(Math.log2((CROWN_ON_SCREEN_PX * this.unit) / tree.crown));
    return Math.min(Math.max(zoom, -1), 2);
  }

  goTo(tree) {
    this.map.setView([tree.y, tree.x], this.zoomFor(tree), { animate: false });
  }

  /** Move the map as little as it takes to have a tree in view, beside `card`. */
  uncover(tree, card) {
    const covered = this.map.getContainer().getBoundingClientRect().right - card.getBoundingClientRect().left;
    const right = covered < this.map.getSize().x ? covered : 0;
    this.map.panInside([tree.y, tree.x], { paddingTopLeft: [20, 20], paddingBottomRight: [right + 40, 20], animate: false });
  }

  showPlace({ x, y }) {
    this.pin?.remove();
    this.pin = L.circleMarker([y, x], { radius: 14, color: "#fff", dashArray: "3 5", fill: false, interactive: false });
    this.pin.addTo(this.map);
    this.map.setView([y, x], 0, { animate: false });
  }

  showArea([west, south, east, north]) {
    this.map.fitBounds([[south, west], [north, east]], { padding: [60, 60], maxZoom: 0, animate: false });
  }

  /** Fetch the tiles around the crown that comes next, so that it appears at once. */
  prepare(tree) {
    if (!tree || !this.tileAddress) return;
    const z = Math.min(this.zoomFor(tree), FINEST_TILES);
    const centre = this.map.project([tree.y, tree.x], z);
    const half = this.map.getSize().divideBy(2 * 2 ** (this.zoomFor(tree) - z));
    const [low, high] = [centre.subtract(half), centre.add(half)].map((at) => at.divideBy(this.survey.tiles.size).floor());
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        Object.assign(new Image(), { fetchPriority: "low", src: L.Util.template(this.tileAddress, { x, y, z }) });
      }
    }
  }

  get pixelsAMetre() {
    return 2 ** this.map.getZoom() / this.unit;
  }

  /** The shown tree nearest to a position, if the position is on its mark. */
  treeAt({ lat, lng }) {
    const slack = 9 / this.pixelsAMetre;
    let [nearest, least] = [null, Infinity];
    for (const tree of this.trees ?? []) {
      const reach = Math.max(tree.crown * 0.6, slack);
      if (Math.abs(tree.x - lng) > reach) continue;
      const distance = Math.hypot(tree.x - lng, tree.y - lat);
      if (distance < Math.min(reach, least)) [nearest, least] = [tree, distance];
    }
    return nearest;
  }

  show(trees, chosen) {
    Object.assign(this, { trees, chosen });
    this.draw();
  }

  draw() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.paint());
  }

  paint() {
    const view = this.map.getBounds().pad(0.1);
    const [west, north, scale] = [view.getWest(), view.getNorth(), this.pixelsAMetre];
    const [width, height] = [(view.getEast() - west) * scale, (north - view.getSouth()) * scale];
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    this.overlay.setBounds(view);
    const pen = this.canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);

    const place = (tree) => [(tree.x - west) * scale, (north - tree.y) * scale];
    const inView = (this.trees ?? []).filter((tree) => {
      const [x, y] = place(tree);
      return x > -50 && x < width + 50 && y > -50 && y < height + 50;
    });
    const dotRadius = Math.min(Math.max(130 / Math.sqrt(inView.length + 1), 1.2), 4.5);
    const dots = {};
    const ringRadius = (tree) => tree.crown * scale * 0.62;
    const mark = (tree) => {
      const [x, y] = place(tree);
      const colour = this.survey.colours.get(tree.stage);
      if (ringRadius(tree) >= RINGS_FROM_PX) return ring(pen, tree.status, colour, x, y, ringRadius(tree));
      const stamp = (dots[tree.status + colour] ??= dot(tree.status, colour, dotRadius));
      const side = stamp.width / devicePixelRatio;
      pen.drawImage(stamp, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
    };
    inView.forEach(mark);
    if (this.chosen) {
      mark(this.chosen);
      brackets(pen, ...place(this.chosen), Math.max(ringRadius(this.chosen), dotRadius) + 4);
    }

    Object.assign(pen, { fillStyle: "#a9c2b6", font: "12px system-ui, sans-serif" });
    for (const { source, placed, bounds: [left, , right, top] } of this.survey.images) {
      const room = (right - left) * scale;
      if (!placed && room > 120) pen.fillText(source, (left - west) * scale, (north - top) * scale - 4, room);
    }
  }
}
