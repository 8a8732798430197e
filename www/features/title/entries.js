// What the title screen offers.

import { head } from "../../art/ants.js";
import { at } from "../../art/brushes.js";
import { COMPUTER, FRIENDS, GO_ON, LEARNER } from "./emblems.js";

/** @import { Entry, Host } from "../../widgets/entry.js" */

/** @type {Entry} */
const learn = { name: "learn", icon: "ask", run: ({ go }) => go("learn") };
/** @param {Host} host */
const hasGame = ({ stage }) => stage.sitting !== null;

/**
 * The big choices, of which at most four show at once. Each has a second line, `title.<name>.note`, and its `art` in a box of 70 × 50.
 * @type {(Entry & { art: string })[]}
 */
export const CHAMBERS = [
  { name: "resume", art: GO_ON, when: hasGame, run: ({ panels }) => panels.close() },
  { ...learn, art: LEARNER, when: (host) => !hasGame(host) },
  { name: "computer", art: COMPUTER, run: ({ go }) => go("whoPlays", { against: "computer" }) },
  {
    name: "human",
    art: at(-15, 8, 0.56, head("red")) + at(15, 8, "-0.56 0.56", head("blue")),
    run: ({ go }) => go("whoPlays", { against: "human" }),
  },
  { name: "friend", art: FRIENDS, when: ({ online }) => online.offered, run: ({ go }) => go("playFriend") },
];

/** The small choices. @type {Entry[]} */
export const BURROWS = [
  { ...learn, when: hasGame },
  { name: "puzzles", icon: "puzzle", label: ({ t }) => t("menu.puzzles"), run: ({ go }) => go("puzzles") },
  { name: "progress", icon: "chart", label: ({ t }) => t("menu.progress"), run: ({ go }) => go("progress") },
  { name: "saved", icon: "games", label: ({ t }) => t("menu.saved"), run: ({ go }) => go("myGames") },
  { name: "editor", icon: "pen", run: ({ go }) => go("editor") },
];
