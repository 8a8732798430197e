import { CLOCK, gameAt } from "../support/positions.js";

export default {
  "over a choice with a clock": { record: gameAt("choose", CLOCK), steps: ["pencil"], shows: ".clock[data-running]" },
};
