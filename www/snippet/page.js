// snippet.html: a club's choices in, the game and the lines to paste out.
import { languages } from "../text/index.js";
import { loadWords, spoken } from "../text/words.js";
import { buildControls, CHOICES, field, find } from "./controls.js";
import { Preview } from "./preview.js";
import { folderAddress, WAYS } from "./snippets.js";
import { hardToRead, THEMES } from "./themes.js";

/** @typedef {(key: string, values?: Record<string, string>) => string} Words */

const preview = new Preview(find("#stage"));
const pageLanguage = /** @type {HTMLSelectElement} */ (find("#page-language"));
/** @type {Map<string, Words>} */
const words = new Map();

/** @type {Words} */
const t = (key, values) => words.get(pageLanguage.value)?.(key, values) ?? "";
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** A live region repeats itself if its text is set again. @param {HTMLElement} element @param {string} text */
const say = (element, text) => element.textContent !== text && (element.textContent = text);
/** @param {HTMLElement} article */
const box = (article) => /** @type {HTMLTextAreaElement} */ (find("textarea", article));

function translate() {
  document.documentElement.lang = pageLanguage.value;
  document.title = t("title");
  for (const element of all("[data-text]")) element.textContent = t(element.dataset.text ?? "");
  for (const element of all("[data-label]")) element.setAttribute("aria-label", t(element.dataset.label ?? ""));
  update();
}

/** Only what differs from the defaults is written, to keep the lines short. @param {[string, string][]} defaults @returns {[string, string][]} */
const changed = (defaults) =>
  defaults.filter(([name, value]) => field(name).value !== value).map(([name]) => [name, field(name).value]);

function update() {
  const attributes = changed(Object.entries(CHOICES).map(([name, [usual]]) => [name, usual]));
  const colours = changed(Object.entries(THEMES.garden));
  const lang = Object.fromEntries(attributes).lang ?? pageLanguage.value;
  const height = field("height").value;
  preview.show([...attributes, ["lang", lang]], colours, field("screen").checked);
  preview.setHeight(height);
  showTheme({ ...THEMES.garden, ...Object.fromEntries(colours) });

  const folder = checkedFolder();
  const wishes = { folder: folder ?? "", attributes, colours, height, ownTab: words.get(lang)?.("ownTab") ?? "" };
  for (const article of all("[data-way]")) {
    const way = article.dataset.way ?? "";
    const lines = folder || way === "shortcode" ? WAYS[way](wishes) : "";
    if (box(article).value !== lines) say(find("[role=status]", article), "");
    box(article).value = lines;
    find("button", article).toggleAttribute("disabled", !lines);
  }
}

/** @param {import("./themes.js").Theme} theme */
function showTheme(theme) {
  for (const button of all("[data-theme]")) {
    const chosen = Object.entries(THEMES[button.dataset.theme ?? ""]).every(([name, value]) => theme[name] === value);
    button.setAttribute("aria-pressed", String(chosen));
  }
  const names = hardToRead(theme)
    .map((name) => t(`colour.${name}`))
    .join(", ");
  say(find("#contrast"), names && t("contrast", { names }));
}

function checkedFolder() {
  const folder = folderAddress(field("folder").value);
  const local = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(folder ?? "");
  const hint = !folder ? "folder.wrong" : local ? "folder.local" : "folder.hint";
  field("folder").setAttribute("aria-invalid", String(!folder));
  find("#folder-hint").classList.toggle("warning", hint !== "folder.hint");
  say(find("#folder-hint"), t(hint));
  return folder;
}

/** Plain http has no clipboard. There the old command may still work, and the lines stay selected in any case. @param {HTMLElement} article */
async function copy(article) {
  box(article).focus();
  box(article).select();
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(box(article).value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  say(find("[role=status]", article), t(copied ? "copied" : "selected"));
}

function listen() {
  pageLanguage.addEventListener("change", translate);
  find("main").addEventListener(
    "input",
    ({ target }) => target instanceof Element && target.hasAttribute("name") && update(),
  );
  find("#form").addEventListener("submit", (event) => event.preventDefault());
  for (const article of all("[data-way]")) find("button", article).addEventListener("click", () => copy(article));
  for (const button of all("[data-theme]")) {
    button.addEventListener("click", () => {
      for (const [name, value] of Object.entries(THEMES[button.dataset.theme ?? ""])) field(name).value = value;
      update();
    });
  }
}

buildControls();
pageLanguage.value = spoken([new URLSearchParams(location.search).get("lang"), ...navigator.languages]) ?? "en";
field("folder").value = new URL(".", location.href).href;
// Every language at once: the link under an iframe is in the game's language, which need not be this page's.
await Promise.all(Object.keys(languages).map(async (code) => words.set(code, await loadWords(code, "snippet"))));
find("main").hidden = false;
translate();
listen();
