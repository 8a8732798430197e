// The coach's routes.

import { hints } from "./hint.js";
import { reviews } from "./review.js";
import { whatIf } from "./what-if.js";

/** @param {import("../feature.js").Services} services */
export const create = (services) => ({ hint: hints(services), review: reviews(services), whatIf: () => whatIf(services) });
