// From what the player has chosen to a game on the table.

import { PLAYERS, SIDES, levelNamed } from "../play/players.js";
import { freshId } from "../storage/store.js";
import { EXTRAS } from "../features/new-game/extras.js";

/** @import { Setup, Side } from "../../pkg/marabunta.js" */
/** @import { Choices } from "../storage/choices.js" */
/** @import { Files } from "../storage/layouts.js" */
/** @import { Needs, Open } from "../features/feature.js" */
/** @typedef {Needs<["t", "engine", "choices", "layouts", "siteLayouts"]>} Host */

/** The seed of the random map that each element offers. @type {WeakMap<Choices, string>} */
const mapSeeds = new WeakMap();

/** @param {Choices} choices */
export const drawAnotherMap = (choices) => mapSeeds.set(choices, freshId());

/**
 * The layout that a choice stands for, or the basic one if that is gone.
 * @template {keyof Files} Kind
 * @param {Host} host @param {Kind} kind @param {string} [value] A side, `site`, `random` or a saved layout's id.
 * @returns {{ value: string, label: string, layout: Side | Files[Kind] }}
 */
export function layoutOf(host, kind, value = host.choices.form[kind]) {
  const { t, engine, choices, layouts, siteLayouts } = host;
  const side = SIDES.find((side) => side === value);
  if (side) return { value, label: t(`side.${side}`), layout: side };
  if (value === "random" && kind === "map") {
    if (!mapSeeds.has(choices)) drawAnotherMap(choices);
    const layout = /** @type {Files[Kind]} */ (engine.generateMap({ seed: mapSeeds.get(choices) ?? "" }));
    return { value, label: t("new.random"), layout };
  }
  const file = value === "site" ? siteLayouts[kind] : layouts.list(kind).find(({ id }) => id === value)?.file;
  if (!file) return layoutOf(host, kind, siteLayouts[kind] ? "site" : "basic");
  return { value, label: file.name || t("new.unnamed"), layout: file };
}

/** A name as the engine takes it. A lone half of an emoji, which a field's limit can leave, is not text. @param {string} typed */
export const cleanName = (typed) => [...typed.trim().replace(/\p{Cs}/gu, "")].slice(0, 40).join("");

/** The computer's seat. @param {Choices["form"]} form @returns {import("../play/players.js").Bots} */
export function botsOf({ against, seat, level }) {
  return against === "computer" ? { [seat === "red" ? "red" : "blue"]: levelNamed(level) ?? 1 } : {};
}

/** The chosen board, rule and first player. @param {Host} host @returns {Setup} */
export function setupOf(host) {
  const { first, compulsory } = host.choices.form;
  return {
    map: layoutOf(host, "map").layout,
    sheet: layoutOf(host, "sheet").layout,
    first: first === "random" ? PLAYERS[Math.floor(Math.random() * 2)] : first === "blue" ? "blue" : "red",
    rules: { lastTileCompulsory: compulsory },
  };
}

/** @param {Host & Needs<["open"]>} host */
export function startGame(host) {
  const { choices, open } = host;
  const { form } = choices;
  const bots = botsOf(form);
  const named = PLAYERS.filter((player) => !bots[player] && cleanName(form[player]));
  const names = Object.fromEntries(named.map((player) => [player, cleanName(form[player])]));
  const meta = Object.assign({}, ...EXTRAS.map((extra) => extra.meta?.(form)));
  void open.start({ ...setupOf(host), names }, { bots, meta, mode: { name: form.realDice ? "dice" : "local" } });
  mapSeeds.delete(choices);
  form.hasPlayed = true;
  choices.remember();
}

/** The same game again, with the other player first. @param {Open} open @param {import("../play/sitting.js").Sitting} sitting @param {import("../play/players.js").Bots} [bots] */
export function rematch(open, { match, mode }, bots = match.bots) {
  const meta = Object.assign({}, ...EXTRAS.map((extra) => extra.again?.(match.meta)));
  const first = match.setup.first === "red" ? "blue" : "red";
  return open.start({ ...match.setup, first }, { bots, meta, mode: { name: mode.name } });
}
