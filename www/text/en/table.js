// English: the words of a first game. Each other file in this folder is a part that loads on its own.
// `{name}` is filled in, and an object holds the plural forms that `count` chooses from.

import advice from "./table/advice.js";
import board from "./table/board.js";
import clock from "./table/clock.js";
import computer from "./table/computer.js";
import faults from "./table/faults.js";
import online from "./table/online.js";
import replay from "./table/replay.js";
import screens from "./table/screens.js";

export const name = "English";

export default { ...advice, ...board, ...clock, ...computer, ...faults, ...online, ...replay, ...screens };
