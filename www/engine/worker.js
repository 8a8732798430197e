// The bot's Worker. It is handed jobs, each with the compiled engine.

import { loadEngine } from "./load.js";
import { runJob } from "./jobs.js";

/** Only a very slow device reaches this; it keeps a turn well within the page's patience. */
const LONGEST_THOUGHT_MS = 6000;

/** @type {Set<number>} */
const wanted = new Set();

self.onmessage = async ({ data: { id, module, job } }) => {
  if (!job) return void wanted.delete(id);
  wanted.add(id);
  try {
    const millis = job.kind === "review" ? undefined : LONGEST_THOUGHT_MS;
    const engine = await loadEngine(module);
    if (job.kind !== "turn") postMessage({ id, progress: 0 });
    const answer = await runJob(engine, job, millis, (progress) => {
      postMessage({ id, progress });
      return wanted.has(id);
    });
    postMessage({ id, answer });
  } catch {
    postMessage({ id, failed: true });
  }
  wanted.delete(id);
};
