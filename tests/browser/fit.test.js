// The table fits the screens that it is promised on, with every legal layout.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LONG_NAMES, SMALL, engine, playedUntil, record, setRecord, stage } from "./support/stage.js";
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
  for (const part of shown("[data-cell], .item, .group, .leaf, .button, .bar-button, .tray, .option, .sheet-body")) {
    const box = part.getBoundingClientRect();
    const name = part.dataset.tap ?? part.className;
    const least = part.dataset.cell ? cell : target;
    if (Math.min(box.width, box.height) < least)
      found.push(`${part.dataset.cell ? "a cell" : name} is ${box.width} × ${box.height}`);
    const room = part.matches(".group") ? part.closest(".sheet-body").getBoundingClientRect() : frame;
    const scrolls = part.closest(".panel-body");
    if (
      !scrolls &&
      (box.left < room.left - 1 || box.right > room.right + 1 || box.top < room.top - 1 || box.bottom > room.bottom + 1)
    )
      found.push(`${name} sticks out`);
  }
  for (const part of shown(`.prompt, .bar, .tray, .button, .sheet, .guide${target ? ", .panel-body" : ""}`)) {
    const open = part.matches(".sheet[data-open]");
    if (!open && (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2))
      found.push(`${part.className} overflows: ${part.textContent.slice(0, 160)}`);
  }
  const places = shown(".bar, .table > .sheet, .board, .tray").map((part) => [
    part.className,
    part.getBoundingClientRect(),
  ]);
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

/** Runs in the page: opens each position, asks about things in it, and gathers what does not fit. */
async function misfitsIn(element, [limits, positions]) {
  const found = new Set();
  const drawn = () => new Promise(setTimeout);
  const prompt = element.shadowRoot.querySelector(".prompt");
  for (const { record, asks } of positions) {
    element.record = record;
    await drawn();
    for (const misfit of window.misfits(element, limits)) found.add(misfit);
    for (const thing of asks ? element.shadowRoot.querySelectorAll(asks) : []) {
      thing.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
      await null;
      if (prompt.scrollHeight > prompt.clientHeight + 2) found.add(`the prompt overflows: ${prompt.textContent}`);
    }
  }
  return [...found];
}

/** One position of a whole game for each way that the table can look in it. */
function positionsOfAGame() {
  const game = engine.Game.load(playedUntil(undefined, { names: LONG_NAMES }));
  const { setup, moves } = JSON.parse(game.save());
  const looks = new Map();
  for (let count = 0; count < moves.length; count++) {
    const { phase, effect, items, round } = game.viewAt(count);
    const withTile = items.filter(({ group }) => group === "tile").length;
    const look =
      effect?.name ?? `${phase} ${phase === "split" ? items[6].effect : withTile} ${phase === "roll" && round > 1}`;
    if (!looks.has(look))
      looks.set(look, { count, asks: phase === "split" && (round < 3 ? ".item" : '[data-tap="item:tile"]') });
  }
  looks.set("last", {
    count: moves.length - 1,
    asks: ".leaf, .red .group, .red .sheet-body > button, .endings, .to-come",
  });
  looks.set("over", { count: moves.length });
  return [...looks.values()].map(({ count, asks }) => ({ asks, record: record(moves.slice(0, count), setup) }));
}

const POSITIONS = positionsOfAGame();
const FEW = [...POSITIONS.slice(0, 7), ...POSITIONS.slice(-2)];
const TABLET = { target: 44, cell: 44 };
const { page, game } = await open({ after }, { path: "?storage-key=off", before: `window.misfits = ${misfits}` });

async function resize(width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

for (const [lang, word] of Object.entries({ en: "Undo", pl: "Cofnij" })) {
  for (const [size, limits] of [...TABLETS.map((size) => [size, TABLET]), [[360, 740], { target: 0, cell: 32 }]]) {
    test(`a whole game fits ${size.join(" × ")} in ${lang}, with 40-letter names`, async () => {
      await game.evaluate((element, lang) => element.setAttribute("lang", lang), lang);
      await game.locator('[data-tap="button:undo"]', { hasText: word }).waitFor({ state: "attached" });
      await resize(...size);
      assert.deepEqual(await game.evaluate(misfitsIn, [limits, POSITIONS]), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
      for (const step of ['[data-tap="button:menu"]', '[data-action="new"]', '.chamber[data-action="computer"]'])
        await game.locator(step).evaluate((button) => button.click());
      await game.locator('[data-panel="new-game"]').waitFor();
      assert.deepEqual(await game.evaluate(misfits, limits), []);
    });
  }
}

test("on a phone held sideways nothing covers anything", async () => {
  await resize(740, 280);
  assert.deepEqual(await game.evaluate(misfitsIn, [{ target: 0, cell: 20 }, FEW]), []);
});

test("it fits a 340 px and a 650 px column, and a height set on it", async (t) => {
  server.options.routes["/club.css"] = "body { margin: 0 }";
  const { game } = await open(t, {
    body: '<link rel="stylesheet" href="/club.css"><marabunta-game lang="pl"></marabunta-game>',
    before: `window.misfits = ${misfits}`,
  });
  for (const [style, fit] of [
    ["width: 340px", "narrow"],
    ["width: 650px", "tall"],
    ["width: 1000px; height: 600px", "wide"],
    ["width: 740px; height: 360px", "low"],
  ]) {
    await game.evaluate((element, style) => (element.style.cssText = style), style);
    await game.locator(`[data-fit="${fit}"]`).waitFor();
    assert.deepEqual(await game.evaluate(misfitsIn, [{ target: 0, cell: 20 }, FEW]), [], style);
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
    await tap(game, ".zoom");
    assert.ok((await game.locator('[data-cell="a1"]').boundingBox()).width >= 44);
  }
});

test("on a phone the zoom button covers no leaf", async () => {
  await resize(360, 740);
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
  await tap(game, '[data-tap="button:menu"]');
  await tap(game, 'input[name="faceToFace"]');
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
