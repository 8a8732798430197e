import { CLOCK, gameAt } from "../support/positions.js";

const record = gameAt("split", CLOCK);

export default {
  "more, at its fullest": {
    record: gameAt("split", { ...CLOCK, realDice: true }),
    steps: ["hint", "menu"],
    shows: "[data-action=rest]",
  },
  settings: { record, steps: ["settings"] },
  log: { record, steps: ["log"] },
  rules: { record, steps: ["rules"] },
  explain: { record, steps: ["rules", "ask"] },
  share: { record, steps: ["share"] },
  resign: { record, steps: ["resign"] },
};
