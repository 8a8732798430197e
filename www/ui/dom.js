// Small DOM helpers. Text always goes in as text; only our own art goes in as markup.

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

/** @param {string} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "button", onclick: () => onclick(), ...attributes }, label);

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element with our own SVG markup, keeping each shape that it holds already.
 * @param {Element} element @param {string} markup
 */
export function draw(element, markup) {
  if ((drawn.get(element) ?? "") === markup) return;
  drawn.set(element, markup);
  const fresh = /** @type {Element} */ (element.cloneNode());
  fresh.innerHTML = markup;
  const old = [...element.children];
  for (const child of [...fresh.children]) {
    const before = old.shift();
    if (!before) element.append(child);
    else if (!before.isEqualNode(child)) before.replaceWith(child);
  }
  for (const spare of old) spare.remove();
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {string} [markup]
 */
export function shape(tag, attributes = {}, markup = "") {
  const element = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  draw(element, markup);
  return element;
}

/**
 * A decorative picture. Icons are drawn in a 40 × 40 box around the origin.
 * @param {string} markup @param {string} [viewBox]
 */
export const picture = (markup, viewBox = "-20 -20 40 40") =>
  shape("svg", { viewBox, class: "art", "aria-hidden": "true" }, markup);

/**
 * Offers a file to save.
 * @param {string} name @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that asks for a file.
 * @param {string} label @param {string} accept @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    input.value = "";
  });
  return h(
    "span",
    { class: "file" },
    button(label, () => input.click()),
    input,
  );
}
