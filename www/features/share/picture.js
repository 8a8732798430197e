// The table as a picture. A strict policy blocks SVG images, so a table laid out off screen is
// painted onto a canvas shape by shape.

import { h } from "../../ui/dom.js";
import { namesOf } from "../../present/names.js";
import { nothingLit } from "../../table/scene.js";
import { Table } from "../../table/table.js";

const SIZE = { width: 1200, height: 740, density: 2 };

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
  canvas.globalAlpha = globalAlpha * Number(style.strokeOpacity);
  if (style.stroke !== "none") canvas.stroke(path);
}

/** Paints a text one line at a time, as the browser has wrapped it. @param {CanvasRenderingContext2D} canvas @param {Text} text */
function paintText(canvas, text) {
  const range = new Range();
  const lineOf = (/** @type {number} */ from, /** @type {number} */ to) => {
    range.setStart(text, from);
    range.setEnd(text, to);
    return range.getBoundingClientRect();
  };
  let start = 0;
  for (const { index } of text.data.matchAll(/.|$/gsu)) {
    const line = lineOf(start, index);
    if (index < text.length && (index === start || lineOf(start, index + 1).height < line.height * 1.5)) continue;
    canvas.fillText(text.data.slice(start, index).trim(), line.left, line.top + line.height * 0.79, line.width + 1);
    start = index;
  }
}

/** @param {CanvasRenderingContext2D} canvas @param {HTMLElement} element @param {CSSStyleDeclaration} style */
function paintBox(canvas, element, style) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const corners = style.borderRadius
    .split(" ")
    .map((radius) => parseFloat(radius) * (radius.endsWith("%") ? width / 100 : 1));
  const border = parseFloat(style.borderTopWidth);
  canvas.fillStyle = style.backgroundColor;
  canvas.beginPath();
  canvas.roundRect(x + border / 2, y + border / 2, width - border, height - border, corners);
  canvas.fill();
  Object.assign(canvas, { strokeStyle: style.borderTopColor, lineWidth: border });
  if (border) canvas.stroke();
  Object.assign(canvas, { font: fontOf(style), fillStyle: style.color, textAlign: "left", direction: style.direction });
  for (const node of element.childNodes) if (node instanceof Text) paintText(canvas, node);
}

/** @param {CanvasRenderingContext2D} canvas @param {Element} element */
function paint(canvas, element) {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  canvas.save();
  canvas.globalAlpha *= Number(style.opacity);
  if (style.visibility === "visible") {
    if (element instanceof HTMLElement) paintBox(canvas, element, style);
    else if (element instanceof SVGPathElement || element instanceof SVGTextElement) paintShape(canvas, element, style);
  }
  for (const child of element.children) paint(canvas, child);
  canvas.restore();
}

/** @param {import("../feature.js").Services} services @returns {Promise<Blob>} */
export function pictureOfTable({ t, stage, presenter, ui: { frame } }) {
  const { view } = presenter;
  // Whoever sees the picture is not "You".
  const names = namesOf(t, view.names, stage.shown?.match.bots ?? {});
  const { width, height, density } = SIZE;
  const table = new Table(
    () => {},
    () => {},
  );
  const studio = h("div", { class: "studio", inert: true }, table.element);
  Object.assign(studio.style, { width: `${width}px`, height: `${height}px` });
  frame.element.append(studio);
  const score = `${view.score.red} : ${view.score.blue}`;
  const tray = h("p", { class: "caption" }, h("bdi", {}, names.red), h("b", {}, score), h("bdi", {}, names.blue));
  table.resize(width, height);
  table.show({ ...presenter.scene(), names, lit: nothingLit(), suggested: [], pencilled: [], next: null }, t, {
    tray,
    actions: [],
  });
  // A host may have scaled the element, and the picture is measured on the screen.
  studio.style.scale = String(width / studio.getBoundingClientRect().width);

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
