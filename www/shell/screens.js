// The list of screens. A function fetches one on demand.

import * as log from "../screens/log.js";
import * as menu from "../screens/menu.js";
import * as result from "../screens/result/result.js";
import * as title from "../screens/title/title.js";
import * as viewer from "../screens/viewer.js";
import * as whoPlays from "../screens/who-plays.js";
import { loadOnline } from "./online.js";

/** @import { ScreenModule } from "../screens/host.js" */

/** @type {Record<string, ScreenModule | (() => Promise<ScreenModule>)>} */
export const SCREENS = {
  log,
  menu,
  newGame: title,
  result,
  viewer,
  whoPlays,
  details: () => import("../screens/result/details.js"),
  editor: () => import("../screens/editor.js"),
  greeting: () => import("../screens/greeting.js"),
  hint: () => import("../screens/hint.js"),
  learn: () => import("../screens/guide/learn.js"),
  levelFaces: () => import("../screens/level-faces.js"),
  myGames: () => import("../screens/my-games.js"),
  names: () => import("../screens/names.js"),
  nextLevel: () => import("../screens/progress/next-level.js"),
  options: () => import("../screens/options/options.js"),
  pencil: () => import("../screens/pencil/pencil.js"),
  progress: () => import("../screens/progress/page.js"),
  puzzle: () => import("../screens/puzzles/start.js"),
  puzzles: () => import("../screens/puzzles/list.js"),
  report: () => import("../screens/report.js"),
  resign: () => import("../screens/resign.js"),
  playFriend: loadOnline,
  review: () => import("../screens/review.js"),
  rules: () => import("../screens/rules.js"),
  share: () => import("../screens/share.js"),
  whatIf: () => import("../screens/pencil/what-if.js"),
};
