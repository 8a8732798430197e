// The list of screens. A function fetches one on demand.

import * as log from "../features/log/log.js";
import * as menu from "../features/menu/menu.js";
import * as result from "../features/result/result.js";
import * as title from "../features/title/title.js";
import * as viewer from "../features/replay/viewer.js";
import * as whoPlays from "../features/new-game/who-plays.js";
import { loadOnline } from "./online.js";

/** @import { ScreenModule } from "../features/feature.js" */

/** @type {Record<string, ScreenModule | (() => Promise<ScreenModule>)>} */
export const SCREENS = {
  log,
  menu,
  newGame: title,
  result,
  viewer,
  whoPlays,
  details: () => import("../features/result/details.js"),
  editor: () => import("../features/editor/index.js"),
  greeting: () => import("../features/replay/greeting.js"),
  hint: () => import("../features/coach/hint.js"),
  learn: () => import("../features/guide/learn.js"),
  levelFaces: () => import("../features/new-game/level-faces.js"),
  myGames: () => import("../features/my-games/my-games.js"),
  names: () => import("../features/menu/names.js"),
  nextLevel: () => import("../features/progress/next-level.js"),
  options: () => import("../features/new-game/options.js"),
  pencil: () => import("../features/pencil/pencil.js"),
  progress: () => import("../features/progress/page.js"),
  puzzle: () => import("../features/puzzles/start.js"),
  puzzles: () => import("../features/puzzles/list.js"),
  report: () => import("../features/replay/report.js"),
  resign: () => import("../features/resign/resign.js"),
  playFriend: loadOnline,
  review: () => import("../features/coach/review.js"),
  rules: () => import("../features/rules/rules.js"),
  share: () => import("../features/share/share.js"),
  whatIf: () => import("../features/coach/what-if.js"),
};
