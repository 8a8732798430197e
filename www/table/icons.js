// The plain icons of buttons, in the colour of their text.

import { picture } from "../ui/dom.js";
import { line } from "./art.js";

const PATHS = {
  undo: "M-7-13-14-6-7 1M-14-6H4A9.5 9.5 0 0 1 4 13H-5",
  hint: "M-5 8C-5 3-10 1-10-5A10 10 0 0 1 10-5C10 1 5 3 5 8ZM-4 14H4",
  ask: "M-7-7C-7-16 7-16 7-7 7-2 0-2 0 5M0 13V13.2",
  rules: "M0-9Q-7-14-15-11V11Q-7 8 0 13 7 8 15 11V-11Q7-14 0-9V13",
  log: "M-13-10H-12M-5-10H13M-13 0H-12M-5 0H13M-13 10H-12M-5 10H7",
  menu: "M-13-10H13M-13 0H13M-13 10H13",
  close: "M-10-10 10 10M10-10-10 10",
  zoomIn: "M-13-3A10 10 0 1 0 7-3 10 10 0 1 0-13-3M5 5 14 14M-7-3H1M-3-7V1",
  zoomOut: "M-13-3A10 10 0 1 0 7-3 10 10 0 1 0-13-3M5 5 14 14M-7-3H1",
  back: "M5-11-6 0 5 11",
  forward: "M-5-11 6 0-5 11",
  roundBack: "M-1-11-12 0-1 11M11-11 0 0 11 11",
  roundForward: "M1-11 12 0 1 11M-11-11 0 0-11 11",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) => picture(line(PATHS[name], "currentColor", 3.2));
