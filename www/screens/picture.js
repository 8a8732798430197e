// The table as a picture. A strict policy blocks SVG images, so a table laid out off screen is
// painted onto a canvas shape by shape.

import { h } from "../ui/dom.js";
import { nothingLit } from "../table/scene.js";
import { Table } from "../table/table.js";
import { shortNames, verdict } from "../present/names.js";

const SIZE = { width: 1100, height: 780, density: 2 };

/** @param {CSSStyleDeclaration} style */
const fontOf = (style) => `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;

/** @param {CanvasRenderingContext2D} canvas @param {SVGGraphicsElement} element @param {CSSStyleDeclaration} style */
function paintShape(canvas, element, style) {
  const { a, b, c, d, e, f } = element.getScreenCTM() ?? new DOMMatrix();
  canvas.transform(a, b, c, d, e, f);
  Object.assign(canvas, {
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    lineWidth: parseFloat(style.strokeWidth),
    lineCap: "round",
    lineJoin: "round",
  });
  if (element instanceof SVGTextElement) {
    Object.assign(canvas, { font: fontOf(style), textAlign: "center" });
    return canvas.fillText(
      element.textContent ?? "",
      Number(element.getAttribute("x")),
      Number(element.getAttribute("y")),
    );
  }
  const path = new Path2D(element.getAttribute("d") ?? "");
  canvas.setLineDash(style.strokeDasharray.split(",").map(parseFloat).filter(Number.isFinite));
  const { globalAlpha } = canvas;
  canvas.globalAlpha *= Number(style.fillOpacity);
  if (style.fill !== "none") canvas.fill(path);
  canvas.globalAlpha = globalAlpha;
  if (style.stroke !== "none") canvas.stroke(path);
}

/** @param {CanvasRenderingContext2D} canvas @param {HTMLElement} element @param {CSSStyleDeclaration} style */
function paintBox(canvas, element, style) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const corners = [
    style.borderTopLeftRadius,
    style.borderTopRightRadius,
    style.borderBottomRightRadius,
    style.borderBottomLeftRadius,
  ];
  canvas.fillStyle = style.backgroundColor;
  canvas.beginPath();
  canvas.roundRect(x, y, width, height, corners.map(parseFloat));
  canvas.fill();
  if (style.overflowX === "hidden") canvas.clip();
  Object.assign(canvas, { font: fontOf(style), fillStyle: style.color, textAlign: "left" });
  for (const node of element.childNodes) {
    if (!(node instanceof Text)) continue;
    const range = new Range();
    range.selectNode(node);
    const { left, top, height } = range.getBoundingClientRect();
    canvas.fillText(node.data, left, top + height * 0.79);
  }
}

/** @param {CanvasRenderingContext2D} canvas @param {Element} element */
function paint(canvas, element) {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  canvas.save();
  canvas.globalAlpha *= Number(style.opacity);
  if (element instanceof HTMLElement) paintBox(canvas, element, style);
  else if (element instanceof SVGPathElement || element instanceof SVGTextElement) paintShape(canvas, element, style);
  for (const child of element.children) paint(canvas, child);
  canvas.restore();
}

/** @param {import("./host.js").Needs<["t", "presenter", "frame"]>} host @returns {Promise<Blob>} */
export function pictureOfTable({ t, presenter, frame }) {
  const { view } = presenter;
  const names = shortNames(presenter.names);
  const { width, height, density } = SIZE;
  const table = new Table(
    () => {},
    () => {},
  );
  const studio = h("div", { class: "studio", inert: true }, table.element);
  Object.assign(studio.style, { width: `${width}px`, height: `${height}px` });
  frame.element.append(studio);
  const tally = `${names.red} ${view.score.red} : ${view.score.blue} ${names.blue}`;
  const line = view.result ? verdict(t, view, names) : t("bar.round", { round: view.round });
  const scene = { ...presenter.scene(), lit: nothingLit(), suggested: [], recent: [] };
  table.show({ ...scene, prompt: { player: null, line: `${tally} · ${line}`, note: "" } }, t);
  table.resize(width, height);

  const canvas = h("canvas", { width: width * density, height: height * density });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { x, y } = studio.getBoundingClientRect();
  context.setTransform(density, 0, 0, density, -x * density, -y * density);
  paint(context, table.element);
  studio.remove();
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the canvas gave no picture")))),
  );
}
