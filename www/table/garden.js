// Decoration: daisies and ants on the table, and a parade for the new-game screen.

import { picture } from "../ui/dom.js";
import { ant, at, colour, crate, cupcake, disc, flat, leaf } from "./art.js";

const petals = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((petal) =>
  at(0, 0, 1, flat("M0 0C-6-8-4-17 0-17S6-8 0 0Z", "#fdf6e3"), petal * 40),
);
const daisy = flat(disc(15, 1, 3), "#0003") + petals.join("") + flat(disc(5), "#f2b926");

/** What lies on the table at each side of the map. */
export function garden() {
  const trail = [
    [26, 168, -70],
    [34, 140, -82],
    [33, 111, -102],
    [24, 84, -112],
  ];
  const ants = trail.map(([x, y, turn]) => at(x, y, 0.55, ant("#14100cb0"), turn)).join("");
  const markup = ants + at(33, 44, 0.7, leaf, 70) + at(19, 40, 0.85, daisy) + at(42, 14, 0.55, daisy, 20);
  return [0, 1].map(() => {
    const side = picture(markup, "0 0 64 184");
    side.classList.add("garden");
    return side;
  });
}

/** A colony carrying its loot toward the middle. @param {import("../../pkg/marabunta.js").Player} player */
export function parade(player) {
  const ants = [leaf, crate, cupcake].map((load, index) =>
    at(index * 48 - 48, 0, 1, at(0, 13, 0.95, ant(colour(player)), -8) + at(3, -7, 0.72, load, 8 - index * 6)),
  );
  return picture(`<g transform="scale(${player === "red" ? 1 : -1} 1)">${ants.join("")}</g>`, "-72 -22 144 50");
}
