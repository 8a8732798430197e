// Draws the title screen from plain data. It needs neither the engine nor the shell, so it can be shown before them.

import { BOTH, LEARNER } from "../../art/emblems.js";
import { logo } from "../../art/logo.js";
import { icon } from "../../table/icons.js";
import { h, picture, set } from "../../ui/dom.js";
import { listRow } from "../../widgets/list-row.js";
import { MEADOW_BOX, canopy, column, meadow, tunnel } from "./key-art.js";

/** @import { Words } from "../../text/words.js" */

const PLAYERS = /** @type {const} */ (["red", "blue"]);

/** Whether these keys of the storage, less their prefix, hold nothing that a player made. @param {string[]} keys */
export const isFirstVisit = (keys) => keys.every((key) => key === "lang" || key.startsWith("choices:"));

/** @param {string} look @param {string} markup @param {string} viewBox */
function layer(look, markup, viewBox) {
  const art = picture(markup, viewBox);
  set(art, "class", `art ${look}`);
  return art;
}

/** A large way in. @param {Words} t @param {"play" | "learn"} name @param {(name: string) => unknown} run */
export const chamber = (t, name, run) =>
  listRow({
    name,
    title: t(`title.${name}`),
    note: t(`title.${name}.note`),
    art: picture(name === "play" ? BOTH : LEARNER, "-35 -25 70 50"),
    gold: name === "play",
    run: () => run(name),
  });

/** A small way in. @param {string} name @param {string} label @param {import("../../table/icons.js").IconName} sign @param {(name: string) => unknown} run */
export const burrow = (name, label, sign, run) =>
  h("button", { type: "button", class: "button", "data-action": name, onclick: () => run(name) }, icon(sign), label);

/** The small ways in, between two tunnels. @param {Node[]} buttons */
export function burrows(...buttons) {
  const [red, blue] = PLAYERS.map((player) =>
    h("div", { class: `tunnel ${player}` }, picture(tunnel(player), "0 0 260 44")),
  );
  return h("div", { class: "burrows" }, red, ...buttons, blue);
}

/** What a first visitor is offered. @param {Words} t @param {(name: string) => unknown} run Given `play`, `learn` or `more`. */
export const firstVisit = (t, run) => [
  h("div", { class: "chambers" }, chamber(t, "play", run), chamber(t, "learn", run)),
  burrows(burrow("more", t("button.more"), "more", run)),
  h("p", { class: "credits" }, t("new.credits")),
];

/** The picture is painted once, and the soil under it is filled as often as need be. */
export class TitlePage {
  #name = h("span", { class: "unseen" });
  #tagline = h("p");
  #soil = h("div", { class: "soil" });
  element = h(
    "div",
    { class: "home" },
    h(
      "div",
      { class: "sky" },
      layer("meadow", meadow(), MEADOW_BOX),
      ...PLAYERS.map((player) => layer(`meadow ${player}`, column(player), MEADOW_BOX)),
      ...PLAYERS.map(() => layer("canopy", canopy(), "0 0 200 200")),
      h("div", { class: "masthead" }, h("h2", {}, picture(logo(), "-322 -122 644 156"), this.#name), this.#tagline),
    ),
    this.#soil,
  );

  /** @param {Words} t @param {Node[]} choices */
  show(t, choices) {
    this.#name.textContent = t("title");
    this.#tagline.textContent = t("title.tagline");
    this.#soil.replaceChildren(...choices);
    return this.element;
  }
}
