// Builds the parts of snippet.html that come from lists. Their words are filled in afterwards, from `data-text`.
import { at, flat, inked, token } from "../art/brushes.js";
import { LEVEL_NUMBERS, levelName } from "../engine/levels.js";
import { languages } from "../text/index.js";
import { div, h, picture } from "../ui/dom.js";
import { WAYS } from "./snippets.js";
import { THEMES } from "./themes.js";

/** The computer's levels, by name where they have one. */
const LEVELS = LEVEL_NUMBERS.map((number) => levelName(number) ?? String(number));

/** The values of each attribute; the first is the element's default. @type {Record<string, string[]>} */
export const CHOICES = {
  mode: ["play", "replay", "puzzle", "league"],
  lang: ["auto", ...Object.keys(languages)],
  map: ["basic", "advanced", "own"],
  sheet: ["basic", "advanced", "own"],
  opponent: ["human", ...LEVELS],
};

/** For a site whose header stays on the screen and leaves the game less than the window. */
const HEIGHTS = ["600", "660", "720", "800"];

/** @param {string} selector @param {ParentNode} [within] */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`));

/** A language goes by its own name, whatever the page's. @param {string} value */
function option(value) {
  if (value in languages) return h("option", { value, lang: value }, languages[value].name);
  const text = /\d/.test(value) ? "option.level" : `option.${value}`;
  return h("option", { value, "data-text": text, "data-level": LEVELS.indexOf(value) + 1 });
}

/** @param {[string, import("./themes.js").Theme]} named */
function themeButton([name, { table, paper, red, blue }]) {
  const marks =
    at(-11, 0, 1, inked(token("red", 8), red, 2, paper)) + at(11, 0, 1, inked(token("blue", 8), blue, 2, paper));
  const swatch = picture(flat("M-28-18H28V18H-28Z", table) + marks, "-32 -22 64 44");
  const label = h("span", { "data-text": `theme.${name}` });
  return h("button", { type: "button", class: "button tile", "data-theme": name }, swatch, label);
}

/** @param {[string, string]} colour */
const colourField = ([name, value]) =>
  h(
    "label",
    { class: "row" },
    h("input", { type: "color", name, value }),
    h("span", { "data-text": `colour.${name}` }),
  );

/** @param {string} name */
function way(name) {
  const id = `way-${name}`;
  const copy = h("button", { type: "button", class: "button gold", "data-text": "copy", "aria-describedby": id });
  return h(
    "article",
    { class: "stack", "data-way": name },
    h("h3", { id, "data-text": `way.${name}` }),
    h("p", { "data-text": `way.${name}.how` }),
    h("p", { class: "warning" }),
    h("textarea", { readonly: true, rows: 7, spellcheck: "false", translate: "no", "aria-labelledby": id }),
    div("row", copy, h("span", { role: "status" })),
  );
}

export function buildControls() {
  find("#page-language").append(...Object.keys(languages).map(option));
  for (const [name, values] of Object.entries(CHOICES)) field(name).append(...values.map(option));
  const heights = HEIGHTS.map((pixels) => new Option(`${pixels} px`, pixels));
  field("height").append(h("option", { value: "", "data-text": "option.window" }), ...heights);
  find("#themes").append(...Object.entries(THEMES).map(themeButton));
  find("#colours").append(...Object.entries(THEMES.garden).map(colourField));
  find("#ways").append(...Object.keys(WAYS).map(way));
}
