import { freshHandle } from "../../../www/storage/games.js";
import { Tab, site } from "../../node/support/core.js";
import { gameAt } from "../support/positions.js";

/** The storage of a player with games under way, games finished against a friend, and four levels beaten. */
function keenPlayer() {
  const where = Object.assign(site({ "marabunta:game:cut": "{" }), { clock: Date.now() - 86_400_000 });
  const { games } = new Tab(where);
  for (const record of [gameAt("over"), gameAt("split"), gameAt("split", { bots: { blue: 5 } }), gameAt("split")])
    games.save(freshHandle(), { record, mode: { name: "local" } });
  const costs = { leaves: 0.5, ending: 0.3, splitting: 0.2 };
  const won = (level) => [level, { at: level, players: ["red"], level, score: 1, rated: true, accuracy: 70, costs }];
  games.progress.merge({ games: Object.fromEntries([1, 2, 3, 4].map(won)) });
  return Object.fromEntries(where.items);
}

const stored = keenPlayer();

export default {
  "first visit": { shows: ".home", cell: 0 },
  more: { steps: ["more"], cell: 0 },
  "new game": { steps: ["play", '[value="computer"]'], cell: 0 },
  options: { steps: ["play", '[value="computer"]', "options"], cell: 0 },
  "coming back": { stored, shows: '[data-list="next"]', cell: 0 },
  "my games": { stored, steps: ["saved"], shows: '[data-panel="saved"]', cell: 0 },
  progress: { stored, steps: ["progress"], shows: ".lawn-path", cell: 0 },
};
