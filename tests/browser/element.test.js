// The element's attributes, members and events; links and the viewer; and what it says to bad input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "./support/actions.js";
import { until } from "./support/browsers.js";
import { release } from "./support/server.js";
import { SMALL, downloaded, engine, play, playedUntil, record, recordOf, setRecord, stage } from "./support/stage.js";
import { gameIn, movesOf, startGame, tap } from "./support/table.js";

const FINISHED = playedUntil();
const { moves: MOVES } = JSON.parse(FINISHED);
const routes = {
  "/match.json": FINISHED,
  "/comma.json": '{ "name": "x", "rows": ["B*",] }',
  "/map.json": `\uFEFF${JSON.stringify(SMALL.map).toLowerCase()}`,
  "/sheet.json": JSON.stringify(SMALL.sheet),
  "/typo.json": JSON.stringify({ name: "typo", rows: ["B* G O", "P X Y"] }),
  "/huge.json": " ".repeat(1_100_000),
  "/early.js": `document.querySelector("marabunta-game").record = ${JSON.stringify(record([], SMALL))};`,
};
const { server, open } = await stage({ routes });
const element = (attributes) => ({ body: `<marabunta-game ${attributes}></marabunta-game>` });
const lineOf = (game) => game.locator(".line").textContent();

test("record, play and the events", async (t) => {
  const { page, game } = await open(t, element(""));
  assert.equal(await recordOf(game), null);
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["change", "move", "end"])
      document.addEventListener(`marabunta-${name}`, ({ detail }) => window.heard.push([name, detail]));
  });
  await setRecord(game, record(MOVES.slice(0, -1)));
  assert.ok(await game.locator(".shade").isHidden());
  const before = await recordOf(game);
  await play(game, " END ");
  const after = await recordOf(game);
  const { result } = engine.Game.load(FINISHED).view();
  assert.deepEqual(await page.evaluate(() => window.heard), [
    ["change", { record: before }],
    ["move", { record: after, move: "end" }],
    ["change", { record: after }],
    ["end", { record: after, result }],
  ]);
  assert.doesNotMatch(after, /seed/);
});

test("play makes exactly that move, and a bad move or record throws and changes nothing", async (t) => {
  const { game } = await open(t, element(""));
  const moves = ["roll 1 1 1 1 1 1 white-0", "split", "take tile", "use tile", "write a1"];
  await setRecord(game, record([], SMALL));
  await play(game, ...moves);
  const codes = await game.evaluate((element) =>
    [() => element.play("roll"), () => element.play(7), () => (element.record = "{"), () => (element.record = 7)].map(
      (attempt) => {
        try {
          return attempt();
        } catch (error) {
          return error.code;
        }
      },
    ),
  );
  assert.deepEqual(codes, ["illegalMove", "badMove", "badRecord", "badRecord"]);
  assert.deepEqual(await movesOf(game), moves);
});

test("a record set before the element is defined comes before src", async (t) => {
  const { game } = await open(t, {
    body: '<marabunta-game src="/match.json"></marabunta-game><script src="/early.js"></script>',
  });
  assert.equal(JSON.parse(await recordOf(game)).setup.map.name, "small");
});

test("attributes are the defaults of a new game, and can change", async (t) => {
  const { game } = await open(t, element('map="/map.json" sheet="ADVANCED " last-tile="compulsory" opponent="hard"'));
  await game.evaluate(
    (element) => (element.setAttribute("sheet", "/sheet.json"), element.setAttribute("lang", "pl-PL")),
  );
  await game.locator('.game[lang="pl"]').waitFor();
  await startGame(game);
  const { setup, meta } = JSON.parse(await recordOf(game));
  assert.deepEqual(
    [setup.map.name, setup.sheet, setup.rules, meta.bots],
    ["small", SMALL.sheet, { lastTileCompulsory: true }, { blue: "hard" }],
  );
});

test("the viewer steps, scrubs, jumps by round, and plays on from any position", async (t) => {
  const { page, game } = await open(t, element('src="/match.json" mode="replay"'));
  assert.match(await lineOf(game), /wins|draw/);
  await game.locator('input[type="range"]').press("Home");
  const place = () => game.locator('input[type="range"]').getAttribute("aria-valuetext");
  assert.match(await place(), /Round 1, step 0 of/);
  await tap(game, '[data-action="forward"]');
  await page.keyboard.press("ArrowRight");
  assert.match(await place(), /Round 1, step 2 of/);
  await game.locator('input[type="range"]').press("End");
  assert.match(await lineOf(game), /wins|draw/);
  await game.locator('input[type="range"]').press("Home");
  for (let round = 0; round < 2; round++) await page.keyboard.press("Shift+ArrowRight");
  assert.match(await lineOf(game), /Round 3/);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);

  await act(game, "play-on", "primary");
  const moves = await movesOf(game);
  assert.deepEqual(moves.slice(0, -1), MOVES.slice(0, moves.length - 1));
  assert.equal(moves.filter((move) => move.startsWith("roll")).length, 3);
  await page.reload();
  assert.deepEqual(await movesOf(await gameIn(page)), moves);
  assert.match(await game.locator(".notice").textContent(), /your own moves or comments/);
  await act(game, "original");
  await until(async () => (await movesOf(game)).length === MOVES.length);
  await page.reload();
  assert.deepEqual(await movesOf(await gameIn(page)), MOVES);
});

test("`src` takes a link too, and another `storage-key` shows the game that is stored under it", async (t) => {
  const link = `https://club.example/marabunta/index.html#g=${engine.writeLink(engine.Game.load(FINISHED))}`;
  const { game } = await open(t, element(`src="${link}" storage-key="one"`));
  assert.deepEqual(await movesOf(game), MOVES);
  const storeUnder = (key) => game.evaluate((element, key) => element.setAttribute("storage-key", key), key);
  await setRecord(game, record([], SMALL));
  await play(game, "roll");
  const mine = await movesOf(game);
  await storeUnder("two");
  await until(async () => (await recordOf(game)) && (await movesOf(game)).length === MOVES.length);
  await storeUnder("one");
  await until(async () => (await recordOf(game)) && String(await movesOf(game)) === String(mine));
});

test("a reader's own game does not pass for a match report that cannot be opened", async (t) => {
  const { page, game } = await open(t, { path: "?storage-key=mine", noisy: true });
  await startGame(game);
  await play(game, "roll");
  await page.goto(`${page.url()}&src=/missing.json&mode=replay`);
  assert.match(await lineOf(await gameIn(page)), /Red: split/);
});

test("a link shares a game or a position, and the table is saved as a picture", async (t) => {
  const { page, game } = await open(t);
  await setRecord(game, FINISHED);
  await act(game, "log", "replay");
  await page.keyboard.press("Shift+ArrowRight");
  await act(game, "share");
  const whole = await game.locator(".link-box textarea").inputValue();
  await tap(game, '[name="position"]');
  const position = await game.locator(".link-box textarea").inputValue();
  assert.match(whole, new RegExp(`^${server.url}index.html#g=[A-Za-z0-9]+$`));
  assert.ok(whole.length <= 600);
  const picture = await downloaded(page, () => tap(game, '[data-action="picture"]'), null);
  assert.deepEqual(
    [picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.length > 100_000],
    ["PNG", 2400, true],
  );

  await page.goto(position);
  assert.match(await lineOf(await gameIn(page)), /has shared a game/);
  await act(game, "close");
  assert.match(await game.locator("input.replay").getAttribute("aria-valuetext"), /^Round 2/);
  await page.goto(whole);
  await game.locator(".report").waitFor();
  await act(game, "close");
  await game.locator(".line", { hasText: /wins|draw/ }).waitFor();
  assert.deepEqual(await movesOf(game), MOVES);
});

test("a cut or altered link says so, and leaves the autosave alone", async (t) => {
  const { page, game } = await open(t);
  await startGame(game);
  await play(game, "roll");
  const [mine, link] = [await recordOf(game), engine.writeLink(engine.Game.load(FINISHED))];
  const altered = link.slice(0, 50) + (link[50] === "a" ? "b" : "a") + link.slice(51);
  for (const [text, cause] of [
    [link.slice(0, -9), /cut short/],
    [altered, /altered/],
  ]) {
    await page.goto(`${server.url}#g=${text}`);
    await page.reload();
    assert.match(await (await gameIn(page)).locator(".notice").textContent(), cause);
    assert.equal(await recordOf(game), mine);
  }
});

const WRONG = {
  'opponent="genius"': /opponent="genius".*human, easy, normal, hard, expert/,
  'lang="tlh"': /lang="tlh".*en, pl/,
  'mode="<b>"': /mode="<b>".*play, replay/,
  'src="/missing.json"': /src="\/missing.json".*404/,
  'src="/index.html"': /not a JSON file/,
  'map="/comma.json"': /extra comma.*line 1/,
  'src="/huge.json"': /too large/,
  'map="/typo.json"': /map="\/typo.json".*row 2, token 2, “X”/,
  'sheet="/map.json"': /sheet="\/map.json".*entry “rows”/,
  'map="/match.json"': /a saved game, not a map/,
  'src="/map.json"': /not a saved game.*a map or a sheet/,
  'oponent="easy" class="wide" role="group" data-mode="dark"': /no setting called oponent. Did you mean opponent/,
  'height="400"': /style="height: 700px"/,
};
test("a wrong attribute, src or layout is named, and a game can still be started", async (t) => {
  const { page } = await open(t, {
    body: Object.keys(WRONG)
      .map((wrong) => element(wrong).body)
      .join(""),
    noisy: true,
  });
  for (const [index, cause] of Object.values(WRONG).entries()) {
    const game = await gameIn(page, index);
    assert.match(await game.locator(".notice").textContent(), cause);
    assert.ok(await game.locator('.home [data-action="play"]').isEnabled());
  }
});

test("our page takes attributes and plain colours, but no address of another origin", async (t) => {
  const foreign = encodeURIComponent(`http://localhost:${server.port}/match.json`);
  const { game } = await open(t, {
    path: `?sheet=advanced&--marabunta-table=%23123456&marabunta-paper=url(/x)&src=${foreign}`,
  });
  const given = await game.evaluate((element) => [
    element.getAttribute("sheet"),
    element.getAttribute("src"),
    element.style.cssText,
  ]);
  assert.deepEqual(given, ["advanced", null, "--marabunta-table: #123456;"]);
  assert.match(await game.locator(".notices").textContent(), /not a plain colour.*not an address on this site/);
});

test("a club's map that failed to load on a first visit is offered once it is back", async (t) => {
  const map = { name: "club", rows: ["B* G* O* P* S* Y*"] };
  const { page, game } = await open(t, { body: '<marabunta-game map="/late.json"></marabunta-game>', noisy: true });
  const mapOfNewGame = async () => {
    await startGame(await gameIn(page));
    return JSON.parse(await recordOf(game)).setup.map;
  };
  assert.equal(await mapOfNewGame(), "basic");
  routes["/late.json"] = JSON.stringify(map);
  // The game that was started is dropped, and the choices made with it stay.
  await page.addInitScript(() => {
    for (const key of Object.keys(localStorage)) if (!key.includes("choices")) localStorage.removeItem(key);
  });
  await page.reload();
  assert.deepEqual(await mapOfNewGame(), map);
});

const WASM = `/${release()}/marabunta_bg.wasm`;
const BROKEN = {
  "WebAssembly is off": [{ before: () => delete window.WebAssembly }, null, /WebAssembly turned off/],
  "the .wasm answers 404": [{}, { status: 404 }, /marabunta_bg\.wasm \(404\)/],
  "the .wasm answers an HTML page": [{}, "<!doctype html><p>Not here", /probably a web page/],
};
for (const [trouble, [options, answer, cause]] of Object.entries(BROKEN)) {
  test(`when ${trouble}, it says so and \`ready\` rejects`, async (t) => {
    if (answer) routes[WASM] = answer;
    t.after(() => delete routes[WASM]);
    const { game } = await open(t, { ...options, start: false, noisy: true });
    assert.match(await game.getByRole("alert").textContent(), cause);
    assert.match(await game.evaluate((element) => element.ready.catch((error) => error.reason)), /noWasm|engine/);
  });
}
