// Polish. A player's name cannot be declined and has no known gender, so it only ever stands as
// the subject of a verb in the present tense, or before a colon.

import advice from "./advice.js";
import board from "./board.js";
import clock from "./clock.js";
import computer from "./computer.js";
import details from "./details.js";
import dice from "./dice.js";
import editor from "./editor.js";
import faults from "./faults.js";
import games from "./games.js";
import guide from "./guide.js";
import league from "./league.js";
import lessons from "./lessons.js";
import levels from "./levels.js";
import online from "./online.js";
import options from "./options.js";
import pencil from "./pencil.js";
import puzzles from "./puzzles.js";
import replay from "./replay.js";
import report from "./report.js";
import review from "./review.js";
import rules from "./rules.js";
import screens from "./screens.js";
import share from "./share.js";
import snippet from "./snippet.js";

export const name = "Polski";

export default {
  ...advice,
  ...board,
  ...clock,
  ...computer,
  ...details,
  ...dice,
  ...editor,
  ...faults,
  ...games,
  ...guide,
  ...league,
  ...lessons,
  ...levels,
  ...online,
  ...options,
  ...pencil,
  ...puzzles,
  ...replay,
  ...report,
  ...review,
  ...rules,
  ...screens,
  ...share,
  ...snippet,
};
