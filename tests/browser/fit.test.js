// The table fits the screens that it is promised on, with every legal layout.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LONG_NAMES, SMALL, engine, playedUntil, record, setRecord, stage } from "./support/stage.js";
import { act } from "./support/actions.js";
import { tap } from "./support/table.js";

const { server, open } = await stage();
const TABLETS = [
  [1024, 768],
  [1180, 720],
  [768, 1024],
];

/** Runs in the page: everything that does not fit. */
function misfits(element, { target, cell }) {
  const root = element.shadowRoot;
  const frame = element.getBoundingClientRect();
  const found = [];
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (part) => part.getClientRects().length && !part.closest("[inert], .table[aria-hidden]"),
    );
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (frame.height > innerHeight) found.push("the element is taller than the window");
  for (const part of shown("[data-cell], .item, .group, .leaf, .button, .tray, .sheet-body, .drawer")) {
    const box = part.getBoundingClientRect();
    const name = part.dataset.tap ?? part.className;
    const least = part.dataset.cell ? cell : target;
    if (Math.min(box.width, box.height) < least)
      found.push(`${part.dataset.cell ? "a cell" : name} is ${box.width} × ${box.height}`);
    const room = part.matches(".group") ? part.closest(".sheet-body").getBoundingClientRect() : frame;
    if (
      box.left < room.left - 1 ||
      box.right > room.right + 1 ||
      box.top < room.top - 1 ||
      box.bottom > room.bottom + 1
    )
      found.push(`${name} sticks out`);
  }
  for (const part of shown(`.bar, .tray, .button, .sheet, .sheet .name${target ? ", .prompt-words" : ""}`)) {
    if (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
      found.push(`${part.className} overflows: ${part.textContent.slice(0, 160)}`);
  }
  const places = shown(".bar, .sheet, .board, .tray").map((part) => [part.className, part.getBoundingClientRect()]);
  for (const [name, a] of places)
    for (const [other, b] of places)
      if (name < other && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)
        found.push(`${name} and ${other} overlap`);
  const cells = shown("[data-cell]").map((cell) => cell.getBoundingClientRect());
  for (const leaf of shown(".leaf")) {
    const box = leaf.getBoundingClientRect();
    if (
      cells.some(
        (cell) =>
          cell.left < box.right - 1 &&
          cell.right > box.left + 1 &&
          cell.top < box.bottom - 1 &&
          cell.bottom > box.top + 1,
      )
    )
      found.push(`${leaf.dataset.tap} covers a cell`);
  }
  return [...new Set(found)];
}

/** Runs in the page: opens each position, and gathers what does not fit, and each place that the map has had. */
async function misfitsIn(element, [limits, records]) {
  const [found, places] = [new Set(), new Set()];
  for (const record of records) {
    element.record = record;
    await new Promise(setTimeout);
    for (const misfit of window.misfits(element, limits)) found.add(misfit);
    places.add(JSON.stringify(element.shadowRoot.querySelector(".map").getBoundingClientRect()));
  }
  return places.size > 1 ? [...found, "the map moves"] : [...found];
}

/** One position of a whole game for each way that the table can look in it. */
function positionsOfAGame() {
  const game = engine.Game.load(
    playedUntil(undefined, { names: { ...LONG_NAMES, red: "Maksymilian Wawrzyniak-Wyszomirski" } }),
  );
  const { setup, moves } = JSON.parse(game.save());
  const looks = new Map();
  for (let count = 0; count < moves.length; count++) {
    const { phase, effect, items, round } = game.viewAt(count);
    const withTile = items.filter(({ group }) => group === "tile").length;
    const look =
      effect?.name ?? `${phase} ${phase === "split" ? items[6].effect : withTile} ${phase === "roll" && round > 1}`;
    if (!looks.has(look)) looks.set(look, count);
  }
  return [...looks.values(), moves.length - 1, moves.length].map((count) => record(moves.slice(0, count), setup));
}

const POSITIONS = positionsOfAGame();
const FEW = [...POSITIONS.slice(1, 4), ...POSITIONS.slice(-1)];
const TABLET = { target: 44, cell: 44 };
const PHONE = { target: 38, cell: 32 };
const { page, game } = await open({ after }, { path: "?storage-key=off", before: `window.misfits = ${misfits}` });

await setRecord(game, record([]));

async function resize(width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

// Polish runs longer, so it is tried at every size.
for (const [lang, size, limits, positions] of [
  ["en", [360, 640], PHONE, POSITIONS],
  ["pl", [360, 640], PHONE, POSITIONS],
  ["pl", TABLETS[0], TABLET, POSITIONS],
  ["pl", TABLETS[1], TABLET, FEW],
  ["pl", TABLETS[2], TABLET, FEW],
]) {
  test(`a whole game fits ${size.join(" × ")} in ${lang}, with long names`, async () => {
    await game.evaluate((element, lang) => element.setAttribute("lang", lang), lang);
    await game.locator(`.game[lang=${lang}]`).waitFor();
    await resize(...size);
    assert.deepEqual(await game.evaluate(misfitsIn, [limits, positions]), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  });
}

test("on a phone, what the status line cannot hold is behind a tap, and so are the sheets and what is to come", async () => {
  await game.evaluate((element) => element.setAttribute("lang", "en"));
  await game.locator(".bar-round", { hasText: "Round" }).waitFor({ state: "attached" });
  await resize(360, 640);
  await setRecord(game, record([], { names: LONG_NAMES }));
  const map = await game.locator(".map").boundingBox();
  assert.equal(await game.locator(".prompt-more").isVisible(), false);
  await tap(game, '[data-tap="leaf:pink"]');
  await tap(game, ".prompt-more");
  assert.deepEqual(await game.evaluate(misfits, PHONE), []);

  await tap(game, ".sheet.blue .sheet-score");
  assert.equal(await game.locator(".drawer header").textContent(), LONG_NAMES.blue);
  assert.equal(await game.locator(".drawer .group:visible").count(), 6);
  await tap(game, ".endings");
  const { tilesToCome, freeCupcakes } = new engine.Game({ seed: "test" }).view();
  assert.equal(await game.locator(".drawer .tiles li").count(), tilesToCome.length);
  assert.match(await game.locator(".drawer").textContent(), new RegExp(`${freeCupcakes} cupcakes on the map`));
  assert.deepEqual(await game.evaluate(misfits, PHONE), []);
  await page.keyboard.press("Escape");
  assert.deepEqual([await game.locator(".drawer").isVisible(), await game.locator(".map").boundingBox()], [false, map]);
});

test("a name stays whole beside a clock on a phone", async () => {
  const names = { red: "Maksymilian", blue: "Anna Wiśniewska" };
  await setRecord(game, record([], { names }, { clock: { minutes: 15 } }));
  await game.locator(".sheet.blue .clock").waitFor();
  assert.deepEqual(await game.locator(".sheet .name").allTextContents(), Object.values(names));
  assert.deepEqual(await game.evaluate(misfits, PHONE), []);
});

test("on a phone, the pad for real dice and each move's words keep to their rows, and a replay's sheets can be read", async () => {
  await game.evaluate((element) => element.setAttribute("lang", "pl"));
  await resize(360, 640);
  await setRecord(game, record([], {}, { realDice: true }));
  await game.locator(".dice-pad").waitFor();
  assert.deepEqual(await game.evaluate(misfits, PHONE), []);
  // A replay words each move as the computer's is worded.
  await setRecord(
    game,
    playedUntil(({ round }) => round === 3, { names: { red: "Strażniczka", blue: "Zwiadowca" } }),
  );
  await act(game, "log", "replay");
  const cut = await game.evaluate(async ({ shadowRoot }) => {
    const [words, found] = [shadowRoot.querySelector(".prompt-words"), []];
    for (let next; (next = shadowRoot.querySelector('[data-action="forward"]')); await new Promise(setTimeout)) {
      if (words.scrollHeight > words.clientHeight + 2) found.push(words.innerText);
      next.click();
    }
    return found;
  });
  assert.deepEqual(cut, []);

  // A name in its header opens that player's sheet.
  await tap(game, ".report .blue");
  assert.equal(await game.locator(".drawer header").textContent(), "Zwiadowca");
  assert.ok((await game.locator(".drawer .cupcake-row > *").first().boundingBox()).width >= 28);
});

test("on a phone held sideways nothing covers anything", async () => {
  await resize(740, 280);
  assert.deepEqual(await game.evaluate(misfitsIn, [{ target: 0, cell: 20 }, FEW]), []);
});

test("it fits a blog's columns, and a height set on it", async (t) => {
  server.options.routes["/club.css"] = "body { margin: 0 }";
  const { game } = await open(t, {
    body: '<link rel="stylesheet" href="/club.css"><marabunta-game lang="pl"></marabunta-game>',
    before: `window.misfits = ${misfits}`,
  });
  for (const [style, fit] of [
    ["width: 328px; height: 580px", "upright phone"],
    ["width: 650px", "upright small"],
    ["width: 1000px; height: 600px", "sideways large"],
    ["width: 800px; height: 540px", "sideways small"],
    ["width: 740px; height: 360px", "sideways phone"],
  ]) {
    await game.evaluate((element, style) => (element.style.cssText = style), style);
    const [way, size] = fit.split(" ");
    await game.locator(`[data-way="${way}"][data-size="${size}"]`).waitFor();
    assert.deepEqual(await game.evaluate(misfitsIn, [{ target: 0, cell: 28 }, FEW]), [], style);
  }
  assert.equal((await game.boundingBox()).height, 360);
});

test("it fills a large monitor", async () => {
  await setRecord(game, record([]));
  await resize(2560, 1400);
  assert.deepEqual(await game.evaluate(misfits, { target: 80, cell: 88 }), []);
});

const filled = (columns, rows) => ({
  name: "full",
  rows: Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => "BGOPSY"[(column + row) % 6] + (column ? "" : "*")).join(" "),
  ),
});
const groups = (count) => Array.from({ length: count }, () => ({ crates: 6, bonus: "cream-111" }));
const sheet = (count) => ({
  name: "long",
  anthills: 4,
  cupcakePoints: Array(count ? 16 : 0).fill(9),
  crateGroups: groups(count),
});

test("any layout up to 10 columns and 11 rows keeps the table's sizes", async () => {
  await resize(1024, 768);
  const layouts = [
    { map: filled(10, 11), sheet: sheet(10) },
    { map: filled(6, 1), sheet: sheet(0) },
    { map: { name: "islands", rows: ["B* . . G", ". . . .", "O . P . . S", ". . . . . . Y"] }, sheet: sheet(6) },
    { map: engine.generateMap({ seed: "fit", scattered: true }), sheet: sheet(7) },
  ];
  for (const [width, height] of TABLETS) {
    await resize(width, height);
    for (const layout of layouts) {
      await setRecord(game, record(["roll 1 1 1 1 1 1 two-crates", "split", "take tile"], layout));
      assert.deepEqual(await game.evaluate(misfits, TABLET), [], `${layout.map.name} at ${width} × ${height}`);
    }
  }
});

test("a larger map fits whole, and zooms to cells that can be tapped", async () => {
  await resize(1024, 768);
  await setRecord(game, record([], SMALL));
  assert.equal(await game.locator(".zoom").isVisible(), false);
  for (const map of [filled(16, 8), filled(8, 16)]) {
    await setRecord(game, record([], { map }));
    assert.deepEqual(await game.evaluate(misfits, { target: 44, cell: 28 }), []);
    if (await game.locator(".zoom").isVisible()) await tap(game, ".zoom");
    assert.ok((await game.locator('[data-cell="a1"]').boundingBox()).width >= 44);
  }
});

test("on a phone the zoom button covers no leaf", async () => {
  await resize(360, 640);
  const covered = (zoom) => {
    const own = zoom.getBoundingClientRect();
    const boxes = [...zoom.getRootNode().querySelectorAll(".leaf")].map((leaf) => leaf.getBoundingClientRect());
    return boxes.filter(
      (box) => box.right > own.left && box.left < own.right && box.top < own.bottom && box.bottom > own.top,
    ).length;
  };
  for (const map of [filled(16, 8), filled(8, 16)]) {
    await setRecord(game, record([], { map }));
    assert.equal(await game.locator(".zoom").evaluate(covered), 0);
    await tap(game, ".zoom");
    assert.equal(await game.locator(".zoom").evaluate(covered), 0);
  }
});

test("face to face, the sizes hold and the map lies still when the turn changes hands", async () => {
  await resize(1024, 768);
  await setRecord(game, record([]));
  await act(game, "settings");
  await tap(game, 'input[name="faceToFace"]');
  await act(game, "done");
  for (const [width, height] of TABLETS) {
    await resize(width, height);
    const places = [];
    for (const take of [[], ["take tile"], ["take rest", "end"]]) {
      await setRecord(game, record(["roll 1 1 1 1 1 1 two-crates", "split", ...take]));
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      assert.deepEqual(await game.evaluate(misfits, TABLET), [], `${width} × ${height}`);
      assert.equal(await game.locator(".sheet-track:visible").count(), 2);
      places.push(await game.locator(".map").boundingBox());
    }
    assert.deepEqual(places[2], places[0]);
  }
});
