// snippet.html: a club's choices in, the game and the lines to paste out.
import { languages } from "../text/index.js";
import { loadWords, spoken } from "../text/words.js";
import { setText } from "../ui/dom.js";
import { readChoices } from "./choices.js";
import { buildControls, field, find } from "./controls.js";
import { Key } from "./key.js";
import { Preview } from "./preview.js";
import { checkConnection, isOff } from "./relays.js";
import { folderAddress, WAYS } from "./snippets.js";
import { hardToRead, THEMES } from "./themes.js";
import { isLocal, wayWarnings } from "./warnings.js";

/** @typedef {(key: string, values?: Record<string, string>) => string} Words */

const preview = new Preview(find("#stage"));
const key = new Key(field("storage-key"));
const pageLanguage = /** @type {HTMLSelectElement} */ (find("#page-language"));
/** @type {Map<string, Words>} */
const words = new Map();

/** @type {Words} */
const t = (key, values) => words.get(pageLanguage.value)?.(key, values) ?? "";
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {HTMLElement} article */
const box = (article) => /** @type {HTMLTextAreaElement} */ (find("textarea", article));

function translate() {
  document.documentElement.lang = pageLanguage.value;
  document.title = t("snippet.title");
  for (const element of all("[data-text]"))
    element.textContent = t(element.dataset.text ?? "", { level: element.dataset.level ?? "" });
  for (const element of all("[data-label]")) element.setAttribute("aria-label", t(element.dataset.label ?? ""));
  update();
}

/** @param {boolean} [typing] An address is fetched, and found fault with, only once it is whole. */
function update(typing = false) {
  const folder = checkedFolder();
  const place = new URL(folder ?? ".", location.href);
  const { attributes, warnings, shown, complete } = readChoices(place);
  /** @type {[string, string][]} */
  const colours = Object.keys(THEMES.garden).map((name) => [name, field(name).value]);
  const ownColours = colours.filter(([name, value]) => THEMES.garden[name] !== value);
  const lang = Object.fromEntries(attributes).lang ?? pageLanguage.value;
  const height = field("height").value;
  showTheme(Object.fromEntries(colours));
  for (const part of all("[data-field]")) part.hidden = !shown.includes(part.dataset.field ?? "");
  if (!typing) {
    for (const name of shown) {
      const warning = document.getElementById(`${name}-warning`);
      if (warning) setText(warning, warnings[name] ? t(warnings[name]) : "");
    }
    find("#check").toggleAttribute("disabled", "relays" in warnings || isOff(field("relays").value));
    setText(find("#checked"), t("check.about"));
    const atTable = field("mode").value === "play" && field("screen").checked;
    preview.show([...attributes, ["lang", lang]], ownColours, atTable);
    preview.setHeight(height);
  }
  const ownTab = words.get(lang)?.("ownTab") ?? "";
  checkKey();
  showLines({ folder: folder ?? "", attributes, colours: ownColours, height, ownTab }, place, complete);
}

/** @param {import("./snippets.js").Wishes} shared @param {URL} place the folder @param {boolean} complete */
function showLines(shared, place, complete) {
  for (const article of all("[data-way]")) {
    const way = article.dataset.way ?? "";
    const name = key.nameFor(way);
    const wishes = { ...shared, attributes: [...shared.attributes] };
    if (name) wishes.attributes.push(["storage-key", name]);
    const lines = complete && (wishes.folder || way === "shortcode") ? WAYS[way](wishes) : "";
    if (box(article).value !== lines) setText(find("[role=status]", article), "");
    Object.assign(box(article), { value: lines, placeholder: t("incomplete") });
    find("button", article).toggleAttribute("disabled", !lines);
    const warnings = lines ? wayWarnings(way, wishes, place) : [];
    setText(find(".warning", article), warnings.map((warning) => t(warning)).join("\n"));
  }
}

/** @param {string} id @param {string} hint the key of its words, which are a warning unless they are the usual ones */
function showHint(id, hint) {
  find(id).classList.toggle("warning", !hint.endsWith(".hint"));
  setText(find(id), t(hint));
}

function checkKey() {
  const name = field("storage-key").value.trim();
  showHint("#key-hint", !name ? "key.none" : name.toLowerCase() === "off" ? "key.off" : "key.hint");
}

/** @param {import("./themes.js").Theme} theme */
function showTheme(theme) {
  for (const button of all("[data-theme]")) {
    const chosen = Object.entries(THEMES[button.dataset.theme ?? ""]).every(([name, value]) => theme[name] === value);
    button.setAttribute("aria-pressed", String(chosen));
  }
  const names = hardToRead(theme).map((name) => t(`colour.${name}`));
  setText(find("#contrast"), names.length > 0 ? t("contrast", { names: names.join(", ") }) : "");
}

function checkedFolder() {
  const folder = folderAddress(field("folder").value);
  field("folder").setAttribute("aria-invalid", String(!folder));
  showHint("#folder-hint", !folder ? "folder.wrong" : isLocal(folder) ? "folder.local" : "folder.hint");
  return folder;
}

/** Plain http has no `navigator.clipboard`, and this works on every page. @param {HTMLElement} article */
function copy(article) {
  box(article).focus();
  box(article).select();
  setText(find("[role=status]", article), t(document.execCommand("copy") ? "copied" : "selected"));
}

function listen() {
  pageLanguage.addEventListener("change", translate);
  find("main").addEventListener("input", ({ target }) => {
    if (!(target instanceof Element) || !target.hasAttribute("name")) return;
    if (target.closest("#choices")) key.noteChange();
    update(target.matches("#choices [type=text]"));
  });
  find("#choices").addEventListener("change", () => update());
  find("#check").addEventListener("click", async () => {
    setText(find("#checked"), t("check.busy"));
    setText(find("#checked"), await checkConnection(field("relays").value, t));
  });
  find("#form").addEventListener("submit", (event) => event.preventDefault());
  for (const article of all("[data-way]")) {
    find("button", article).addEventListener("click", () => copy(article));
    box(article).addEventListener("copy", () => key.noteCopied());
  }
  for (const button of all("[data-theme]")) {
    button.addEventListener("click", () => {
      for (const [name, value] of Object.entries(THEMES[button.dataset.theme ?? ""])) field(name).value = value;
      key.noteChange();
      update();
    });
  }
}

buildControls();
pageLanguage.value = spoken([new URLSearchParams(location.search).get("lang"), ...navigator.languages]) ?? "en";
field("folder").value = new URL(".", location.href).href;
// A league's own screen leads here with its link.
if (location.hash.startsWith("#l=")) [field("mode").value, field("league").value] = ["league", location.hash];
// Every language at once: the link under an iframe is in the game's language, which need not be this page's.
await Promise.all(Object.keys(languages).map(async (code) => words.set(code, await loadWords(code))));
find("main").hidden = false;
translate();
listen();
