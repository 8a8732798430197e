// Nothing that a player has played is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/browsers.js";
import { SMALL, downloaded, play, playedUntil, record, recordOf, setRecord, stage } from "./support/stage.js";
import { gameIn, movesOf, startGame, tap } from "./support/table.js";

const { server, open } = await stage();
const SLOT = "marabunta:autosave:/#1";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function savedGames(game) {
  if (await game.locator(".shade").isHidden()) await tap(game, '[data-tap="button:menu"]');
  await game.locator('[data-action="saved"]').click();
  await game.locator('[data-panel="saved"]').waitFor();
  return game.locator(".rows li");
}

async function reload(page) {
  await page.reload();
  return gameIn(page);
}

test("a reload before a roll gives the same dice", async (t) => {
  const { page, game } = await open(t);
  await startGame(game);
  const before = (await stored(page))[SLOT];
  await play(game, "roll");
  const rolled = await movesOf(game);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SLOT, before]);
  await play(await reload(page), "roll");
  assert.deepEqual(await movesOf(game), rolled);
});

test("names and choices are remembered, and a displaced game stays among the saved ones", async (t) => {
  const { page, game } = await open(t);
  await game.locator('input[name="red"]').fill("Ada");
  await tap(game, 'input[name="map"][value="advanced"]');
  await startGame(game);
  await play(game, "roll");
  const first = await recordOf(game);
  await reload(page);
  await tap(game, '[data-tap="button:menu"]');
  await tap(game, '[data-action="new"]');
  await startGame(game);
  assert.deepEqual(JSON.parse(await recordOf(game)).setup, {
    map: "advanced",
    sheet: "basic",
    first: "red",
    names: { red: "Ada" },
  });
  const rows = await savedGames(game);
  assert.equal(await rows.count(), 2);
  await tap(game, '[data-action="open"] >> nth=1');
  assert.equal(await recordOf(game), first);
});

test("looking at another game costs nothing until a move is played in it", async (t) => {
  const { page, game } = await open(t);
  await startGame(game);
  await play(game, "roll");
  const mine = await recordOf(game);
  await setRecord(game, record([], SMALL));
  assert.equal(await recordOf(await reload(page)), mine);
  await setRecord(game, record([], SMALL));
  await play(game, "roll");
  assert.equal(JSON.parse(await recordOf(await reload(page))).setup.map.name, "small");
  assert.equal(await (await savedGames(game)).count(), 2);
});

test("a game is exported without its seed, and imported as people save it", async (t) => {
  const { page, game } = await open(t);
  await setRecord(
    game,
    playedUntil((view) => view.round === 3),
  );
  await tap(game, '[data-tap="button:menu"]');
  const file = await downloaded(page, () => tap(game, '[data-action="export"]'));
  assert.equal(file, await recordOf(game));
  assert.doesNotMatch(file, /seed/);
  const windows = `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`;
  const choose = async (buffer) => {
    await setRecord(game, record([]));
    await savedGames(game);
    await game.locator('input[type="file"]').setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  };
  for (const encoding of ["utf8", "utf16le"]) {
    await choose(Buffer.from(windows, encoding));
    await until(async () => (await recordOf(game)) === file);
  }
  await choose(Buffer.from(record(["roll 1 1 1 1 1 1 white-0", "take tile"])));
  assert.match(await game.locator(".notice").textContent(), /game\.json.*part of the round.*move 2/);
  assert.deepEqual(await movesOf(game), []);
});

const TROUBLES = {
  throws: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }),
  "is full": () => (Storage.prototype.setItem = () => JSON.parse("full")),
};
for (const [trouble, before] of Object.entries(TROUBLES)) {
  test(`when localStorage ${trouble}, play goes on, with a notice and a way to export`, async (t) => {
    const { page, game } = await open(t, { before });
    await startGame(game);
    await play(game, "roll", "split blue");
    assert.match(await game.locator(".notice").textContent(), /nothing is being saved/);
    assert.equal(await downloaded(page, () => tap(game, ".notice .button >> nth=0")), await recordOf(game));
  });
}

const UNREADABLE = {
  damaged: '{"format":1,"id":"a","record":"{\\"format\\":1,\\"set',
  newer: JSON.stringify({ format: 2, game: "of tomorrow" }),
  "a newer record": JSON.stringify({ format: 1, id: "a", record: '{"format":3}' }),
};
for (const [kind, text] of Object.entries(UNREADABLE)) {
  test(`an autosave that is ${kind} is kept aside and can be exported`, async (t) => {
    const { page, game } = await open(t);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SLOT, text]);
    await reload(page);
    assert.match(await game.locator(".notice").textContent(), /damaged, or comes from a newer release/);
    await startGame(game);
    await play(game, "roll");
    const rows = await savedGames(await reload(page));
    const exported = await downloaded(page, () =>
      rows.filter({ hasText: "damaged" }).locator('[data-action="export"]').click(),
    );
    assert.equal(exported, text);
  });
}

test("a damaged autosave that there is no room to set aside is not overwritten", async (t) => {
  const before = (slot) => {
    localStorage.setItem(slot, "damaged");
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = (key, text) =>
      key === slot ? setItem.call(localStorage, key, text) : JSON.parse("full");
  };
  const { page, game } = await open(t, { before, argument: SLOT });
  await startGame(game);
  await play(game, "roll");
  assert.equal((await stored(page))[SLOT], "damaged");
});

test("a second tab follows the first; if they part, both versions are kept", async (t) => {
  const { context, game } = await open(t);
  await startGame(game);
  const tab = await context.newPage();
  await tab.addInitScript(() =>
    addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation()),
  );
  await tab.goto(server.url);
  const other = await gameIn(tab);
  await play(game, "roll");
  await until(async () => (await movesOf(other)).length === 1);

  await tab.evaluate(() => (window.asleep = true));
  await play(game, "split blue");
  await until(async () => (await stored(tab))[SLOT].includes("split blue"));
  await play(other, "split pink");
  assert.match(await other.locator(".notice").textContent(), /Another tab/);
  const all = Object.values(await stored(tab)).join();
  assert.ok(all.includes("split blue") && all.includes("split pink"));
});

test("a name stays text everywhere", async (t) => {
  const names = { red: "<img src=x>", blue: "=1+1 {name} $&" };
  const { page, game } = await open(t);
  const finished = JSON.parse(playedUntil(undefined, { ...SMALL, names }));
  await setRecord(game, record(finished.moves.slice(0, -1), finished.setup));
  await play(game, "end");
  const showsNames = async (selector) => {
    const text = await game.locator(selector).textContent();
    assert.ok(text.includes(names.red) && text.includes(names.blue), selector);
    assert.equal(await game.locator("img").count(), 0);
  };
  await showsNames('[data-panel="result"]');
  await game.locator(".panel .close").click();
  await showsNames(".table");
  await tap(game, '[data-tap="button:log"]');
  await showsNames('[data-panel="log"]');
  await page.keyboard.press("Escape");
  await savedGames(game);
  await showsNames(".rows");
});

test("storage-key=off stores nothing", async (t) => {
  const { page, game } = await open(t, { path: "?storage-key=off" });
  await startGame(game);
  await play(game, "roll");
  assert.deepEqual([await stored(page), await game.locator(".notice").count()], [{}, 0]);
});

test("undoing the end of a game keeps the finished one", async (t) => {
  const { page, game } = await open(t);
  const { setup, moves } = JSON.parse(playedUntil(undefined, SMALL));
  await setRecord(game, record(moves.slice(0, -1), setup));
  await play(game, "end");
  await game.locator(".panel .close").click();
  await page.keyboard.press("Control+z");
  const rows = await (await savedGames(game)).allTextContents();
  assert.deepEqual(
    rows.map((row) => row.includes("Finished")),
    [false, true],
  );
});
