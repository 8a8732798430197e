// What each tap does, and what it must not do.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  SMALL,
  engine,
  hostPage,
  noteOf,
  play,
  playedUntil,
  record,
  setRecord,
  settled,
  stage,
} from "./support/stage.js";
import { until } from "./support/browsers.js";
import { act, offered } from "./support/actions.js";
import { gameIn, movesOf, startGame, tap } from "./support/table.js";

const { server, open } = await stage();
/** One page serves every test that leaves it as it was. */
const shared = await open({ after });
const cell = (name) => `[data-cell="${name}"]`;
const item = (name) => `[data-tap="item:${name}"]`;
const [PRIMARY, UNDO] = ['.tray [data-action="primary"]', '[data-tap="button:undo"]'];

/** The small board after a roll and some moves; `played()` gives the moves made since. */
async function table(t, roll, moves = [], options) {
  const opened = options ? await open(t, options) : shared;
  if (!options) {
    await shared.page.setViewportSize({ width: 1024, height: 768 });
    await shared.game.locator('[data-way="sideways"]').waitFor();
  }
  await setRecord(opened.game, record([`roll ${roll}`, ...moves], SMALL));
  return { ...opened, played: async () => (await movesOf(opened.game)).slice(moves.length + 1) };
}
const litCells = (game, how) =>
  game.locator(`[data-cell][data-lit="${how}"]`).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
const centre = async (game, selector) => {
  const { x, y, width, height } = await game.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
};

test("a split is made by tapping or dragging, and the tile may go either way", async (t) => {
  const { page, game, played } = await table(t, "1 2 3 0 totem crate white-0");
  await tap(game, item("tile"));
  await tap(game, PRIMARY);
  assert.match(await noteOf(game), /cannot be empty/);
  for (const [name, across] of [
    ["green", 240],
    ["pink", -45],
  ]) {
    const [x, y] = await centre(game, item(name));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + across, y, { steps: 3 });
    await page.mouse.up();
  }
  await tap(game, PRIMARY);
  await settled(game);
  // A plate is one target, with all that lies on it.
  await tap(game, item("green"));
  assert.deepEqual(await played(), ["split blue orange pink slate yellow", "take rest"]);
});

test("selecting is not a move; a lit cell plays the item and the cell; Undo takes back both", async (t) => {
  const { game, played } = await table(t, "1 2 3 0 1 1 cream-1", ["split blue green", "take tile"]);
  assert.deepEqual(await litCells(game, "anthill"), ["a1", "b1", "c1"]);
  await tap(game, item("green"));
  assert.deepEqual([await litCells(game, "anthill"), await played()], [["d1", "e1", "f1"], []]);
  await tap(game, cell("d1"));
  assert.deepEqual(await played(), ["use green", "anthill d1"]);
  assert.deepEqual([await litCells(game, "free"), await litCells(game, "anthill")], [["c1"], []]);
  await tap(game, UNDO);
  assert.deepEqual(await played(), []);
  for (let times = 0; times < 3; times++) await tap(game, UNDO);
  assert.equal((await movesOf(game)).length, 1);
  assert.match(await noteOf(game), /A roll is never taken back/);
});

test("a crate cell, its group and the bonus are one tap each", async (t) => {
  const { game, played } = await table(t, "1 2 3 0 1 1 white-0", ["split", "take tile"], { size: [360, 740] });
  assert.equal(await game.locator('[data-tap="group:blue:1"]').isVisible(), false);
  await tap(game, cell("c1"));
  const [group, map] = await Promise.all(
    ['[data-tap="group:blue:1"]', ".map"].map((part) => game.locator(part).boundingBox()),
  );
  assert.ok(group.y >= map.y + map.height, "the crates cover the map");
  await tap(game, '[data-tap="group:blue:1"]');
  assert.match(await noteOf(game), /^Bonus: 3 anywhere/);
  await tap(game, cell("f3"));
  assert.deepEqual(await played(), ["use tile", "write c1", "crate 1", "write f3", "end"]);
});

test("anthill cells stay quiet while free ones exist, and the biggest button gives nothing up", async (t) => {
  const moves = ["split blue green", "take tile", "use green", "anthill d1"];
  const { game, played } = await table(t, "1 2 3 0 1 1 cream-1", moves);
  const biggest = await game
    .locator(".buttons > :visible")
    .evaluateAll(
      (all) => all.sort((a, b) => b.offsetWidth * b.offsetHeight - a.offsetWidth * a.offsetHeight)[0].dataset.tap,
    );
  assert.equal(biggest, "button:anthill");
  await tap(game, cell("a1"));
  assert.deepEqual([await litCells(game, "anthill"), await played()], [["a1", "b1"], []]);
  assert.match(await noteOf(game), /Tap a cell with a mound/);
  await tap(game, '[role="switch"][aria-checked="true"]');
  assert.deepEqual(await litCells(game, "anthill"), []);
});

test("a second tap on Roll, however slow, does not offer the untouched split", async (t) => {
  const { game, played } = await table(t, "1 2 3 0 1 1 cream-1");
  await tap(game, PRIMARY);
  assert.deepEqual(await played(), []);
  await tap(game, '[data-action="confirm"]');
  assert.deepEqual(await played(), ["split"]);
});

test("every refused tap gets its reason, and plays nothing", async (t) => {
  const moves = ["split blue green orange", "take tile", "use green", "anthill f1", "use orange", "anthill a2"];
  const { game, played } = await table(t, "1 2 3 0 1 1 two-crosses", moves);
  const reasons = [
    [cell("f1"), /is taken/],
    [cell("e1"), /not in the die’s region/],
    [cell("c1"), /no anthill left/],
    [item("green"), /has been used/],
    [item("pink"), /other plate/],
  ];
  for (const [selector, reason] of reasons) {
    await tap(game, selector);
    assert.match(await noteOf(game), reason);
  }
  assert.deepEqual(await played(), []);
  await tap(game, item("tile"));
  await tap(game, cell("a3"));
  await tap(game, PRIMARY);
  assert.match(await noteOf(game), /second cross cannot be skipped/);
});

test("it asks before the last anthill and before giving up an item, and only then", async (t) => {
  const { game, played } = await table(t, "1 2 3 0 1 1 two-crosses", [
    "split blue yellow",
    "take tile",
    "use blue",
    "anthill a1",
  ]);
  await tap(game, item("yellow"));
  await tap(game, cell("f3"));
  assert.match(await game.locator(".panel h2").textContent(), /last anthill/);
  await tap(game, '[data-action="back"]');
  await tap(game, PRIMARY);
  assert.match(await game.locator(".panel-body").textContent(), /1 in Wheat, two crosses/);
  assert.deepEqual(await played(), []);
  assert.equal(await game.locator(".panel .primary").getAttribute("data-action"), "back");
  await tap(game, '[data-action="confirm"]');
  assert.deepEqual(await played(), ["end"]);
  await play(game, "use green", "anthill d1", "use orange", "write c2", "crate 1");
  await settled(game);
  await tap(game, PRIMARY);
  assert.match(await game.locator(".panel").textContent(), /Skip this step.*3 anywhere/);
});

test("asking what a thing is never spends it", async (t) => {
  const { page, game, played } = await table(t, "1 2 3 0 1 crate white-0", ["split yellow"]);
  async function askNext() {
    await act(game, "rules");
    await tap(game, '[data-action="ask"]');
  }
  await askNext();
  await tap(game, UNDO);
  assert.match(await noteOf(game), /^Undo takes back/);
  await askNext();
  await tap(game, item("tile"));
  assert.match(await noteOf(game), /Write 0 in any free cell/);
  await game.locator(item("blue")).click({ button: "right" });
  assert.match(await noteOf(game), /1 in Drops: it costs either player an anthill/);
  await game.locator(item("yellow")).press("?");
  assert.match(await noteOf(game), /Tick any crate/);

  const touch = await page.context().newCDPSession(page);
  const [x, y] = await centre(game, item("green"));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await game.locator(".note", { hasText: "2 in Clover" }).waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tap(game, '[data-tap="group:red:1"]');
  assert.match(await noteOf(game), /Write 3 in any free cell/);
  assert.deepEqual(await played(), []);
});

/** Clicks, all within one task of the page, so that no load on the machine can space them out. */
const quickClicks = (game, selectors) =>
  game.evaluate(async (element, selectors) => {
    for (const selector of selectors) {
      const target = element.shadowRoot.querySelector(selector);
      const { x, y } = target.getBoundingClientRect();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y }));
      for (let turns = 0; turns < 20; turns++) await null;
    }
  }, selectors);

test("a quick second tap is not the other player's move", async (t) => {
  const { game, played } = await table(t, "1 2 3 0 1 1 white-0", ["split", "take tile"]);
  await quickClicks(game, [cell("a1"), cell("c1")]);
  assert.deepEqual(await played(), ["use tile", "write a1", "end"]);
});

test("a double tap does not tick two crates, and does not zoom", async (t) => {
  const { game, played } = await table(t, "1 2 3 0 1 1 two-crates", ["split", "take tile"]);
  await quickClicks(game, ['[data-tap="group:blue:2"]', '[data-tap="group:blue:2"]']);
  assert.deepEqual(await played(), ["use tile", "crate 2"]);
  assert.equal(await game.locator(".game").evaluate((frame) => getComputedStyle(frame).touchAction), "manipulation");
});

test("after the device rotates, a tap hits what is under the finger", async (t) => {
  const { page, game, played } = await table(t, "1 2 3 0 1 1 white-0", ["split blue", "take tile"]);
  await tap(game, item("tile"));
  await page.setViewportSize({ width: 768, height: 1024 });
  await game.locator('[data-way="upright"]').waitFor();
  assert.deepEqual(await played(), []);
  await page.touchscreen.tap(...(await centre(game, cell("e3"))));
  assert.deepEqual(await played(), ["use tile", "write e3"]);
});

test("a tap that just misses a lit cell snaps to it, and one that is further off does not", async (t) => {
  const { page, game } = await open(t, { size: [360, 640] });
  await setRecord(game, record(["roll 1 2 3 0 1 1 cream-1", "split green", "take tile"]));
  // The green die lights c2, and not the pink cell on its left.
  const [x, y] = await centre(game, cell("c2"));
  await page.touchscreen.tap(x - 34, y);
  assert.equal((await movesOf(game)).length, 3);
  await page.touchscreen.tap(x - 22, y);
  await game.locator(`${cell("c2")}[data-mark]`).waitFor();
});

test("a reader's first tap brings the table into view, and a script's move does not", async (t) => {
  const body = `${"<p>News</p>".repeat(16)}<marabunta-game></marabunta-game>${"<p>News</p>".repeat(40)}`;
  const { page, game } = await table(t, "1 2 3 0 1 1 white-0", [], { body });
  await play(game, "split blue");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await tap(game, ".endings");
  const { y, height } = await game.boundingBox();
  assert.ok(y >= -1 && y + height <= 769, `${y} and ${height}`);

  // A phone's window that is too low for the table gives it the whole screen, with a way back.
  await page.setViewportSize({ width: 360, height: 560 });
  await page.reload();
  await gameIn(page);
  await tap(game, ".endings");
  await game.locator(".back-to-page").waitFor();
  const tray = await game.locator(".tray").boundingBox();
  assert.deepEqual([tray.x, tray.width, tray.y + tray.height], [0, 360, 560]);
  await tap(game, ".back-to-page");
  await tap(game, ".endings");
  assert.equal(await game.locator(":popover-open").count(), 0);
});

test("a finger that starts a scroll on the map scrolls the club's page", async (t) => {
  server.options.routes["/long.html"] = hostPage(`<marabunta-game></marabunta-game>${"<p>News</p>".repeat(80)}`);
  const { page, game, played } = await table(t, "1 2 3 0 1 1 white-0", ["split", "take tile"], {
    path: "long.html",
    isMobile: true,
  });
  const touch = await page.context().newCDPSession(page);
  const [x, y] = await centre(game, cell("c2"));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (let up = 30; up <= 240; up += 30)
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.ok((await page.evaluate(() => scrollY)) > 100);
  assert.deepEqual(await played(), []);
});

test("face to face, the tray and the sheets face their owners", async (t) => {
  const { page, game } = await table(t, "1 2 3 0 1 1 white-0", [], {});
  await act(game, "settings");
  await tap(game, 'input[name="faceToFace"]');
  await page.keyboard.press("Escape");
  const facing = async (selector) => [
    await game.locator(selector).evaluate((part) => getComputedStyle(part).rotate),
    (await centre(game, selector))[1] < 384,
  ];
  assert.deepEqual(await facing(".tray"), ["none", false]);
  await play(game, "split blue");
  assert.deepEqual(await facing(".tray"), ["180deg", true]);
  // The head has turned, and red's sheet has turned back within it.
  assert.deepEqual(await facing(".table-head"), ["180deg", false]);
  assert.deepEqual(await facing(".sheet.red"), ["180deg", false]);
  assert.deepEqual(await facing(".sheet.blue"), ["none", true]);
  await page.reload();
  await (await gameIn(page)).locator('[data-facing="blue"]').waitFor();
});

test("the last turn stays marked on the map, the leaves and the sheet", async (t) => {
  const turn = ["take tile", "use tile", "write c1", "crate 2", "use blue", "end"];
  const { game } = await table(t, "totem 2 3 0 1 1 white-0", ["split blue", ...turn]);
  const marked = await game.locator("[data-recent]").evaluateAll((all) => all.map((part) => part.dataset.tap));
  assert.deepEqual(marked, ["group:blue:2", "cell:c1", "leaf:blue"]);
});

test("a sheet that was opened by hand folds when another game is loaded", async () => {
  const { page, game } = shared;
  await page.setViewportSize({ width: 360, height: 740 });
  await game.locator("[data-folded]").waitFor();
  await setRecord(game, record([]));
  await tap(game, ".sheet.red .sheet-score");
  assert.equal(await game.locator(".sheet[data-open]").count(), 1);
  await setRecord(game, record([], SMALL));
  assert.equal(await game.locator(".sheet[data-open]").count(), 0);
});

test("the browser's own request to go back closes one panel", async (t) => {
  const { page, game } = await open(t);
  await act(game, "more");
  await game.locator(".panel").waitFor();
  // Outside the game, Escape is the same request as a phone's Back gesture.
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Escape");
  await game.locator(".panel").waitFor({ state: "detached" });
  await startGame(game);
  await tap(game, '[data-tap="button:menu"]');
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Escape");
  await game.locator(".shade").waitFor({ state: "hidden" });
  assert.equal(await game.locator(".panel").count(), 0);
});

test("moves are animated unless motion is reduced, and sound is off until asked for", async (t) => {
  const countSounds = () => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      document.documentElement.dataset.sounded = "yes";
      return start.apply(this, when);
    };
  };
  const { page, game } = await open(t, { before: countSounds });
  const animationsOfARoll = () =>
    game.evaluate(
      (element, empty) => ((element.record = empty), element.play("roll"), element.shadowRoot.getAnimations().length),
      record([]),
    );
  assert.equal(await animationsOfARoll(), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.ok((await animationsOfARoll()) >= 7);
  assert.equal(await page.locator("[data-sounded]").count(), 0);
  await act(game, "settings");
  await tap(game, 'input[name="sound"]');
  await animationsOfARoll();
  await page.locator("[data-sounded]").waitFor();
});

test("a win sounds unlike a loss, and a tapped move ticks", async (t) => {
  const listen = () => {
    Object.assign(window, { pitches: [], ticks: 0 });
    navigator.vibrate = () => window.ticks++;
    OscillatorNode.prototype.start = function () {
      window.pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  };
  const { page, game } = await table(t, "1 2 3 0 1 1 white-0", ["split", "take tile"], {
    before: listen,
    reducedMotion: "no-preference",
  });
  await act(game, "settings");
  await tap(game, 'input[name="sound"]');
  await act(game, "done");
  await tap(game, cell("a1"));
  assert.ok((await page.evaluate(() => window.ticks)) > 0);

  const { setup, moves } = JSON.parse(playedUntil(undefined, SMALL));
  const { winner } = engine.Game.load(record(moves, setup)).view().result;
  const endings = [];
  for (const computer of [winner === "red" ? "blue" : "red", winner]) {
    await game.evaluate(
      (element, [text, last]) => {
        element.record = text;
        window.pitches.length = 0;
        element.play(last);
      },
      [record(moves.slice(0, -1), setup, { bots: { [computer]: "easy" } }), moves.at(-1)],
    );
    const [before, last] = await until(() =>
      page.evaluate(() => window.pitches.length > 3 && window.pitches.slice(-2)),
    );
    endings.push(last > before ? "rises" : "falls");
  }
  assert.deepEqual(endings, ["rises", "falls"]);
});

test("the first frame after a touch shows the move itself, whatever its kind", async (t) => {
  const { game } = await table(t, "1 crate totem 0 1 1 white-0", [], { reducedMotion: "no-preference" });
  /** Taps, and checks that the next frame has changed a part of the table. */
  async function changes(selector, part = selector) {
    await settled(game);
    await game.evaluate(({ shadowRoot }, part) => {
      const look = () =>
        [...shadowRoot.querySelectorAll(part)].map((each) => each.outerHTML.replace(' data-pressed=""', "")).join();
      const before = look();
      window.firstFrame = new Promise((done) => {
        const compare = () => requestAnimationFrame(() => done(look() !== before));
        addEventListener("click", compare, { capture: true, once: true });
      });
    }, part);
    await tap(game, selector, { touch: true });
    assert.ok(await game.evaluate(() => window.firstFrame), selector);
  }
  for (const name of ["blue", "green", "orange"]) await changes(item(name));
  await changes(PRIMARY, ".band");
  await changes('[data-tap="band:1"] span', ".band");
  await changes(item("tile"));
  await changes(cell("e1"), `${cell("e1")} svg`);
  await tap(game, item("orange"));
  await changes('[data-tap="leaf:orange"]', '[data-tap="leaf:orange"] > svg');
  await tap(game, item("green"));
  await changes('[data-tap="group:blue:2"]', '[data-tap="group:blue:2"] svg');
  await setRecord(game, record([], SMALL));
  await changes(PRIMARY, ".piece");
});

test("a tap counts though the finger slips, or another lies on the glass", async (t) => {
  const { page, context, game } = await table(t, "1 2 3 0 1 1 white-0");
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = async (id, selector) => centre(game, selector).then(([x, y]) => ({ id, x, y }));
  const moved = (name) => game.locator(`${item(name)}[aria-pressed="true"]`).waitFor({ timeout: 10_000 });

  const slipping = await finger(1, item("yellow"));
  await touch("touchStart", slipping);
  await touch("touchMove", { ...slipping, y: slipping.y + 22 });
  await touch("touchEnd");
  await moved("yellow");

  const [resting, tapping] = [await finger(1, ".prompt"), await finger(2, item("slate"))];
  await touch("touchStart", resting);
  await touch("touchStart", resting, tapping);
  await touch("touchEnd", tapping);
  await moved("slate");
  await touch("touchEnd");
});

test("in a split, the row holds still for the next tap", async (t) => {
  const { game } = await table(t, "1 2 3 0 1 1 white-0", [], { reducedMotion: "no-preference" });
  const [before, after] = await game.evaluate(async ({ shadowRoot }) => {
    const [orange, pink] = ["orange", "pink"].map((name) => shadowRoot.querySelector(`[data-tap="item:${name}"]`));
    for (const motion of shadowRoot.getAnimations()) motion.finish();
    const before = pink.getBoundingClientRect().x;
    orange.click();
    await Promise.resolve();
    for (const motion of pink.getAnimations()) motion.currentTime = 400;
    return [before, pink.getBoundingClientRect().x];
  });
  assert.ok(Math.abs(after - before) < 1, `${before} to ${after}`);
  assert.equal(await game.locator(item("orange")).getAttribute("aria-pressed"), "true");
});

test("a table under a panel is out of reach of the keyboard and of screen readers", async (t) => {
  const { page, game } = await table(t, "1 2 3 0 1 1 white-0", [], { body: "<button>Before</button><marabunta-game>" });
  const onTable = () => game.locator(".table:focus-within").count();
  for (const enter of [() => page.keyboard.press("Shift+Tab"), () => game.locator(PRIMARY).focus()]) {
    await tap(game, '[data-tap="button:menu"]', { touch: true });
    await game.locator('[data-panel="menu"]').waitFor();
    assert.equal(await game.getByRole("button", { name: "Undo" }).count(), 0);
    await enter();
    assert.equal(await onTable(), 0);
    await tap(game, ".panel .close");
    await game.getByRole("button", { name: "Undo" }).focus();
    assert.equal(await onTable(), 1);
  }
});

test("with motion on, the end is counted region by region", async (t) => {
  const { page, game } = await open(t, { reducedMotion: "no-preference" });
  const { setup, moves } = JSON.parse(playedUntil(undefined, SMALL));
  const view = engine.Game.load(record(moves, setup)).view();
  await setRecord(game, record(moves.slice(0, -1), setup));
  await play(game, moves.at(-1));
  const scores = async () => (await game.locator(".sheet .score").allTextContents()).map(Number);
  const counted = await game.locator(".table[data-counting]").count();
  assert.deepEqual([counted, await game.locator(".ribbon").isVisible()], [1, false]);
  // The first tap only ends the count.
  await tap(game, '[data-action="rematch"]');
  await game.locator(".ribbon").waitFor();
  assert.deepEqual(await scores(), [view.score.red, view.score.blue]);
  const led = Object.values(view.regions).filter(({ leader }) => leader);
  assert.equal(await game.locator(".flags span:visible").count(), led.length);
  assert.match(await game.locator(".ribbon").textContent(), new RegExp(`${Math.max(...Object.values(view.score))}`));
  await page.reload();
  await game.locator('[data-panel="result"]').waitFor();
});

test("the menu has at most eight entries, and leads to every action", async (t) => {
  const { game } = await open(t, { size: [360, 640] });
  await setRecord(game, record(["roll 1 2 3 0 1 1 white-0"], SMALL, { clock: { minutes: 5 }, realDice: true }));
  await game.locator(".clock").first().waitFor();
  const all = [
    "primary",
    "undo",
    "hint",
    "pencil",
    "pause",
    "correct-roll",
    "home",
    "share",
    "log",
    "resign",
    "rules",
    "settings",
  ];
  const names = await offered(game);
  assert.deepEqual(
    all.filter((name) => !names.includes(name)),
    [],
  );
  await act(game, "menu");
  assert.equal(await game.locator(".entries > *").count(), 8);

  // Deleting the game on the table clears the table.
  await act(game, "home", "play", "start", "home", "saved");
  await game.locator('[data-panel="saved"]').waitFor();
  await act(game, "tools", "select");
  for (const row of await game.locator("label.list-row").all()) await row.click();
  await act(game, "delete", "really-delete");
  await game.locator(".none").waitFor();
  assert.deepEqual([await game.locator(".home").count(), await game.locator(".resume").count()], [1, 0]);
});

test("a wide table keeps the log beside the board, and cells can show their names", async (t) => {
  const { game } = await table(t, "1 2 3 0 1 1 white-0", ["split blue", "take tile"], { size: [1366, 768] });
  await tap(game, cell("b1"));
  await game.locator(".log-beside", { hasText: "at b1" }).waitFor();
  await tap(game, UNDO);
  await game.locator(".log-beside", { hasText: "at b1" }).waitFor({ state: "detached" });
  await act(game, "settings");
  await tap(game, 'input[name="cellNames"]');
  assert.equal(await game.locator(".marks text").count(), 18);
});
