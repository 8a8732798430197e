// From what the player has chosen to the setup of a game.

import { PLAYERS, SIDES, levelNamed } from "../play/players.js";

/** @import { Setup, Side } from "../../pkg/marabunta.js" */
/** @import { Choices } from "../storage/choices.js" */
/** @import { Files } from "../storage/layouts.js" */
/** @import { Services } from "../features/feature.js" */

/**
 * The layout that a choice stands for, or the basic one if that is gone.
 * @template {keyof Files} Kind
 * @param {Services} services @param {Kind} kind @param {string} [value] A side, `site`, `random` or a saved layout's id.
 * @returns {{ value: string, label: string, layout: Side | Files[Kind] }}
 */
export function layoutOf(services, kind, value = services.storage.choices.form[kind]) {
  const { t, engine, site, storage } = services;
  const { choices, layouts } = storage;
  const side = SIDES.find((side) => side === value);
  if (side) return { value, label: t(`side.${side}`), layout: side };
  if (value === "random" && kind === "map") {
    const layout = /** @type {Files[Kind]} */ (engine.generateMap({ seed: choices.mapSeed }));
    return { value, label: t("new.random"), layout };
  }
  const file = value === "site" ? site.layouts[kind] : layouts.list(kind).find(({ id }) => id === value)?.file;
  if (!file) return layoutOf(services, kind, site.layouts[kind] ? "site" : "basic");
  return { value, label: file.name || t("new.unnamed"), layout: file };
}

/** A name as the engine takes it. A lone half of an emoji, which a field's limit can leave, is not text. @param {string} typed */
export const cleanName = (typed) => [...typed.trim().replace(/\p{Cs}/gu, "")].slice(0, 40).join("");

/** The computer's seat. @param {Choices["form"]} form @returns {import("../play/players.js").Bots} */
export function botsOf({ against, seat, level }) {
  return against === "computer" ? { [seat === "red" ? "red" : "blue"]: levelNamed(level) ?? 1 } : {};
}

/** The chosen board, rule and first player. @param {Services} services @returns {Setup} */
export function setupOf(services) {
  const { first, compulsory } = services.storage.choices.form;
  return {
    map: layoutOf(services, "map").layout,
    sheet: layoutOf(services, "sheet").layout,
    first: first === "random" ? PLAYERS[Math.floor(Math.random() * 2)] : first === "blue" ? "blue" : "red",
    rules: { lastTileCompulsory: compulsory },
  };
}
