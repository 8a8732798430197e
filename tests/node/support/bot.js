// The page's computer, on this thread.
import { runJob } from "../../../www/engine/jobs.js";
import { reviewOn } from "../../../www/engine/review.js";
import * as engine from "../engine.js";

export const bot = {
  ask: (job) => runJob(engine, job, undefined),
  review(record, { onProgress } = {}) {
    return reviewOn(engine, record, [(round) => bot.ask({ kind: "reviewRound", record, round })], onProgress);
  },
};
