// Every feature. Entries of one rank are listed in this order.

import { arrival } from "./arrival/manifest.js";
import { clock } from "./clock/manifest.js";
import { coach } from "./coach/manifest.js";
import { computer } from "./computer/manifest.js";
import { editor } from "./editor/manifest.js";
import { guide } from "./guide/manifest.js";
import { league } from "./league/manifest.js";
import { lessons } from "./lessons/manifest.js";
import { log } from "./log/manifest.js";
import { menu } from "./menu/manifest.js";
import { myGames } from "./my-games/manifest.js";
import { newGame } from "./new-game/manifest.js";
import { online } from "./online/manifest.js";
import { pencil } from "./pencil/manifest.js";
import { progress } from "./progress/manifest.js";
import { puzzles } from "./puzzles/manifest.js";
import { realDice } from "./real-dice/manifest.js";
import { replay } from "./replay/manifest.js";
import { resign } from "./resign/manifest.js";
import { result } from "./result/manifest.js";
import { rules } from "./rules/manifest.js";
import { share } from "./share/manifest.js";
import { title } from "./title/manifest.js";

export const FEATURES = /** @type {const} */ ([
  arrival,
  title,
  league,
  newGame,
  result,
  coach,
  pencil,
  realDice,
  clock,
  computer,
  online,
  share,
  log,
  replay,
  resign,
  rules,
  menu,
  guide,
  lessons,
  puzzles,
  progress,
  myGames,
  editor,
]);
