// Builds the parts of snippet.html that come from lists. Their words are filled in afterwards, from `data-text`.
import { LEVEL_NUMBERS, levelName } from "../engine/levels.js";
import { languages } from "../text/index.js";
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

/** @param {string} tag @param {Record<string, string>} attributes @param {...Node} children */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A language goes by its own name, whatever the page's. @param {string} code */
const languageOption = (code) => Object.assign(new Option(Reflect.get(languages, code).name, code), { lang: code });

/** @param {string} value */
function option(value) {
  if (value in languages) return languageOption(value);
  const text = /\d/.test(value) ? "option.level" : `option.${value}`;
  return make("option", { value, "data-text": text, "data-level": String(LEVELS.indexOf(value) + 1) });
}

/** @param {string} name @param {import("./themes.js").Theme} theme */
function themeButton(name, theme) {
  const swatch = make("span", { class: "swatch" }, make("i", {}), make("i", {}));
  for (const [colour, value] of Object.entries(theme)) swatch.style.setProperty(`--${colour}`, value);
  return make("button", { type: "button", "data-theme": name }, swatch, make("span", { "data-text": `theme.${name}` }));
}

/** @param {string} name */
function way(name) {
  const template = /** @type {HTMLTemplateElement} */ (find("#way"));
  const article = find("article", document.importNode(template.content, true));
  article.dataset.way = name;
  Object.assign(find("h3", article), { id: `way-${name}` }).dataset.text = `way.${name}`;
  find("p", article).dataset.text = `way.${name}.how`;
  find("textarea", article).setAttribute("aria-labelledby", `way-${name}`);
  find("button", article).setAttribute("aria-describedby", `way-${name}`);
  return article;
}

export function buildControls() {
  find("#page-language").append(...Object.keys(languages).map(languageOption));
  for (const [name, values] of Object.entries(CHOICES)) {
    field(name).append(...values.map(option));
  }
  const heights = HEIGHTS.map((pixels) => new Option(`${pixels} px`, pixels));
  field("height").append(make("option", { value: "", "data-text": "option.window" }), ...heights);
  find("#themes").append(...Object.entries(THEMES).map(([name, theme]) => themeButton(name, theme)));
  for (const [name, value] of Object.entries(THEMES.garden)) {
    find("#colours").append(
      make("label", {}, make("input", { type: "color", name, value }), make("span", { "data-text": `colour.${name}` })),
    );
  }
  find("#ways").append(...Object.keys(WAYS).map(way));
}
