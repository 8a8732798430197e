import { CLOCK, gameAt } from "../support/positions.js";

const FACE_TO_FACE = ["settings", "[name=faceToFace]", "done"];

export default {
  split: { record: gameAt("split") },
  choose: { record: gameAt("choose") },
  write: { record: gameAt("write") },
  "split with a clock": { record: gameAt("split", CLOCK), shows: "[role=timer]" },
  "face to face with a clock": { record: gameAt("write", CLOCK), steps: FACE_TO_FACE },
  paused: { record: gameAt("write", CLOCK), steps: ["pause"] },
  notice: { record: gameAt("choose"), attributes: { opponent: "grandmaster" }, shows: ".notice" },
};
