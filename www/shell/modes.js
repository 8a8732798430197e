// The list of modes, by the name that is stored with a game. Any but `local` is fetched on demand.

import { clockIn } from "../play/players.js";
import * as pencilTool from "../features/pencil/tool.js";

import { localMode } from "../play/local-mode.js";
import { loadOnline } from "./online.js";

/** @import { Computer } from "../play/local-mode.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Mode, Sitting } from "../play/sitting.js" */
/** @import { ScreenModule, Services } from "../features/feature.js" */

/**
 * @typedef {object} ModeEntry
 * @property {(match: Match, state: any, tools: Computer & Pick<Services, "engine" | "store" | "bot">) => Mode} make
 * @property {ScreenModule} [visible] The module whose `companion` goes with it.
 */

/** @type {Record<string, (() => Promise<ModeEntry>) | undefined>} */
export const MODES = {
  async guide() {
    const [{ guideMode }, visible] = await Promise.all([
      import("../features/guide/mode.js"),
      import("../features/guide/guide.js"),
    ]);
    return { make: guideMode, visible };
  },
  async online() {
    const visible = await loadOnline();
    const { OnlineMode } = await import("../features/online/mode.js");
    return {
      visible,
      make(match, state, tools) {
        const found = visible.findRoom(tools, state?.id);
        // With its keys gone, the game can still be read and played here.
        return found ? new OnlineMode(match, found.room, tools.time, found.connect) : localMode(match, tools);
      },
    };
  },
  async dice() {
    const [{ diceMode }, visible] = await Promise.all([
      import("../features/real-dice/mode.js"),
      import("../features/real-dice/pad.js"),
    ]);
    return { make: diceMode, visible };
  },
  async puzzle() {
    const [{ PuzzleMode }, visible] = await Promise.all([
      import("../features/puzzles/mode.js"),
      import("../features/puzzles/companion.js"),
    ]);
    return { make: (match, state, tools) => new PuzzleMode(match, state, tools), visible };
  },
};

/**
 * Features that go with a game in any mode, such as a clock. Each is fetched for a sitting that `wants` it.
 * @type {{ wants: (sitting: Sitting) => boolean, load: () => Promise<ScreenModule> }[]}
 */
export const COMPANIONS = [
  { wants: ({ mode }) => mode.name !== "guide", load: async () => pencilTool },
  // A game on two devices keeps its own time, and a puzzle has none.
  {
    wants: ({ match, mode }) => !mode.saving && Boolean(clockIn(match.meta)),
    load: () => import("../features/clock/companion.js"),
  },
  { wants: ({ mode }) => mode.saving !== "no", load: () => import("../features/progress/keep.js") },
  { wants: ({ match }) => Object.keys(match.bots).length > 0, load: () => import("../features/computer/opponent.js") },
];
