// Small DOM helpers. Text always goes in as text; only our own art goes in as markup.

import { bake } from "./bake.js";

/** @import { Shape } from "./bake.js" */
/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {Record<string, Value | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Sets an attribute if it differs; `false`, `null` and `undefined` remove it.
 * @param {Element} element @param {string} name @param {Value} value
 */
export function set(element, name, value) {
  const text = value === true ? "" : value === false || value === undefined || value === null ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** @param {Element} element @param {string | number} text */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Gives a button that shows a picture its words for a screen reader.
 * @param {Element} element @param {string} text
 */
export function caption(element, text) {
  setText(element.querySelector(":scope > .unseen") ?? element.appendChild(h("span", { class: "unseen" })), text);
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes A function is a listener: `onclick`.
 */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else set(element, name, value);
  }
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = withAttributes(document.createElement(tag), attributes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** A `div` of these classes. @param {string} classes @param {...Child} children */
export const div = (classes, ...children) => h("div", { class: classes }, ...children);

/**
 * Gives an element new children. The focus goes back to the control of the same `data-action`, or else to the element.
 * @param {HTMLElement} element @param {...Child} children
 */
export function refill(element, ...children) {
  const focused = element.querySelector(":focus");
  element.replaceChildren(...children.flatMap((child) => child || []));
  if (!focused || focused.matches(":focus")) return;
  const twin = element.querySelector(`[data-action="${focused.getAttribute("data-action")}"]`);
  /** @type {HTMLElement | null} */ (twin ?? element.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/** @param {string} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "button", onclick: () => onclick(), ...attributes }, label);

const SVG = "http://www.w3.org/2000/svg";
/** Small pictures come up again and again, so this many of them are kept baked. */
const KEPT = { pictures: 400, length: 8000 };
/** @type {Map<string, Shape["children"]>} */
const baked = new Map();
/** @type {WeakMap<Element, { markup: string, shapes: Shape["children"] }>} */
const drawn = new WeakMap();

/** @param {SVGElement} element @param {Shape} shape @param {Shape} [before] What it shows now. */
function paint(element, { attributes }, before) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === before?.attributes[name]) continue;
    // Extensions that darken pages recolour `fill` and `stroke` one at a time, which leaves white on white.
    if ((name === "fill" || name === "stroke") && !attributes.class)
      element.style.setProperty(name, value, "important");
    else element.setAttribute(name, value);
  }
}

/** Built node by node, so that a Trusted Types policy has nothing to refuse. @param {Shape | string} shape @returns {Node | string} */
function build(shape) {
  if (typeof shape === "string") return shape;
  const element = document.createElementNS(SVG, shape.tag);
  paint(element, shape);
  element.append(...shape.children.map(build));
  return element;
}

/** What a path must share with another to be painted over it. @param {Shape | string} [shape] */
const kindOf = (shape) => typeof shape === "object" && shape.tag === "path" && Object.keys(shape.attributes).join();

/**
 * Fills an element with our own SVG markup, touching only the shapes that differ.
 * @param {Element} element @param {string} markup
 */
export function draw(element, markup) {
  const before = drawn.get(element) ?? { markup: "", shapes: [] };
  if (before.markup === markup) return;
  const shapes = baked.get(markup) ?? bake(markup);
  if (baked.size >= KEPT.pictures) baked.clear();
  if (markup.length <= KEPT.length) baked.set(markup, shapes);
  drawn.set(element, { markup, shapes });
  const nodes = [...element.childNodes];
  shapes.forEach((shape, index) => {
    const [node, old, kind] = [nodes[index], before.shapes[index], kindOf(shape)];
    if (!node) element.append(build(shape));
    else if (!kind || kind !== kindOf(old)) node.replaceWith(build(shape));
    else paint(/** @type {SVGElement} */ (node), /** @type {Shape} */ (shape), /** @type {Shape} */ (old));
  });
  for (const spare of nodes.slice(shapes.length)) spare.remove();
}

/** @type {WeakMap<object, unknown[]>} */
const shown = new WeakMap();

/**
 * Whether the facts behind a thing differ from the last time that this was asked of it. Comparing
 * them is far cheaper than building the words and the art that follow from them.
 * @param {object} thing @param {...unknown} facts
 */
export function changed(thing, ...facts) {
  const before = shown.get(thing);
  if (before?.length === facts.length && facts.every((fact, index) => fact === before[index])) return false;
  shown.set(thing, facts);
  return true;
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {string} [markup]
 */
export function shape(tag, attributes = {}, markup = "") {
  const element = withAttributes(document.createElementNS(SVG, tag), attributes);
  draw(element, markup);
  return element;
}

/**
 * A decorative picture. Icons are drawn in a 40 × 40 box around the origin.
 * @param {string} markup @param {string} [viewBox]
 */
export const picture = (markup, viewBox = "-20 -20 40 40") =>
  shape("svg", { viewBox, class: "art", "aria-hidden": "true" }, markup);

/** @type {Set<() => void>} */
const downloadListeners = new Set();

/** @param {() => void} listener Hears of each file that is offered. @param {AbortSignal} signal */
export function onDownload(listener, signal) {
  downloadListeners.add(listener);
  signal.addEventListener("abort", () => downloadListeners.delete(listener));
}

/**
 * Offers a file to save.
 * @param {string} name @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  for (const listener of downloadListeners) listener();
}

/** A hidden file input, and the function that opens it. @param {string} accept @param {(file: File) => unknown} onFile */
export function filePicker(accept, onFile) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  });
  return { input, open: () => input.click() };
}

/** A button that asks for a file. @param {string} label @param {string} accept @param {(file: File) => unknown} onFile */
export function fileButton(label, accept, onFile) {
  const { input, open } = filePicker(accept, onFile);
  return h("span", { class: "file" }, button(label, open), input);
}
