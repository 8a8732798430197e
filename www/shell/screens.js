// The list of screens. A function fetches one on demand.

import * as log from "../screens/log.js";
import * as menu from "../screens/menu.js";
import * as newGame from "../screens/new-game.js";
import * as result from "../screens/result.js";
import * as viewer from "../screens/viewer.js";

/** @import { ScreenModule } from "../screens/host.js" */

/** @type {Record<string, ScreenModule | (() => Promise<ScreenModule>)>} */
export const SCREENS = {
  log,
  menu,
  newGame,
  result,
  viewer,
  editor: () => import("../screens/editor.js"),
  hint: () => import("../screens/hint.js"),
  myGames: () => import("../screens/my-games.js"),
  review: () => import("../screens/review.js"),
  rules: () => import("../screens/rules.js"),
  share: () => import("../screens/share.js"),
};
