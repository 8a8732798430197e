// A relay that shares no code with ours: PyPI's nostr-sdk, which scripts/test installs.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "./server.js";

const PYTHON = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "marabunta/nostr-sdk/bin/python");
const SCRIPT = fileURLToPath(new URL("second-relay.py", import.meta.url));

export const installed = () => spawnSync(PYTHON, ["-c", "from nostr_sdk import LocalRelayBuilder"]).status === 0;

/** Gives `{ url, port, close }`. `close` kills it; the same `port` and `folder` bring it back with its events. */
export async function startSecondRelay({ port = 0, folder } = {}) {
  port ||= await freePort();
  const store = folder ?? mkdtempSync(join(tmpdir(), "marabunta-relay-"));
  const child = spawn(PYTHON, [SCRIPT, String(port), store], { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit").finally(() => folder ?? rmSync(store, { recursive: true, force: true }));
  const failed = ended.then(() => Promise.reject(new Error("the second relay stopped before it listened")));
  await Promise.race([once(child.stdout, "data"), failed]);
  const close = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  return { url: `ws://127.0.0.1:${port}`, port, close };
}
