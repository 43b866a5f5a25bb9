// What is drawn with the mouse: the chosen tree's box, and the outline of checked ground.

import { _ } from "./language.js";

const handle = (className, html = "") => L.divIcon({ className, html, iconSize: null });
const LINE = { color: "#fff", weight: 1.5, fill: false, interactive: false };
// A smaller box on the screen has no room for its handles.
const SMALLEST_BOX_PX = 36;

export class BoxEditor {
  /** `done(tree, [west, south, east, north])` is called when a drag ends. */
  constructor(view, done) {
    Object.assign(this, { view, layer: L.layerGroup().addTo(view.map) });
    this.outline = L.rectangle([[0, 0], [0, 0]], { ...LINE, dashArray: "3 4", opacity: 0.8 });
    // Each handle moves these of the box's four numbers. The last is on the top edge, and moves them all.
    const moved = [[0, 1], [2, 1], [2, 3], [0, 3], null];
    this.handles = moved.map((sides) => {
      const marker = L.marker([0, 0], { icon: handle(sides ? "corner" : "mover"), draggable: true, keyboard: false });
      marker.on("dragstart", () => (this.dragged = marker));
      marker.on("drag", () => this.move(sides, marker.getLatLng()));
      return marker.on("dragend", () => {
        const [x1, y1, x2, y2] = this.box;
        this.dragged = null;
        done(this.tree, [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]);
      });
    });
    view.map.on("zoomend", () => this.show(this.tree));
  }

  show(tree) {
    if (this.dragged) return;
    this.tree = tree;
    if (!tree?.visible || tree.crown * this.view.pixelsAMetre < SMALLEST_BOX_PX) return this.layer.clearLayers();
    const [across, down] = [tree.width / 2, tree.crown - tree.width / 2];
    this.box = [tree.x - across, tree.y - down, tree.x + across, tree.y + down];
    this.place();
    for (const each of [this.outline, ...this.handles]) this.layer.addLayer(each);
  }

  move(sides, { lat, lng }) {
    const [west, , east, north] = this.box;
    if (sides) [this.box[sides[0]], this.box[sides[1]]] = [lng, lat];
    else this.box = this.box.map((value, side) => value + (side % 2 ? lat - north : lng - (west + east) / 2));
    this.place();
  }

  place() {
    const [west, south, east, north] = this.box;
    const places = [[south, west], [south, east], [north, east], [north, west], [north, (west + east) / 2]];
    this.outline.setBounds([places[0], places[2]]);
    this.handles.forEach((marker, index) => marker === this.dragged || marker.setLatLng(places[index]));
  }
}

export class CheckedGround {
  /** `remove(id)` is called when an area's cross is clicked. */
  constructor(view, remove) {
    Object.assign(this, { remove, layer: L.layerGroup(), corners: null });
    this.draft = L.polygon([], { ...LINE, color: "#ffe680", dashArray: "6 4", fill: true, fillOpacity: 0.1 }).addTo(view.map);
    view.map.on("mousemove", ({ latlng }) => this.corners && this.draft.setLatLngs([...this.corners, latlng]));
  }

  /** The corners so far; null while nothing is being drawn. */
  draw(corners) {
    this.corners = corners;
    this.draft.setLatLngs(corners ?? []);
  }

  show(areas) {
    this.layer.clearLayers();
    for (const { id, polygons } of areas.filter((area) => area.polygons.length)) {
      const cross = L.marker(polygons[0][0][0], { icon: handle("cross", "×"), title: _("Remove this checked area") });
      this.layer.addLayer(L.polygon(polygons, { ...LINE, color: "#ffe680", weight: 2 }));
      this.layer.addLayer(cross.on("click", () => this.remove(id)));
    }
  }
}
