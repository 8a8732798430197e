import { CLOCK, gameAt } from "../support/positions.js";

const record = gameAt("split", CLOCK);

export default {
  more: { record, steps: ["menu"] },
  settings: { record, steps: ["settings"] },
  log: { record, steps: ["log"] },
  rules: { record, steps: ["rules"] },
  explain: { record, steps: ["rules", "ask"] },
  share: { record, steps: ["share"] },
  resign: { record, steps: ["resign"] },
};
