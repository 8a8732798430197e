// Polish. A player's name cannot be declined and has no known gender, so it only ever stands as
// the subject of a verb in the present tense, or before a colon.

import advice from "./table/advice.js";
import board from "./table/board.js";
import clock from "./table/clock.js";
import computer from "./table/computer.js";
import faults from "./table/faults.js";
import online from "./table/online.js";
import replay from "./table/replay.js";
import screens from "./table/screens.js";

export const name = "Polski";

export default { ...advice, ...board, ...clock, ...computer, ...faults, ...online, ...replay, ...screens };
