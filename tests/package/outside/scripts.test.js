// scripts/play as a server, and what the scripts say to wrong input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHECKOUT, serve } from "../../browser/support/server.js";
import { run, startServer } from "../support/outside.js";

const play = (t, ...flags) => startServer(t, "scripts/play", ["--no-build", "--port", "0", ...flags], CHECKOUT);
const statuses = (url, paths) => Promise.all(paths.map(async (path) => (await fetch(url + path)).status));

test("scripts/play serves dist/ and nothing above it", async (t) => {
  const { url } = await play(t);
  assert.deepEqual(await statuses(url, ["", "sw.js", "..%2fCargo.toml", "%zz"]), [200, 200, 404, 404]);
});

test("scripts/play --source serves the page's sources, and keeps the rest of the checkout private", async (t) => {
  const { url } = await play(t, "--source");
  const paths = [
    "?lang=pl",
    "www/marabunta.js",
    "pkg/marabunta_bg.wasm",
    ".git/HEAD",
    "Cargo.toml",
    "www/..%2fCargo.toml",
  ];
  assert.deepEqual(await statuses(url, paths), [200, 200, 200, 404, 404, 404]);
});

test("a wrong option is refused by name", async (t) => {
  const busy = await serve();
  t.after(busy.close);
  const refusals = [
    ["scripts/play", ["--port"], /--port takes a number/],
    ["scripts/play", ["--port=70000"], /not "70000"/],
    ["scripts/play", ["--no-build", "--port", String(busy.port)], /cannot listen on port/],
    ["scripts/build", ["--fast"], /unknown option --fast/],
    ["scripts/test", ["browsers"], /unknown part or option browsers/],
    ["scripts/test", ["missing.test.js"], /no such test/],
  ];
  for (const [script, flags, message] of refusals) await assert.rejects(run(script, flags, CHECKOUT), message);
});

test("a missing browser is loud on a developer's machine, and fatal in CI", async () => {
  const script = ". scripts/lib/common.sh; . scripts/lib/test-tools.sh; cannot_test WebKit 'Install it.' 2>&1";
  const without = (CI) => run("bash", ["-c", script], CHECKOUT, { ...process.env, CI });
  assert.match(await without(""), /!! NOT TESTED: WebKit is missing/);
  await assert.rejects(without("true"), /CI cannot test with it/);
});

test("the crate, the npm package and the plug-in carry one version", () => {
  const places = {
    "Cargo.toml": /^version = "(.*)"/m,
    "package.json": /"version": "(.*)"/,
    "wordpress/marabunta/marabunta.php": /Version: +(.*)/,
    "wordpress/marabunta/readme.txt": /Stable tag: (.*)/,
  };
  const versions = Object.entries(places).map(
    ([file, pattern]) => pattern.exec(readFileSync(join(CHECKOUT, file), "utf8"))[1],
  );
  assert.equal(new Set(versions).size, 1, versions.join(", "));
});
