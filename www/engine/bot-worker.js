// Where the bot thinks: in a Worker, or, where none runs, on the main thread under a short time cap.

import { compiledEngine, loadEngine } from "./load.js";
import { runJob } from "./jobs.js";
import { trusted } from "./trusted.js";

/** @import { Answers, Job } from "./jobs.js" */
/** @typedef {{ job: Job, onProgress: (progress: number) => void, signal?: AbortSignal, resolve: (answer: any) => void,
 *   module: WebAssembly.Module }} Task */

const MAIN_THREAD_MS = 80;
/** A Worker that says nothing for this long is taken for dead. */
const PATIENCE_MS = 15_000;
/** The coach is bounded by work and not by time, so a Worker that has begun a job of its may be silent for longer. */
const COACH_PATIENCE_MS = 120_000;
/** A search cannot hear that it is called off. If it goes on for this long, its Worker is replaced. */
const GRACE_MS = 700;
/** How long the main thread stands in after a first failure. It doubles with each further one. */
const REST_MS = 20_000;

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
  #lastId = 0;
  #watchdog = 0;

  /**
   * The answer to a job. It never comes if the job is aborted or `stop` is called.
   * @template {Job} J
   * @param {J} job @param {{ onProgress?: (progress: number) => void, signal?: AbortSignal }} [options]
   * @returns {Promise<Answers[J["kind"]]>}
   */
  async ask(job, { onProgress = () => {}, signal } = {}) {
    const module = await compiledEngine();
    return new Promise((resolve) => {
      if (signal?.aborted) return;
      const id = ++this.#lastId;
      signal?.addEventListener("abort", () => this.#callOff(id));
      this.#post(id, { job, module, onProgress, signal, resolve });
    });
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
    this.#worker?.postMessage({ id });
    this.#unwanted.add(id);
    setTimeout(() => {
      if (!this.#unwanted.has(id)) return;
      const waiting = [...this.#tasks];
      this.stop();
      for (const [id, task] of waiting) this.#post(id, task);
    }, GRACE_MS);
  }

  /** Ends the Worker. The next job starts another. */
  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#tasks.clear();
    this.#unwanted.clear();
    clearTimeout(this.#watchdog);
  }

  /** @param {{ id: number, progress?: number, answer?: unknown, failed?: boolean }} message */
  #receive({ id, progress, answer, failed }) {
    const task = this.#tasks.get(id);
    if (failed) return this.#fallBack();
    if (progress !== undefined) task?.onProgress(progress);
    else if (this.#tasks.delete(id)) task?.resolve(answer);
    else this.#unwanted.delete(id);
    // Only the coach reports progress.
    this.#watch(progress === undefined ? PATIENCE_MS : COACH_PATIENCE_MS);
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
    this.stop();
    for (const task of tasks) void this.#runHere(task);
  }

  /** @param {Task} task */
  async #runHere({ job, onProgress, signal, resolve }) {
    // The page gets to paint the tap before the thread is taken.
    await new Promise((painted) => setTimeout(painted, 30));
    const goOn = (/** @type {number} */ progress) => (onProgress(progress), !signal?.aborted);
    const answer = loadEngine().then((engine) => runJob(engine, job, MAIN_THREAD_MS, goOn));
    await answer.catch(() => {});
    if (!signal?.aborted) resolve(answer);
  }
}
