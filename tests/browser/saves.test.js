// Saving, as the page wires it up and words it. tests/node/storage.test.js has the rest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act, offered } from "./support/actions.js";
import { until } from "./support/browsers.js";
import { SMALL, downloaded, engine, play, playedUntil, record, recordOf, setRecord, stage } from "./support/stage.js";
import { setOptions, toNewGame } from "./support/start.js";
import { gameIn, movesOf, startGame, tap } from "./support/table.js";

const { server, open } = await stage();
const SLOT = "marabunta:autosave:/#1";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function savedGames(game) {
  if (await game.locator(".shade").isHidden()) await act(game, "home");
  await act(game, ...((await game.locator('.home [data-action="saved"]').count()) ? ["saved"] : ["more", "saved"]));
  await game.locator('[data-panel="saved"]').waitFor();
  return game.locator('.panel .list:not([data-list="friends"]) .list-row');
}

async function importFile(game, name, buffer) {
  await act(game, "tools");
  await game.locator('input[type="file"]').setInputFiles({ name, mimeType: "application/json", buffer });
}

async function reload(page) {
  await page.reload();
  return gameIn(page);
}

test("names and choices are remembered, and a displaced game stays among the saved ones", async (t) => {
  const { page, game } = await open(t);
  await toNewGame(game, "human");
  await game.locator('input[name="red"]').fill("Ada");
  await setOptions(game, 'input[name="map"][value="advanced"]');
  await startGame(game);
  await play(game, "roll");
  const first = await recordOf(game);
  await reload(page);
  await act(game, "home");
  await startGame(game);
  assert.deepEqual(JSON.parse(await recordOf(game)).setup, {
    map: "advanced",
    sheet: "basic",
    first: "red",
    names: { red: "Ada" },
  });
  const rows = await savedGames(game);
  assert.equal(await rows.count(), 2);
  await rows.nth(1).click();
  assert.equal(await recordOf(game), first);
});

test("a game is exported without its seed, and imported as people save it", async (t) => {
  const { page, game } = await open(t);
  await setRecord(
    game,
    JSON.stringify({ ...JSON.parse(playedUntil((view) => view.round === 3)), meta: { id: "mine" } }),
  );
  await act(game, "share");
  const file = await downloaded(page, () => game.locator('.panel [data-action="export"]').click());
  assert.equal(file, await recordOf(game));
  assert.doesNotMatch(file, /seed/);
  const windows = `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`;
  const choose = async (buffer) => {
    await setRecord(game, record([]));
    await savedGames(game);
    await importFile(game, "game.json", buffer);
  };
  for (const encoding of ["utf8", "utf16le"]) {
    await choose(Buffer.from(windows, encoding));
    await until(async () => (await recordOf(game)) === file);
  }
  assert.equal(await recordOf(await reload(page)), file);
  assert.equal(await (await savedGames(game)).count(), 1, "imported twice, it is listed once");
  await choose(Buffer.from(record(["roll 1 1 1 1 1 1 white-0", "take tile"])));
  assert.match(await game.locator(".notice").textContent(), /game\.json.*part of the round.*move 2/);
  assert.deepEqual(await movesOf(game), []);
});

const TROUBLES = {
  throws: () => {
    const { localStorage } = window;
    Object.defineProperty(window, "localStorage", { get: () => (window.mended ? localStorage : JSON.parse("no")) });
  },
  "is full": () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = (...item) => (window.mended ? setItem.apply(localStorage, item) : JSON.parse("full"));
  },
};
for (const [trouble, before] of Object.entries(TROUBLES)) {
  test(`while localStorage ${trouble}, play goes on, with a notice and a way to export`, async (t) => {
    const { page, game } = await open(t, { before });
    await startGame(game);
    await play(game, "roll", "split blue");
    assert.match(await game.locator(".notice").textContent(), /not all is being saved/);
    assert.equal(await downloaded(page, () => tap(game, ".notice .button >> nth=0")), await recordOf(game));
    await page.evaluate(() => (window.mended = true));
    await play(game, "take tile");
    assert.equal(await game.locator(".notice").count(), 0);
    assert.match(Object.values(await stored(page)).join(), /take tile/);
  });
}

test("an autosave that is damaged or newer is said to be, and can be exported", async (t) => {
  const texts = ['{"format":1,"id":"a","record":"{\\"format\\":1,\\"set', '{"format":3,"game":"of tomorrow"}'];
  texts.push(JSON.stringify({ format: 1, id: "a", record: '{"format":99}' }));
  const { page, game } = await open(t);
  for (const text of texts) {
    await page.evaluate(([key, text]) => void [localStorage.clear(), localStorage.setItem(key, text)], [SLOT, text]);
    await reload(page);
    assert.match(await game.locator(".notice").textContent(), /damaged, or comes from a newer release/);
    assert.equal(await downloaded(page, () => tap(game, ".notice .button >> nth=0")), text);
  }
  await tap(game, ".notice .close");
  await startGame(game);
  await play(game, "roll");
  const row = (await savedGames(await reload(page))).filter({ hasText: "Damaged" });
  assert.equal(await downloaded(page, () => row.click()), texts[2]);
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
  await until(async () =>
    Object.values(await stored(tab))
      .join()
      .includes("split blue"),
  );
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
  await showsNames(".table");
  await act(game, "log");
  await game.locator('[data-panel="log"]').waitFor();
  await showsNames('[data-panel="log"]');
  await page.keyboard.press("Escape");
  await savedGames(game);
  await showsNames('[data-list="finished"]');
  await showsNames('[data-list="friends"]');
});

test("storage-key=off stores nothing", async (t) => {
  const { page, game } = await open(t, { path: "?storage-key=off" });
  await startGame(game);
  await play(game, "roll");
  assert.deepEqual([await stored(page), await game.locator(".notice").count()], [{}, 0]);
});

test("a friend's link opens the friend's game, however often one's own is played in between", async (t) => {
  const friends = record(["roll 1 1 1 1 1 1 white-0", "split blue"]);
  const link = `${server.url}#g=${engine.writeLink(engine.Game.load(friends))}`;
  const { page, game } = await open(t);
  await startGame(game);
  await play(game, "roll");
  await page.goto(link);
  await reload(page);
  await (await savedGames(game)).click();
  await play(game, "split pink");
  assert.equal((await movesOf(await reload(page)))[1], "split pink");
  await page.goto("about:blank");
  await page.goto(link);
  assert.equal((await movesOf(await gameIn(page)))[1], "split blue");
});

test("pages with other queries have a game each, and one list holds them all, for export and import", async (t) => {
  const { page, game } = await open(t, { path: "?p=7" });
  await setRecord(game, record([], { names: { red: "Ada", blue: "שרה" } }));
  await play(game, "roll");
  await page.goto(`${server.url}?p=8`);
  assert.equal(await recordOf(await gameIn(page)), null);
  const rows = await savedGames(game);
  assert.match(await rows.textContent(), /^.Ada. and .שרה. +Round 1 · just now 0 : 0/);
  await act(game, "tools");
  const all = await downloaded(page, () => act(game, "export-all"), null);
  await act(game, "select");
  await rows.click();
  await act(game, "delete", "really-delete");
  assert.equal(await rows.count(), 0);
  await importFile(game, "all.json", all);
  assert.match(await game.locator(".notice").textContent(), /Games added: 1\./);
  assert.equal(await (await savedGames(await reload(page))).count(), 1);
});

test("a finished game's link has its date and its kind, and is kept without a move, once, as no result of ours", async (t) => {
  const meta = { date: "2026-03-14", strict: true, bots: { blue: 10 } };
  const code = engine.writeLink(engine.Game.load(record(["resign blue"], {}, meta)));
  const { page, game } = await open(t, { path: `#g=${code}` });
  await game
    .getByText(/14 March 2026/)
    .first()
    .waitFor();
  await game.getByText("Match game").first().waitFor();
  await act(game, "keep");
  assert.equal(await (await savedGames(await reload(page))).count(), 1);
  assert.equal((await stored(page))["marabunta:progress"], undefined);
  await page.goto("about:blank");
  await page.goto(`${server.url}#g=${code}`);
  assert.ok(!(await offered(await gameIn(page))).includes("keep"));
});

test("a Real dice game is still one when it is imported", async (t) => {
  const { game } = await open(t);
  await setOptions(game, '[name="realDice"]');
  await startGame(game);
  const file = Buffer.from(await recordOf(game));
  const other = await open(t);
  await savedGames(other.game);
  await importFile(other.game, "game.json", file);
  await until(async () => /"name":"dice"/.test(Object.values(await stored(other.page)).join()));
});

test("a game started in a puzzle's element survives a reload", async (t) => {
  const { page, game } = await open(t, { path: "?mode=puzzle" });
  await act(game, "home");
  await startGame(game);
  await play(game, "roll");
  const before = await recordOf(game);
  assert.equal(await recordOf(await reload(page)), before);
});

test("a player who comes back later sees what waits, and is one tap from it", async (t) => {
  const { page, game } = await open(t, { size: [360, 640] });
  await act(game, "play", "start");
  assert.deepEqual(JSON.parse(await recordOf(game)).meta.bots, { blue: "easy" }, "a phone is not shared");
  await page.goto("about:blank");
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto(server.url);
  const back = await gameIn(page);
  assert.match(await back.locator(".home .gold").textContent(), /^Nibbler +Round 1 · yesterday/);
  await tap(back, ".home .gold");
  assert.ok(await back.locator(".shade").isHidden());
});

test("of 500 games only those in view are drawn, and the finished ones are cleared at once", async (t) => {
  const text = JSON.stringify({ format: 2, savedAt: 1, version: "a", mode: { name: "local" }, record: playedUntil() });
  const before = (text) => {
    for (let id = 0; id < 500; id++) localStorage.setItem(`marabunta:game:${id}`, text);
  };
  const { game } = await open(t, { before, argument: text });
  const rows = await savedGames(game);
  assert.equal(await rows.count(), 12);
  await game.getByRole("button", { name: "Show more (488 left)" }).click();
  assert.equal(await rows.count(), 36);
  await act(game, "tools", "select", "select-finished");
  await rows.first().click();
  await act(game, "delete");
  assert.equal(await game.locator(".panel h2").textContent(), "Delete 499 games?");
  await act(game, "really-delete");
  assert.equal(await rows.count(), 1);
});
