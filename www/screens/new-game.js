// The new-game screen.

import { button, h, picture } from "../ui/dom.js";
import { colour, flat, token } from "../table/art.js";
import { parade } from "../table/garden.js";
import { PLAYERS } from "../table/scene.js";
import { LEVELS } from "../app/attributes.js";
import { Match } from "../app/match.js";
import { namesOf } from "../app/prompt.js";
import { freshId } from "../app/store.js";
import { choice, languagePicker, toggle } from "./controls.js";
import { emptyTable, layoutChoices } from "./layout-choices.js";
import { loadGuide, openEditor, openSavedGames } from "./on-demand.js";

/** @import { Player, Setup } from "../../pkg/marabunta.js" */
/** @import { App } from "../app/app.js" */

/** The seed of the random map that each element offers. @type {WeakMap<App, string>} */
const mapSeeds = new WeakMap();

/** @param {Player} player */
const playerMark = (player) => picture(flat(token(player, 15), colour(player)));

/** @type {import("./panels.js").Panel} */
export function newGame(app) {
  const { t, settings, panels, engine } = app;
  const { choices } = settings;
  const seed = mapSeeds.get(app) ?? freshId();
  mapSeeds.set(app, seed);
  const maps = layoutChoices(app, "map", [
    { value: "random", label: t("new.random"), layout: engine.generateMap({ seed }) },
  ]);
  const sheets = layoutChoices(app, "sheet");
  const map = maps.find(({ value }) => value === choices.map) ?? maps[0];
  const sheet = sheets.find(({ value }) => value === choices.sheet) ?? sheets[0];
  const level = LEVELS.find((level) => level === choices.level) ?? "easy";
  /** @type {import("../app/match.js").Bots} */
  const bots = choices.against === "computer" ? { [choices.seat === "red" ? "red" : "blue"]: level } : {};
  const defaults = namesOf(t, {}, bots);

  if (!app.match) {
    app.backdrop = emptyTable(app, { map: map.layout, sheet: sheet.layout });
    app.say("");
  }

  /** @param {import("../app/guide.js").Guide} [guide] */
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
    mapSeeds.delete(app);
    app.start(Match.start(engine, setup, bots), guide);
    settings.remember();
  }

  /** @param {"against" | "level" | "seat" | "first" | "map" | "sheet"} name @param {import("./controls.js").Option[]} options @param {string} [chosen] */
  const pick = (name, options, chosen = choices[name]) =>
    choice(name, t(`new.${name}`), options, chosen, (value) => {
      if (name === "map" && value === "random" && chosen === value) mapSeeds.delete(app);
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
        computer && pick("level", plain(LEVELS, "level"), level),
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
        button(t("menu.saved"), () => openSavedGames(app), { "data-action": "saved" }),
        button(t("new.editor"), () => openEditor(app), { "data-action": "editor" }),
        languagePicker(app),
      ),
      h("p", { class: "credits" }, t("new.credits")),
    ],
    actions: [
      button(t("new.learn"), () => app.attempt(async () => start(await loadGuide(app))), { "data-action": "learn" }),
      button(t("new.start"), () => start(), { class: "button primary", "data-action": "start" }),
    ],
  };
}
