// Online play as the shell sees it: one screen, one mode and its companion.

import { CLOCK_STYLES } from "../../widgets/clock-faces.js";
import { accompany } from "./companion.js";
import { Desk } from "./desk.js";
import { deviceOf } from "./device.js";
import { friendForm } from "./friend.js";
import { openLink } from "./invitation.js";

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "stage",
  "table",
  "presenter",
  "panels",
  "notices",
  "store",
  "games",
  "autosave",
  "layouts",
  "siteLayouts",
  "choices",
  "open",
  "online",
  "linkPage",
  "announce",
  "time",
  "go",
]);
export const styles = [new URL("./online.css", import.meta.url), CLOCK_STYLES];
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/** By an element's store. @type {WeakMap<object, Desk>} */
const desks = new WeakMap();

/** @param {Host} host */
export function deskOf(host) {
  const desk = desks.get(host.store) ?? new Desk(host);
  desks.set(host.store, desk);
  return desk;
}

/** "Play a friend", or a link from the page's address. @param {Host} host @param {{ link?: string }} [given] */
export function run(host, { link } = {}) {
  return link ? openLink(deskOf(host), link) : friendForm(deskOf(host));
}

/** A stored game's room, and the way to connect it. @param {import("../feature.js").Needs<["engine", "store"]>} tools @param {string} id */
export function findRoom(tools, id) {
  const room = deviceOf(tools).find(id);
  return room && { room, connect: () => desks.get(tools.store)?.resume(room) };
}

/** @param {Host} host @param {import("../../play/sitting.js").Sitting} sitting @param {AbortSignal} signal */
export function companion(host, sitting, signal) {
  const mode = /** @type {import("./mode.js").OnlineMode} */ (sitting.mode);
  if (mode.name === "online") accompany(deskOf(host), sitting, mode, signal);
}
