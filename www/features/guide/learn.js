// Starts the guide's game.

import { newCourse } from "./course.js";

export const needs = /** @type {const} */ (["engine", "open"]);

/** @param {import("../feature.js").Needs<typeof needs>} host */
export function run({ engine, open }) {
  const { match, state } = newCourse(engine);
  return open.match(match, { mode: { name: "guide", state }, keep: true });
}
