// The league's pictures.

import { ant, crown, flag, head } from "../../art/ants.js";
import {
  GOLD,
  PLAYERS,
  REGIONS,
  apart,
  at,
  box,
  each,
  flat,
  inked,
  line,
  mirror,
  oval,
  strewing,
  times,
} from "../../art/brushes.js";
import { blade, daisy, tuft } from "../../art/plants.js";
import { cupcake, mound } from "../../art/things.js";
import { picture } from "../../ui/dom.js";

const GRASS = "#4d9440";
const TILE = "-50 -50 100 100";
const bank = flat("M-50 26Q0 14 50 26V36Q50 50 36 50H-36Q-50 50-50 36Z", GRASS);
/** @param {string} fill */
const sky = (fill) => flat(box(-50, -50, 100, 100, 14), fill);

export const eveningArt = () =>
  picture(
    sky("#25356e") +
      flat("M6-42A20 20 0 1 0 22-12 17 17 0 0 1 6-42Z", GOLD) +
      flat(oval(-34, -30, 1.6) + oval(34, -34, 1.6) + oval(-22, -8, 1.2) + oval(38, -6, 1.2), "#fff") +
      bank +
      at(-21, 36, 0.33, ant("red")) +
      at(21, 36, "-0.33 0.33", ant("blue")),
    TILE,
  );

export const seasonArt = () =>
  picture(
    sky("#b9e4e6") +
      flat(oval(28, -28, 13), GOLD) +
      at(-10, 32, 0.42, blade(REGIONS.green, 3), -32) +
      at(10, 32, 0.42, blade(REGIONS.orange, 3), 32) +
      at(0, 32, 0.5, blade(REGIONS.yellow, 3)) +
      bank,
    TILE,
  );

/** Two ants facing each other over a cupcake. */
export const meetingArt = () =>
  picture(
    flat("M-900 0Q0-26 900 0V16H-900Z", "#69ad48") +
      each([-330, -250, -176, 180, 244, 340], (x, index) => at(x, 0, 2 + (index % 2), tuft("#82bb58"))) +
      each([-290, 286], (x) => line(`M${x} 0V-70`, GRASS, 4) + at(x, -76, 1.3, daisy)) +
      at(0, -34, 2, cupcake(1.1)) +
      at(-92, 4, 1, ant("red")) +
      at(92, 4, "-1 1", ant("blue")),
    "-180 -132 360 146",
  );

/** What lies behind the podium: grass, an anthill on each side, and confetti. */
export function celebrationArt() {
  const random = strewing(11);
  const colours = [GOLD, PLAYERS.red.body, PLAYERS.blue.body, "#fff", REGIONS.pink[2]];
  const scrap = (/** @type {number} */ index) =>
    at(
      random() * 760 - 380,
      -70 - random() * 190,
      1,
      flat(box(-5, -2.5, 10, 5, 1), colours[index % 5]),
      random() * 180,
    );
  const hill = (/** @type {"red" | "blue"} */ player) =>
    at(-385, -48, "3.6 4.2", mound(0.6, 24)) + at(-392, -86, 1, flag(player), -6);
  return picture(
    times(34, (index) => at(index * 30 - 500, 2, 3.5 + random() * 3, tuft(index % 2 ? "#b5d880" : "#93c763"))) +
      each([-296, 302], (x) => line(`M${x} 0V-150`, GRASS, 4) + at(x, -156, 1.4, daisy)) +
      hill("red") +
      mirror(hill("blue")) +
      apart(times(44, scrap)),
    "-500 -270 1000 270",
  );
}

/** Whoever stands on a step of the podium. @param {number} rank @param {boolean} facesLeft */
export const winnerArt = (rank, facesLeft) =>
  picture(
    at(
      0,
      0,
      facesLeft ? "-1 1" : 1,
      ant(rank === 1 ? "red" : "blue", "cheer", "glad") + (rank === 1 ? at(10, -104, 1, crown, -8) : ""),
    ),
    "-70 -128 140 128",
  );

/** A player's face, with a crown if they won. @param {"red" | "blue"} seat @param {boolean} won */
export const faceArt = (seat, won) =>
  picture(head(seat, won ? "glad" : "keen") + (won ? at(-1, -29, 1.35, crown, -8) : ""), "-38 -50 74 76");

export const crownArt = () => picture(crown, "-20 -18 40 30");
export const cupcakeArt = () => picture(cupcake());

/** A pad and a pencil, for a score that was typed in. */
export const paperArt = () =>
  picture(
    at(-2, 0, 1, inked(box(-12, -15, 24, 30, 3), "#fff") + line("M-6-7H6M-6 0H6M-6 7H1", "#8a7a66", 1.8), -6) +
      at(9, 5, 1, inked("M-3-13H3V8L0 14-3 8Z", GOLD), 35),
  );
