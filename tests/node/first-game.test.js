import assert from "node:assert/strict";
import { test } from "node:test";
import { firstGame } from "../../www/features/arrival/first-game.js";

const PLAIN = {
  mode: "play",
  src: null,
  link: null,
  isFramed: false,
  hasRecord: false,
  hasPuzzle: false,
  isReload: false,
  last: null,
};
const [link, src] = ["#g=abc", "/final.json"];
const after = (source, isOver = false) => ({ source, isOver, age: 0 });

/** What is tried in order, then the link that is remembered and the original that has been seen. */
const TABLE = {
  "a first visit": [{}, "title"],
  "a reload": [{ last: after(null) }, "last title"],
  "a script's record leaves src unfetched": [{ hasRecord: true, src, last: after(null) }, "last title"],
  "a link": [{ link, last: after(null) }, "original last title", link],
  "a link comes before src": [{ link, src, last: after(src) }, "original last title", link],
  "a reload after playing on from a link": [{ last: after(link) }, "last title", link, link],
  "the same link, opened again": [{ link, last: after(link) }, "original last title", link],
  "a frame whose link was played on from": [{ link, isFramed: true, last: after(link) }, "last title", link, link],
  "a frame with another link": [{ link, isFramed: true, last: after("#g=old") }, "original last title", link],
  "a report": [{ src, last: after(null) }, "original last title"],
  "a report that was played on from": [{ src, last: after(src) }, "last title", null, src],
  "a report that the site has replaced": [{ src, last: after("/old.json") }, "original last title"],
  "a report that the site has taken away": [{ last: after(src) }, "last title"],
  "a puzzle's element": [{ mode: "puzzle", src }, "puzzle"],
  "a game started in a puzzle's element": [{ mode: "puzzle", last: after(null) }, "last puzzle"],
  "the puzzle again, once that game is over": [{ mode: "puzzle", last: after(null, true) }, "puzzle"],
  "a link in a puzzle's element": [{ mode: "puzzle", link }, "original title", link],
  "a half-played puzzle": [{ hasPuzzle: true }, "openPuzzle title"],
  "a half-played puzzle in its element": [{ mode: "puzzle", hasPuzzle: true }, "openPuzzle puzzle"],
  "a script's record in a puzzle's element": [{ mode: "puzzle", hasRecord: true }, "title"],
};

for (const [name, [given, order, link = null, seen = null]] of Object.entries(TABLE)) {
  test(name, () => {
    const { over: _, ...first } = firstGame({ ...PLAIN, ...given });
    assert.deepEqual(first, { order: order.split(" "), link, seen });
  });
}

test("after an hour away the title lies over the last game, unless the page was reloaded or names a game", () => {
  const last = { ...after(null), age: 2 * 3_600_000 };
  const cases = [{}, { hasPuzzle: true }, { isReload: true }, { src }, { mode: "replay" }, { last: after(null) }];
  assert.deepEqual(
    [...cases, { isReload: true, hasPuzzle: true }].map((given) => firstGame({ ...PLAIN, last, ...given }).over),
    ["title", "title", null, null, null, null, "openPuzzle"],
  );
});
