// What the site's owner set in attributes.

import { SIDES, levelNamed } from "../play/players.js";
import { explainFailure } from "../text/failure.js";
import { languages } from "../text/index.js";
import { spoken } from "../text/words.js";
import { fetchFile } from "../ui/read-file.js";
import { ATTRIBUTES, VALUES } from "./attributes.js";
import { complaintsAbout } from "./complaints.js";

/** @import { Services, Ui } from "../features/feature.js" */
/** @import { Files } from "../storage/layouts.js" */

export class Settings {
  /** The attributes as last read. @type {Record<string, string | null>} */
  #read = {};
  #host;
  #element;

  /** @param {Pick<Services, "engine"> & Pick<Ui, "notices"> & Pick<Services["storage"], "choices"> & { siteLayouts: Partial<Files> }} host @param {HTMLElement} element */
  constructor(host, element) {
    this.#host = host;
    this.#element = element;
  }

  /** @param {import("./complaints.js").Complaint[]} [complaints] About the parameters of our own page. */
  async readAll(complaints = []) {
    const { notices } = this.#host;
    await Promise.all(ATTRIBUTES.map((name) => this.#take(name)));
    for (const { key, ...values } of [...complaints, ...complaintsAbout(this.#element)])
      notices.show(values.name, (t) => t(key, values));
  }

  /** Reads an attribute again, and says whether it has changed. @param {string} name */
  async reread(name) {
    if (this.#element.getAttribute(name) === this.#read[name]) return false;
    this.#host.notices.hide(name);
    await this.#take(name);
    return true;
  }

  /** @param {string} name */
  async #take(name) {
    const { notices, choices } = this.#host;
    const given = (this.#read[name] = this.#element.getAttribute(name));
    let value = given?.trim().toLowerCase() ?? "";
    const allowed = name === "lang" ? Object.keys(languages) : VALUES[name];
    if (value && allowed && !allowed.includes(name === "lang" ? (spoken([value]) ?? "") : value)) {
      notices.show(name, (t) => t("notice.attribute", { name, value: given ?? "", allowed: allowed.join(", ") }));
      value = "";
    }
    if (name === "map" || name === "sheet") value = await this.#takeLayout(name, given?.trim() ?? "");
    // A player's last choice stands until the site's owner changes the attribute.
    if (given === (choices.attributes[name] ?? null)) return;
    choices.attributes[name] = given;
    if (name === "map" || name === "sheet") choices.form[name] = value;
    if (name === "last-tile") choices.form.compulsory = value === "compulsory";
    if (name === "opponent") {
      const level = levelNamed(value);
      Object.assign(
        choices.form,
        level ? { against: "computer", level: String(level), seat: "blue" } : { against: "human" },
      );
    }
  }

  /** Gives the choice that the attribute stands for. @param {keyof Files} kind @param {string} value */
  async #takeLayout(kind, value) {
    const { engine, notices, siteLayouts } = this.#host;
    delete siteLayouts[kind];
    const side = SIDES.find((side) => side === (value.toLowerCase() || "basic"));
    if (side) return side;
    try {
      const text = await fetchFile(value);
      Object.assign(siteLayouts, { [kind]: kind === "map" ? engine.readMap(text) : engine.readSheet(text) });
    } catch (error) {
      notices.show(kind, (t) => t("notice.layout", { name: kind, value, cause: explainFailure(t, error) }));
    }
    // Also while its file cannot be had: games then start on the basic side, and on the club's once it is back.
    return "site";
  }
}
