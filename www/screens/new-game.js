// The new-game screen.

import { button, h, picture } from "../ui/dom.js";
import { colour, flat, token } from "../table/art.js";
import { parade } from "../table/garden.js";
import { PLAYERS } from "../table/scene.js";
import { LEVELS, levelNamed } from "../play/players.js";
import { namesOf } from "../present/names.js";
import { freshId } from "../storage/store.js";
import { choice, languagePicker, toggle } from "./controls.js";
import { emptyTable, layoutChoices } from "./layout-choices.js";

/** @import { Player, Setup } from "../../pkg/marabunta.js" */

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "stage",
  "panels",
  "presenter",
  "choices",
  "layouts",
  "siteLayouts",
  "open",
  "go",
  "chooseLanguage",
]);
/** @typedef {import("./host.js").Needs<typeof needs>} Host */

/** The seed of the random map that each element offers. @type {WeakMap<Host, string>} */
const mapSeeds = new WeakMap();

/** @param {Player} player */
const playerMark = (player) => picture(flat(token(player, 15), colour(player)));

/** @param {Host} host @returns {import("./panels.js").Content} */
export function screen(host) {
  const { t, panels, engine, presenter, go } = host;
  const choices = host.choices.form;
  const seed = mapSeeds.get(host) ?? freshId();
  mapSeeds.set(host, seed);
  const maps = layoutChoices(host, "map", [
    { value: "random", label: t("new.random"), layout: engine.generateMap({ seed }) },
  ]);
  const sheets = layoutChoices(host, "sheet");
  const map = maps.find(({ value }) => value === choices.map) ?? maps[0];
  const sheet = sheets.find(({ value }) => value === choices.sheet) ?? sheets[0];
  const level = levelNamed(choices.level) ?? "easy";
  /** @type {import("../play/players.js").Bots} */
  const bots = choices.against === "computer" ? { [choices.seat === "red" ? "red" : "blue"]: level } : {};
  const defaults = namesOf(t, {}, bots);

  if (!host.stage.sitting) presenter.showEmpty(emptyTable(host, { map: map.layout, sheet: sheet.layout }));

  /** @param {boolean} [guide] */
  function start(guide) {
    const named = PLAYERS.filter((player) => !bots[player] && choices[player].trim());
    const first =
      choices.first === "random" ? PLAYERS[Math.floor(Math.random() * 2)] : choices.first === "blue" ? "blue" : "red";
    /** @type {Setup} */
    const setup = {
      ...(guide ? {} : { map: map.layout, sheet: sheet.layout }),
      first,
      // A lone half of an emoji, which the field's limit can leave, is not text.
      names: Object.fromEntries(
        named.map((player) => [player, [...choices[player].trim().replace(/\p{Cs}/gu, "")].slice(0, 40).join("")]),
      ),
      rules: { lastTileCompulsory: choices.compulsory },
    };
    mapSeeds.delete(host);
    void host.open.start(setup, { bots, mode: { name: guide ? "guide" : "local" } });
    host.choices.remember();
  }

  /** @param {"against" | "level" | "seat" | "first" | "map" | "sheet"} name @param {import("./controls.js").Option[]} options @param {string} [chosen] */
  const pick = (name, options, chosen = choices[name]) =>
    choice(name, t(`new.${name}`), options, chosen, (value) => {
      if (name === "map" && value === "random" && chosen === value) mapSeeds.delete(host);
      choices[name] = value;
      panels.refresh();
    });
  /** @param {readonly string[]} values @param {string} words */
  const plain = (values, words) => values.map((value) => ({ value, label: t(`${words}.${value}`) }));
  const seats = () => PLAYERS.map((value) => ({ value, label: t(`player.${value}`), art: playerMark(value) }));

  const names = PLAYERS.filter((player) => !bots[player]).map((player) => {
    const input = h("input", {
      name: player,
      value: choices[player],
      maxlength: 40,
      placeholder: defaults[player],
      autocomplete: "off",
      "aria-label": t(`new.name.${player}`),
    });
    input.addEventListener("input", () => (choices[player] = input.value));
    input.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), start()));
    return h("label", { class: `field ${player}` }, playerMark(player), input);
  });
  const computer = choices.against === "computer";

  return {
    name: "new-game",
    isHome: true,
    title: t("title"),
    body: [
      h("p", { class: "tagline" }, parade("red"), t("new.tagline"), parade("blue")),
      h(
        "div",
        { class: "players" },
        pick("against", plain(["human", "computer"], "new.against")),
        computer && pick("level", plain(LEVELS, "level"), String(level)),
        computer && pick("seat", seats()),
        h("div", { class: "names" }, ...names),
        pick("first", [...seats(), { value: "random", label: t("new.first.random") }]),
      ),
      h(
        "div",
        { class: "boards" },
        pick("map", maps, map.value),
        pick("sheet", sheets, sheet.value),
        toggle(
          "compulsory",
          t("new.compulsory"),
          choices.compulsory,
          (checked) => (choices.compulsory = checked),
          t("new.compulsory.note"),
        ),
      ),
      h(
        "div",
        { class: "elsewhere" },
        button(t("menu.saved"), () => go("myGames"), { "data-action": "saved" }),
        button(t("new.editor"), () => go("editor"), { "data-action": "editor" }),
        languagePicker(host),
      ),
      h("p", { class: "credits" }, t("new.credits")),
    ],
    actions: [
      button(t("new.learn"), () => start(true), { "data-action": "learn" }),
      button(t("new.start"), () => start(), { class: "button primary", "data-action": "start" }),
    ],
  };
}
