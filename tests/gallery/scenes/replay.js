import { gameAt } from "../support/positions.js";

const report = { title: "The club final", start: 40, comments: { 40: "The cupcake decides it." } };

export default {
  "from the log": { record: gameAt("write"), steps: ["log", "replay"] },
  comment: { record: gameAt("write"), steps: ["log", "replay", "comment"], shows: ".report-form" },
  report: { record: gameAt("over", { report }), attributes: { mode: "replay" }, cell: 28 },
};
