// What the title screen offers.

import { head } from "../../art/ants.js";
import { at } from "../../art/brushes.js";
import { COMPUTER, FRIENDS, GO_ON, LEARNER } from "./emblems.js";

/** @import { Services } from "../feature.js" */
/** @typedef {{ name: string, art: string, when?: (services: Services) => unknown, run: (services: Services) => unknown }} Chamber */

/** @param {Services} services */
const hasGame = ({ stage }) => stage.main !== null;

/**
 * The big choices, of which at most four show at once. Each has a second line, `title.<name>.note`, and its `art` in a box of 70 × 50.
 * @type {Chamber[]}
 */
export const CHAMBERS = [
  { name: "resume", art: GO_ON, when: hasGame, run: ({ ui }) => ui.panels.close() },
  { name: "learn", run: ({ go }) => go.learn(), art: LEARNER, when: (services) => !hasGame(services) },
  { name: "computer", art: COMPUTER, run: ({ go }) => go.newGame("computer") },
  {
    name: "human",
    art: at(-15, 8, 0.56, head("red")) + at(15, 8, "-0.56 0.56", head("blue")),
    run: ({ go }) => go.newGame("human"),
  },
  { name: "friend", art: FRIENDS, when: ({ site }) => site.allowsRelays, run: ({ go }) => go.playFriend() },
];
