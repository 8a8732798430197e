import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CHECKOUT } from "../../browser/support/server.js";
import { visit } from "../support/club.js";
import { gameIn, playsToTheEnd } from "../support/game.js";
import { run, scratch, startServer } from "../support/outside.js";

const HALF_AN_HOUR = 30 * 60_000;

test("in a fresh clone, scripts/play serves a game that can be played to its end", async (t) => {
  const clone = await scratch(t);
  await run("git", ["clone", "--quiet", String(pathToFileURL(CHECKOUT)), clone]);
  const { url } = await startServer(t, "scripts/play", ["--port", "0"], clone, HALF_AN_HOUR);
  const { page, errors } = await visit(t, url);
  await playsToTheEnd(await gameIn(page), { whole: true });
  assert.deepEqual(errors, []);
  assert.equal(await run("git", ["status", "--porcelain"], clone), "", "building changes no committed file");
});
