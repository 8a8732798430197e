import { gameAt } from "../support/positions.js";

const report = {
  title: "The club final",
  start: 42,
  comments: {
    42: "Kasia takes the cupcake and draws level in Toadstools. From here Maksymilian can only chase.",
    60: "Over.",
  },
};

export default {
  "from the log": { record: gameAt("write"), steps: ["log", "replay"] },
  comment: { record: gameAt("write"), steps: ["log", "replay", "comment"], shows: ".report-form" },
  report: {
    routes: { "/final.json": gameAt("over", { report }) },
    attributes: { mode: "replay", src: "/final.json" },
    shows: "[data-action=next-comment]",
    cell: 28,
  },
  "a report's end": { record: gameAt("over"), attributes: { mode: "replay" }, shows: ".ribbon" },
};
