// What the menu offers.

import { resigners } from "../../play/players.js";
import { exportRecord } from "../../widgets/files.js";

/** @import { Entry, Host } from "../../widgets/entry.js" */

/** Whether both seats are at this device, and the game is theirs to change. @param {Host} host */
export const isOwnGame = ({ stage }) => ["local", "dice"].includes(stage.sitting?.mode.name ?? "");

/** @type {Entry[]} */
export const MENU = [
  { name: "new", icon: "flag", run: ({ go }) => go("newGame") },
  { name: "saved", icon: "games", run: ({ go }) => go("myGames") },
  { name: "puzzles", icon: "puzzle", run: ({ go }) => go("puzzles") },
  { name: "progress", icon: "chart", run: ({ go }) => go("progress") },
  { name: "share", icon: "link", run: ({ go }) => go("share") },
  { name: "export", icon: "share", run: ({ stage }) => stage.sitting && exportRecord(stage.sitting.match.record) },
  { name: "log", icon: "log", run: ({ go }) => go("log") },
  { name: "replay", icon: "again", run: ({ go }) => go("viewer", { at: 0, closes: true }) },
  {
    name: "review",
    icon: "chart",
    when: ({ stage }) => stage.sitting?.match.view.result,
    run: ({ go }) => go("review"),
  },
  { name: "names", icon: "pen", when: isOwnGame, run: ({ go }) => go("names") },
  {
    name: "resign",
    icon: "flag",
    // Over a puzzle it would seem to give up the puzzle, and would end the game behind it.
    when: ({ stage }) => stage.sitting && stage.front?.mode.name !== "puzzle" && resigners(stage.sitting).length,
    run: ({ go }) => go("resign"),
  },
  {
    name: "original",
    icon: "undo",
    when: ({ open }) => open.original !== null,
    run: ({ open }) => open.showOriginal(),
  },
  {
    name: "fullScreen",
    icon: "zoomIn",
    when: () => document.fullscreenEnabled,
    label: ({ t, frame }) => t(frame.isFullScreen ? "menu.leaveFullScreen" : "menu.fullScreen"),
    run: ({ panels, frame }) => (panels.close(), frame.toggleFullScreen().catch(() => {})),
  },
];

/** The switches, each a key of `Choices.comforts` with the words `menu.<name>` and `menu.<name>.note`. @type {(keyof Host["choices"]["comforts"])[]} */
export const COMFORTS = ["faceToFace", "sound", "cellNames"];
