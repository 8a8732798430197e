import { gameAt } from "../support/positions.js";

export default {
  card: { record: gameAt("over"), shows: "[data-action=rematch]" },
  details: { record: gameAt("over"), steps: ["details"] },
};
