// For proofs outside the checkout: folders and programs that last as long as one test.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { until } from "../../browser/support/browsers.js";

/** A new folder holding `files`. */
export async function scratch(t, files = {}) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "marabunta-")));
  t.after(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

/** Runs a program to its end and gives what it printed. A failure carries all its output. */
export async function run(program, args, cwd, env = process.env) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw Object.assign(error, { message: `${error.message}\n${error.stdout}` });
  }
}

export async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, "exit");
}

/** Starts a server program and gives `{ url, output() }` once it has printed its loopback address. */
export async function startServer(t, program, args, cwd, millis) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  t.after(() => stop(child));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const printed = () => {
    if (child.exitCode !== null) throw new Error(`${program} stopped:\n${output}`);
    return /http:\/\/(localhost|127\.0\.0\.1):\d+\//.exec(output)?.[0];
  };
  return { url: await until(printed, `${program} to print its address`, millis), output: () => output };
}

export const answers = (url) =>
  fetch(url).then(
    (response) => response.ok,
    () => false,
  );
