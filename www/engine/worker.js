// The bot's Worker. It is handed jobs, each with the compiled engine.

import { loadEngine } from "./load.js";
import { runJob } from "./jobs.js";

/** Only a very slow device reaches this; it keeps a turn well within the page's patience. */
const LONGEST_THOUGHT_MS = 6000;

self.onmessage = async ({ data: { id, module, job } }) => {
  try {
    const engine = await loadEngine(module);
    if (job.kind !== "turn") postMessage({ id, begun: true });
    postMessage({ id, answer: await runJob(engine, job, LONGEST_THOUGHT_MS) });
  } catch {
    postMessage({ id, failed: true });
  }
};
