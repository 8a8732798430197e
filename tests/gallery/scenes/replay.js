import { gameAt } from "../support/positions.js";

export default {
  "from the log": { record: gameAt("write"), steps: ["log", "replay"] },
  report: { record: gameAt("over"), attributes: { mode: "replay" }, cell: 28 },
};
