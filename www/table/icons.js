// The plain icons of buttons, in the colour of their text.

import { picture } from "../ui/dom.js";
import { line } from "../art/brushes.js";

const PATHS = {
  offline: "M-7 10A7 7 0 0 1-9-3 10 10 0 0 1 10-2 6 6 0 0 1 8 10ZM-13-13 13 14",
  warning: "M0-13 15 13H-15ZM0-3V3M0 8V8.2",
  undo: "M-7-13-14-6-7 1M-14-6H4A9.5 9.5 0 0 1 4 13H-5",
  hint: "M-5 8C-5 3-10 1-10-5A10 10 0 0 1 10-5C10 1 5 3 5 8ZM-4 14H4",
  ask: "M-7-7C-7-16 7-16 7-7 7-2 0-2 0 5M0 13V13.2",
  rules: "M0-9Q-7-14-15-11V11Q-7 8 0 13 7 8 15 11V-11Q7-14 0-9V13",
  log: "M-13-10H-12M-5-10H13M-13 0H-12M-5 0H13M-13 10H-12M-5 10H7",
  more: "M-11 0h.1M0 0h.1M11 0h.1M-11-1v2M0-1v2M11-1v2",
  home: "M-14 0 0-13 14 0M-10-3V13H10V-3M0 13V5",
  settings: "M-13-8H13M-13 8H13M-5-13V-3M5 3V13",
  play: "M-8-12 13 0-8 12Z",
  pause: "M-6-11V11M6-11V11",
  plus: "M0-11V11M-11 0H11",
  check: "M-12 1-4 9 12-9",
  die: "M-13-7Q-13-13-7-13H7Q13-13 13-7V7Q13 13 7 13H-7Q-13 13-13 7ZM-5.5-5.5h.1M0 0h.1M5.5 5.5h.1",
  comment: "M-10-13H10Q15-13 15-8V3Q15 8 10 8H0L-8 15V8H-10Q-15 8-15 3V-8Q-15-13-10-13Z",
  close: "M-10-10 10 10M10-10-10 10",
  fullScreen: "M-13-5V-13H-5M5-13H13V-5M13 5V13H5M-5 13H-13V5",
  zoomIn: "M-13-3A10 10 0 1 0 7-3 10 10 0 1 0-13-3M5 5 14 14M-7-3H1M-3-7V1",
  zoomOut: "M-13-3A10 10 0 1 0 7-3 10 10 0 1 0-13-3M5 5 14 14M-7-3H1",
  back: "M5-11-6 0 5 11",
  up: "M-11 5 0-6 11 5",
  forward: "M-5-11 6 0-5 11",
  share: "M0 5V-14M-6-8 0-14 6-8M-12 0V12H12V0",
  chart: "M-12-12V12H14M-6 5 0-5 5 0 12-9",
  again: "M11-6A12 12 0 1 0 12 3M12-14V-5H3",
  skip: "M-11-9-1 0-11 9M2-9 12 0 2 9",
  swap: "M-13-6H13L7-12M13 6H-13L-7 12",
  clock: "M-12 0A12 12 0 1 0 12 0 12 12 0 1 0-12 0M0-6V0L5 3",
  link: "M-5 5 5-5M-2-8 1-11A7 7 0 0 1 11-1L8 2M2 8-1 11A7 7 0 0 1-11 1L-8-2",
  puzzle: "M-12-6H-5A5 5 0 1 1 1-6H9V0A5 5 0 1 1 9 6V13H-12Z",
  games: "M-14-11H-5L-2-6H14V12H-14Z",
  pen: "M-12 12-11 5 6-12 12-6-5 11ZM2-8 8-2",
  trophy: "M-8-13H8V-4A8 8 0 0 1-8-4ZM-8-9H-14Q-14-1-7 0M8-9H14Q14-1 7 0M0 4V12M-7 13H7",
  players: "M-10-7A5.5 5.5 0 1 0 1-7 5.5 5.5 0 1 0-10-7M-15 13Q-15 4-4.5 4T6 13M7-12A5.5 5.5 0 0 1 7-2M10 4Q16 6 16 13",
  print: "M-8-5V-13H8V-5M-8 8H-14V-5H14V8H8M-8 3H8V14H-8Z",
  erase: "M-6-10H15V10H-6L-16 0ZM-1-4 7 4M7-4-1 4",
  flag: "M-10 14V-13M-10-11H12L7-4 12 3H-10",
  redo: "M7-13 14-6 7 1M14-6H-4A9.5 9.5 0 0 0-4 13H5",
  minus: "M-11 0H11",
  down: "M-11-5 0 6 11-5",
  turnLeft: "M-11-6A12 12 0 1 1-12 3M-12-14V-5H-3",
  save: "M-13-13H7L13-7V13H-13ZM-6 13V3H6V13M-6-13V-6H3",
  export: "M0-14V4M-7-3 0 4 7-3M-13 6V13H13V6",
  remove: "M-13-8H13M-5-8V-13H5V-8M-9-8-8 14H8L9-8",
  copy: "M-5-5H13V13H-5ZM-13 6V-13H6",
  fill: "M-7-15 8 0-4 12-15 1-3-11M-15 1H7M13 6Q18 14 13 14T13 6",
  photo: "M-16-8H-8L-5-13H5L8-8H16V13H-16ZM-6 2A6 6 0 1 0 6 2 6 6 0 1 0-6 2",
  pin: "M0 15C-16-3-9-14 0-14S16-3 0 15ZM0-5V-4.8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) => picture(line(PATHS[name], "currentColor", 3.2));
