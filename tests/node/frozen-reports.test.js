// A report's comments, and links that name the computer's seats, open whole in every later release.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/play/match.js";
import { reportOf } from "../../www/present/report.js";
import * as engine from "./engine.js";

const RECORD = String(engine.read("tests/frozen/report-1.json"));

test("a record with a report", () => {
  const comments = { 2: "Dwie kości <b>against</b> four." };
  assert.deepEqual(reportOf(Match.load(engine, RECORD)), { title: undefined, start: 2, comments });
});

test("links of versions 3 and 4", () => {
  const { setup, moves } = JSON.parse(RECORD);
  const meta = { bots: { red: 3, blue: "expert" } };
  const links = String(engine.read("tests/frozen/link-bots-1.txt"))
    .trim()
    .split("\n")
    .map((link) => engine.readLink(link));
  assert.deepEqual(
    links.map(({ record, stopAt }) => [JSON.parse(record), stopAt]),
    [
      [{ format: 1, setup, moves, meta }, null],
      [{ format: 2, setup, moves: [...moves, "resign red"], meta }, 2],
    ],
  );
});
