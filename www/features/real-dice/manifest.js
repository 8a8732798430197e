// A game whose rolls are made with the dice and tiles from the box, and typed in.

/** @type {import("../feature.js").Manifest} */
export const realDice = {
  load: () => import("./index.js"),
  mode: "dice",
  styles: [new URL("./pad.css", import.meta.url)],
};
