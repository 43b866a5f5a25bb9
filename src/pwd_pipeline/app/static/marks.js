// How a tree is drawn: the colour is its stage, and the shape its status.

const SHADE = "rgb(0 0 0 / .6)";
const GREY = "#c3ccc7";
const BADGES = {
  confirmed: { colour: "#1a9b6c", path: new Path2D("M-3.5 0l2.5 2.700l4.5 -5.2") },
  rejected: { colour: "#b3362f", path: new Path2D("M-3 -3l6 6m0 -6l-6 6") },
  felled: { colour: "#4b5a53", path: new Path2D("M-3.5 0h7") },
  not_found: { colour: "#4b5a53", path: new Path2D("M0 -4v4m0 3.500v.1") },
};

function circle(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function stroke(pen, colour, width, path) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  path ? pen.stroke(path) : pen.stroke();
}

/** A small picture to stamp for each tree on the zoomed-out map. `radius` is in screen pixels. */
export function dot(status, colour, radius) {
  const half = Math.ceil((radius + 2) * devicePixelRatio);
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half });
  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, half, half);
  if (status === "rejected") {
    pen.scale(radius / 4, radius / 4);
    stroke(pen, SHADE, 3, BADGES.rejected.path);
    stroke(pen, GREY, 1.5, BADGES.rejected.path);
  } else if (status === "weak" || status === "not_found") {
    circle(pen, 0, 0, radius * 0.8);
    stroke(pen, status === "weak" ? colour : GREY, Math.min(radius / 3, 1.3));
  } else {
    status === "felled" ? pen.rect(-radius * 0.8, -radius * 0.8, radius * 1.6, radius * 1.6) : circle(pen, 0, 0, radius);
    stroke(pen, status === "confirmed" ? "#fff" : SHADE, Math.min(radius * 0.7, 3));
    pen.fillStyle = status === "felled" ? GREY : colour;
    pen.fill();
  }
  return canvas;
}

/** A ring around a crown that is large enough on the screen to be looked at. */
export function ring(pen, status, colour, x, y, radius) {
  const standing = !["rejected", "felled", "not_found"].includes(status);
  pen.setLineDash(status === "weak" ? [4, 6] : []);
  circle(pen, x, y, radius);
  stroke(pen, SHADE, 3.5);
  stroke(pen, standing ? colour : GREY, 2);
  pen.setLineDash([]);
  if (status in BADGES) {
    const size = Math.min(radius / 16, 1.1);
    pen.save();
    pen.transform(size, 0, 0, size, x + radius * Math.SQRT1_2, y - radius * Math.SQRT1_2);
    circle(pen, 0, 0, 8);
    stroke(pen, "#fff", 2.5);
    pen.fillStyle = BADGES[status].colour;
    pen.fill();
    stroke(pen, "#fff", 1.8, BADGES[status].path);
    pen.restore();
  }
}

/** Corners around the chosen tree, clear of its crown. */
export function brackets(pen, x, y, radius) {
  const reach = radius + 9;
  const arm = reach * 0.35;
  const path = new Path2D();
  for (const [across, down] of [[-1, -1], [1, -1], [1, 1], [-1, 1]]) {
    path.moveTo(x + across * (reach - arm), y + down * reach);
    path.lineTo(x + across * reach, y + down * reach);
    path.lineTo(x + across * reach, y + down * (reach - arm));
  }
  stroke(pen, SHADE, 5, path);
  stroke(pen, "#fff", 2.5, path);
}
