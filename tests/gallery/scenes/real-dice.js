import { CLOCK, gameAt } from "../support/positions.js";

const REAL = { ...CLOCK, realDice: true };

export default {
  "pad with a clock": { record: gameAt("roll", REAL), shows: "[data-action=enter-roll]" },
  "write with a clock": { record: gameAt("write", REAL) },
};
