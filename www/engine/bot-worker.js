// Where the bot thinks: in a Worker, or, where none runs, on the main thread under a short time cap.

import { compiledEngine, loadEngine } from "./load.js";
import { runJob } from "./jobs.js";
import { reviewOn } from "./review.js";
import { trusted } from "./trusted.js";

/** @import { ReviewReport } from "../../pkg/marabunta.js" */
/** @import { Answers, Job } from "./jobs.js" */
/** @typedef {{ job: Job, signal?: AbortSignal, resolve: (answer: any) => void, module: WebAssembly.Module }} Task */

const MAIN_THREAD_MS = 80;
/** A Worker that says nothing for this long is taken for dead. */
const PATIENCE_MS = 15_000;
/** The coach is bounded by work and not by time, so a Worker that has begun a job of its may be silent for longer. */
const COACH_PATIENCE_MS = 120_000;
/** A search cannot hear that it is called off. If it goes on for this long, its Worker is replaced. */
const GRACE_MS = 700;
/** How long the main thread stands in after a first failure. It doubles with each further one. */
const REST_MS = 20_000;
/** Each Worker has an engine of its own, and a game has only nine rounds or so to share. */
const MOST_REVIEWERS = 5;

function startWorker() {
  const address = new URL("./worker.js", import.meta.url);
  if (address.origin === location.origin) return new Worker(trusted(address), { type: "module" });
  // A Worker's own script must come from the page's origin, but it may import from another.
  const script = new Blob([`import ${JSON.stringify(address.href)};`], { type: "text/javascript" });
  return new Worker(trusted(URL.createObjectURL(script)), { type: "module" });
}

export class BotWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** A Worker that failed is tried again after this time. */
  #restsUntil = 0;
  #failures = 0;
  /** The tasks that the Worker holds. @type {Map<number, Task>} */
  #tasks = new Map();
  /** The tasks that were called off, and that the Worker has not finished with. @type {Set<number>} */
  #unwanted = new Set();
  /** The Workers of the reviews under way. @type {Set<BotWorker>} */
  #reviewers = new Set();
  #lastId = 0;
  #watchdog = 0;

  /**
   * The answer to a job. It never comes if the job is aborted or `stop` is called.
   * @template {Job} J
   * @param {J} job @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<Answers[J["kind"]]>}
   */
  async ask(job, { signal } = {}) {
    const module = await compiledEngine();
    return new Promise((resolve) => {
      if (signal?.aborted) return;
      const id = ++this.#lastId;
      signal?.addEventListener("abort", () => this.#callOff(id));
      this.#post(id, { job, module, signal, resolve });
    });
  }

  /**
   * The review of a game, on Workers of its own, one for each core. It never comes if it is aborted or `stop` is called.
   * @param {string} record
   * @param {{ onProgress?: (partial: ReviewReport) => void, signal?: AbortSignal }} [options]
   */
  async review(record, { onProgress, signal } = {}) {
    const length = Math.min(navigator.hardwareConcurrency, MOST_REVIEWERS);
    const reviewers = Array.from({ length }, () => new BotWorker());
    for (const reviewer of reviewers) this.#reviewers.add(reviewer);
    const dismiss = () => {
      for (const reviewer of reviewers) {
        reviewer.stop();
        this.#reviewers.delete(reviewer);
      }
    };
    signal?.addEventListener("abort", dismiss);
    const threads = reviewers.map(
      (reviewer) => (/** @type {number} */ round) => reviewer.ask({ kind: "reviewRound", record, round }, { signal }),
    );
    return reviewOn(await loadEngine(), record, threads, onProgress).finally(dismiss);
  }

  /** @param {number} id @param {Task} task */
  #post(id, task) {
    this.#tasks.set(id, task);
    if (Date.now() < this.#restsUntil) return this.#runAllHere();
    try {
      this.#worker ??= Object.assign(startWorker(), {
        onmessage: (/** @type {MessageEvent} */ event) => this.#receive(event.data),
        onerror: (/** @type {Event} */ event) => (event.preventDefault(), this.#fallBack()),
      });
      this.#worker.postMessage({ id, module: task.module, job: task.job });
      if (this.#tasks.size === 1) this.#watch(PATIENCE_MS);
    } catch {
      this.#fallBack();
    }
  }

  /** @param {number} id */
  #callOff(id) {
    if (!this.#tasks.delete(id)) return;
    this.#unwanted.add(id);
    setTimeout(() => {
      if (!this.#unwanted.has(id)) return;
      const waiting = [...this.#tasks];
      this.#endWorker();
      for (const [id, task] of waiting) this.#post(id, task);
    }, GRACE_MS);
  }

  /** Ends every Worker. The next job starts another. */
  stop() {
    for (const reviewer of this.#reviewers) reviewer.stop();
    this.#endWorker();
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#tasks.clear();
    this.#unwanted.clear();
    clearTimeout(this.#watchdog);
  }

  /** @param {{ id: number, begun?: boolean, answer?: unknown, failed?: boolean }} message */
  #receive({ id, begun, answer, failed }) {
    const task = this.#tasks.get(id);
    if (failed) return this.#fallBack();
    this.#watch(begun ? COACH_PATIENCE_MS : PATIENCE_MS);
    if (begun) return;
    if (this.#tasks.delete(id)) task?.resolve(answer);
    else this.#unwanted.delete(id);
  }

  /** @param {number} patience */
  #watch(patience) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#tasks.size && this.#fallBack(), patience);
  }

  #fallBack() {
    this.#restsUntil = Date.now() + REST_MS * 2 ** this.#failures++;
    this.#runAllHere();
  }

  #runAllHere() {
    const tasks = [...this.#tasks.values()];
    this.#endWorker();
    for (const task of tasks) void this.#runHere(task);
  }

  /** @param {Task} task */
  async #runHere({ job, signal, resolve }) {
    // The page gets to paint the tap before the thread is taken.
    await new Promise((painted) => setTimeout(painted, 30));
    if (signal?.aborted) return;
    const answer = loadEngine().then((engine) => runJob(engine, job, MAIN_THREAD_MS));
    await answer.catch(() => {});
    if (!signal?.aborted) resolve(answer);
  }
}
