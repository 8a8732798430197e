// What the site's owner set in attributes, and what the player chose last time.

import { languages } from "../text/index.js";
import { loadWords, spoken } from "../text/words.js";
import { ATTRIBUTES, SIDES, VALUES, languageOf, misspelt } from "./attributes.js";
import { explainFailure, fetchFile } from "./failure.js";
import { LANGUAGE_KEY } from "./store.js";

/** @import { App } from "./app.js" */
/** @import { Files } from "./library.js" */

/** The new-game form. `map` and `sheet` are a side, `site`, `random` or a saved layout's id. */
const CHOICES = {
  red: "",
  blue: "",
  against: "human",
  level: "easy",
  seat: "blue",
  first: "red",
  map: "basic",
  sheet: "basic",
  compulsory: false,
};
const COMFORTS = { sound: false, faceToFace: false };

/**
 * The defaults, with whatever of the stored values has the right type.
 * @template {Record<string, unknown>} T
 * @param {T} defaults @param {any} stored @returns {T}
 */
const overlaid = (defaults, stored) =>
  /** @type {T} */ (
    Object.fromEntries(
      Object.entries(defaults).map(([key, value]) => [
        key,
        typeof stored?.[key] === typeof value ? stored[key] : value,
      ]),
    )
  );

export class Settings {
  #app;
  /** The attributes as last read. @type {Record<string, string | null>} */
  #read = {};
  /** The attributes under which the remembered choices were made. @type {Record<string, string | null>} */
  #remembered = {};
  choices = { ...CHOICES };
  comforts = { ...COMFORTS };
  /** The layouts that the attributes name by address. @type {Partial<Files>} */
  site = {};
  replayMode = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get #key() {
    return `choices:${this.#app.keeper.saves.key}`;
  }

  async readAll() {
    const stored = this.#app.keeper.store.readJson(this.#key);
    this.choices = overlaid(CHOICES, stored?.choices);
    this.comforts = overlaid(COMFORTS, stored?.comforts);
    this.#remembered = stored?.attributes ?? {};
    await Promise.all(ATTRIBUTES.map((name) => this.#take(name)));
    const { element, notices, ownPage } = this.#app;
    for (const { key, ...values } of ownPage?.complaints ?? misspelt(element.getAttributeNames()))
      notices.show(values.name, (t) => t(key, values));
    if (element.hasAttribute("height")) notices.show("height", (t) => t("notice.height"));
  }

  remember() {
    this.#remembered = { ...this.#read };
    this.#app.keeper.store.write(
      this.#key,
      JSON.stringify({ choices: this.choices, comforts: this.comforts, attributes: this.#remembered }),
    );
  }

  /** Follows a change of an attribute. @param {string} name */
  async reread(name) {
    const app = this.#app;
    if (app.element.getAttribute(name) === this.#read[name]) return;
    app.notices.hide(name);
    this.#remembered = { ...this.#read };
    await this.#take(name);
    if (name === "lang") await this.#speak(languageOf(app.element));
    else if (name === "src") await app.opener.openSource();
    else if (name === "mode") app.watch(this.replayMode ? (app.match?.view.moves ?? null) : null);
    else if (name === "storage-key") await app.opener.changeStorage();
    else app.panels.refresh();
  }

  /** The player's own choice of language. @param {string} lang */
  async chooseLanguage(lang) {
    await this.#speak(lang);
    this.#app.keeper.store.write(LANGUAGE_KEY, lang);
    if (this.#app.ownPage) document.documentElement.lang = this.#app.t.lang;
  }

  /** @param {string} lang */
  #speak(lang) {
    return this.#app.attempt(async () => this.#app.setWords(await loadWords(lang, "table")));
  }

  /** @param {string} name */
  async #take(name) {
    const { element, notices } = this.#app;
    const given = (this.#read[name] = element.getAttribute(name));
    let value = given?.trim().toLowerCase() ?? "";
    const allowed = name === "lang" ? Object.keys(languages) : VALUES[name];
    if (value && allowed && !allowed.includes(name === "lang" ? (spoken([value]) ?? "") : value)) {
      notices.show(name, (t) => t("notice.attribute", { name, value: given ?? "", allowed: allowed.join(", ") }));
      value = "";
    }
    if (name === "map" || name === "sheet") value = await this.#takeLayout(name, given?.trim() ?? "");
    if (name === "mode") this.replayMode = value === "replay";
    // A player's last choice stands until the site's owner changes the attribute.
    if (given === (this.#remembered[name] ?? null)) return;
    if (name === "map" || name === "sheet") this.choices[name] = value;
    if (name === "last-tile") this.choices.compulsory = value === "compulsory";
    if (name === "opponent") {
      Object.assign(
        this.choices,
        value && value !== "human" ? { against: "computer", level: value, seat: "blue" } : { against: "human" },
      );
    }
  }

  /** Gives the choice that the attribute stands for. @param {keyof Files} kind @param {string} value */
  async #takeLayout(kind, value) {
    delete this.site[kind];
    const side = SIDES.find((side) => side === (value.toLowerCase() || "basic"));
    if (side) return side;
    const { engine, notices } = this.#app;
    try {
      const text = await fetchFile(value);
      Object.assign(this.site, { [kind]: kind === "map" ? engine.readMap(text) : engine.readSheet(text) });
      return "site";
    } catch (error) {
      notices.show(kind, (t) => t("notice.layout", { name: kind, value, cause: explainFailure(t, error) }));
      return "basic";
    }
  }
}
