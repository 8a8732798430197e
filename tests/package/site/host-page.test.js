// The element among the rest of a club's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "../../browser/support/actions.js";
import { until } from "../../browser/support/browsers.js";
import { toNewGame } from "../../browser/support/start.js";
import { botMoves } from "../support/bot.js";
import { clubSite, GAME, hostPage, OWN_TAB, SCRIPT, visit, visitor } from "../support/club.js";
import { gameIn, MOVES, movesOf, recordAt, setRecord, TAPPED, tapsACell } from "../support/game.js";

const THEME = `<style>
  * { box-sizing: content-box; margin: 0; padding: 0; border: 0; font-family: cursive !important; color: hotpink !important; line-height: 3 !important; }
  html { font-size: 31px; }
  body { letter-spacing: 4px; word-spacing: 9px; text-transform: uppercase; text-align: right; text-indent: 3em; font-style: italic;
    font-weight: 900; white-space: pre; text-shadow: 2px 2px red; direction: rtl; fill: red; stroke: lime; stroke-width: 9; list-style: square;
    --red: lime; --blue: lime; --paper: black; --ink: lime; --player: lime; --table: pink; --accent: black; --unit: 9; --size: 3px; }
  div, p, span, button, svg, h2, .game, .tray, .button { background: black !important; border: 7px dotted red !important; }
</style>`;

const SAME_DICE = "<script>crypto.getRandomValues = (bytes) => bytes.fill(7)</script>";

test("the site's theme does not change the game's look", async (t) => {
  const plain = `<style>body { margin: 0; }</style>${SAME_DICE}${SCRIPT}<marabunta-game storage-key="off"></marabunta-game>`;
  const site = await clubSite(t, plain, { routes: { "/themed": hostPage(THEME + plain) } });
  const pictures = [];
  const { page } = await visitor(t, { pixels: true });
  for (const path of ["/", "/themed"]) {
    await page.goto(site.origin + path);
    const game = await gameIn(page);
    const start = await game.screenshot({ animations: "disabled" });
    await setRecord(game, recordAt(TAPPED));
    await game.locator("[data-handing-over]").waitFor({ state: "detached" });
    pictures.push([start, await game.screenshot({ animations: "disabled" })]);
  }
  assert.deepEqual(
    pictures[0].map((picture, screen) => picture.equals(pictures[1][screen])),
    [true, true],
  );
  assert.ok(!pictures[0][0].equals(pictures[0][1]), "the pictures are not blank");
});

test("darkened, in high contrast, scaled or printed, the table looks and works the same", async (t) => {
  const { page, context } = await visit(t, (await clubSite(t)).origin, { pixels: true });
  const game = await gameIn(page);
  const session = await context.newCDPSession(page);
  await toNewGame(game);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const edges = await game
    .locator("label:has([name=against])")
    .evaluateAll((options) =>
      options.map((option) =>
        [option, ...option.children]
          .map((part) => ["outline", "border"].map((edge) => getComputedStyle(part)[edge]))
          .join(),
      ),
    );
  assert.equal(new Set(edges).size, 2, "the chosen option has an edge of its own");

  await setRecord(game, recordAt(1));
  const picture = () => game.locator(".items").screenshot({ animations: "disabled" });
  const forced = await picture();
  await page.emulateMedia({ forcedColors: "none" });
  const plain = await picture();
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert.deepEqual([forced.equals(plain), (await picture()).equals(plain)], [true, true]);

  await game.evaluate((element) => (element.style.scale = "0.5"));
  const die = game.locator(".item[data-draggable]").first();
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const from = middle(await die.boundingBox());
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 80, from.y, { steps: 2 });
  await until(async () => Math.abs(middle(await die.boundingBox()).x - from.x - 80) < 2, "the die to follow", 10_000);
  await page.mouse.up();

  // Paper is narrower than the window, and no script runs to arrange the table for it.
  await page.emulateMedia({ media: "print" });
  const [sheet, board, table, paper] = await game.evaluate((element) => {
    Object.assign(element.style, { scale: "", width: "600px" });
    const parts = [".sheet.red", ".board", ".table"].map((part) => element.shadowRoot.querySelector(part));
    return [...parts, element].map((part) => part.getBoundingClientRect().toJSON());
  });
  assert.ok(board.right <= sheet.left + 1 && board.width > paper.width / 2 && table.right <= paper.right + 1);
});

test("the game does not restyle the site", async (t) => {
  const content =
    '<h2>News</h2><p class="game tray red">Text</p><button class="button primary">Join</button><svg class="art"></svg>';
  const site = await clubSite(t, content + SCRIPT + GAME, { routes: { "/without": hostPage(content) } });
  const styles = (page) =>
    page
      .locator("body > :is(h2, p, button, svg)")
      .evaluateAll((all) => all.map((element) => [...element.computedStyleMap()].join(";")));
  const { page } = await visit(t, `${site.origin}/without`);
  const before = await styles(page);
  await page.goto(site.origin);
  await tapsACell(await gameIn(page));
  assert.deepEqual([await styles(page), before.length], [before, 4]);
  assert.equal(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length), 0);
});

test("two games on a page keep their own state, saves, keys and SVG ids, on one engine", async (t) => {
  const site = await clubSite(t, SCRIPT + GAME + GAME);
  const { page, errors } = await visit(t, site.origin);
  const [first, second] = [await gameIn(page, 0), await gameIn(page, 1)];
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  await setRecord(first, recordAt(1));
  await first.evaluate((element, move) => element.play(move), MOVES[1]);
  await setRecord(second, recordAt(TAPPED));
  await second.locator("[data-handing-over]").waitFor({ state: "detached" });
  await second.locator(`[data-cell="${MOVES[TAPPED].split(" ")[1]}"]`).press("Enter");

  // Ids are scoped to a shadow root, so each game must hold, once, all that it refers to.
  const dangling = (element) => {
    const root = element.shadowRoot;
    const ids = [...root.innerHTML.matchAll(/(?:url\(#|href="#)([^)"]+)/g)].map(([, id]) => id);
    return ids.filter((id) => root.querySelectorAll(`[id="${id}"]`).length !== 1);
  };
  assert.deepEqual([await first.evaluate(dangling), await second.evaluate(dangling)], [[], []]);
  await page.reload();
  assert.deepEqual(await movesOf(await gameIn(page, 0)), MOVES.slice(0, 2));
  assert.deepEqual(await movesOf(await gameIn(page, 1)), MOVES.slice(0, TAPPED + 1));
  assert.deepEqual(errors, []);
});

test("a game that starts in a hidden tab, and is then shown, moved and hidden again, survives", async (t) => {
  const site = await clubSite(t, `${SCRIPT}<section hidden>${GAME}</section><aside style="width: 650px"></aside>`);
  const { page, errors } = await visit(t, site.origin);
  const game = await gameIn(page);
  await page.evaluate(() => (document.querySelector("section").hidden = false));
  await tapsACell(game);
  await page.evaluate(async () => {
    const aside = document.querySelector("aside");
    aside.append(document.querySelector("marabunta-game"));
    aside.hidden = true;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    aside.hidden = false;
  });
  assert.deepEqual(await movesOf(game), MOVES.slice(0, TAPPED + 1));
  await until(
    async () => (await game.locator("[data-tray]").boundingBox()).width <= 650,
    "the table to fit its new column",
  );
  await tapsACell(game);
  assert.deepEqual(errors, []);
});

test("removal stops the Worker and the listeners, and the game goes on when it is put back", async (t) => {
  const { page, context, errors } = await visit(
    t,
    (await clubSite(t, `${SCRIPT}<marabunta-game opponent="easy"></marabunta-game>`)).origin,
    OWN_TAB,
  );
  const session = await context.newCDPSession(page);
  // Playwright has listeners of its own on the window.
  const ours = new Set();
  session.on("Debugger.scriptParsed", ({ scriptId, url }) => url.includes("/marabunta/") && ours.add(scriptId));
  await session.send("Debugger.enable");
  async function listeners() {
    const on = async (expression) => {
      const { result } = await session.send("Runtime.evaluate", { expression });
      const all = await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
      return all.listeners.filter(({ scriptId }) => ours.has(scriptId)).map(({ type }) => type);
    };
    return [...(await on("window")), ...(await on("document"))];
  }
  const game = await gameIn(page);
  await botMoves(game);
  assert.ok((await listeners()).includes("storage"));
  const before = await game.evaluate((element) => ((window.removed = element).remove(), element.record));
  await until(() => page.workers().length === 0, "the Worker to end");
  assert.deepEqual(await listeners(), []);
  await page.waitForTimeout(1200);
  assert.equal(await page.evaluate(() => window.removed.record), before);
  await page.evaluate(() => document.body.append(window.removed));
  await until(async () => (await movesOf(game)).length > JSON.parse(before).moves.length, "the computer to go on");
  assert.deepEqual(errors, []);
});

test("a key that the game uses goes no further, and any other does", async (t) => {
  const site = await clubSite(t, `${SCRIPT}<dialog style="width: 900px"><p>News</p><input value="ab">${GAME}</dialog>`);
  const { page } = await visit(t, site.origin);
  await page.evaluate(() => {
    document.querySelector("dialog").showModal();
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ defaultPrevented }) => window.heard.add(defaultPrevented ? "taken" : "free"));
  });
  const game = await gameIn(page);
  await setRecord(game, recordAt(TAPPED));
  const focusedCell = () => game.evaluate((element) => element.shadowRoot.activeElement?.dataset.cell);
  async function hostHears(key) {
    await page.evaluate(() => (window.heard = new Set()));
    await page.keyboard.press(key);
    return page.evaluate(() => [...window.heard].join());
  }

  await game.locator('[data-cell="d4"]').focus();
  assert.deepEqual([await hostHears("ArrowRight"), await focusedCell(), await hostHears("j")], ["", "e4", "free"]);
  await page.locator("dialog > input").focus();
  assert.deepEqual([await hostHears("ArrowRight"), await focusedCell()], ["free", undefined]);
  await page.locator("dialog > p").click();
  assert.deepEqual([await hostHears("ArrowDown"), await focusedCell()], ["free", undefined]);

  await act(game, "log", "replay", "comment");
  for (const key of ["j", " ", "ArrowLeft", "Escape", "Escape"]) assert.equal(await hostHears(key), "", key);
  await game.locator('.table [data-action="menu"]').focus();
  for (const key of ["Enter", "Escape"]) assert.equal(await hostHears(key), "", key);
  assert.ok(await page.locator("dialog[open]").count());
  assert.equal(await hostHears("Escape"), "free");
  await page.locator("dialog").waitFor({ state: "hidden" });
});
