import { CLOCK, gameAt } from "../support/positions.js";

const FACE_TO_FACE = ["settings", "[name=faceToFace]", "done"];

export default {
  "split with a clock": { record: gameAt("split", CLOCK), shows: "[role=timer]" },
  choose: { record: gameAt("choose") },
  write: { record: gameAt("write") },
  "face to face with a clock": { record: gameAt("write", CLOCK), steps: FACE_TO_FACE },
  "what is to come": { record: gameAt("split"), steps: [".endings"], shows: ".round-card" },
  paused: { record: gameAt("write", CLOCK), steps: ["pause"] },
  "notice over lit cells": { record: gameAt("write"), attributes: { opponent: "grandmaster" }, shows: ".notice" },
};
