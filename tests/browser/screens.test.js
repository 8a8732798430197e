// The title, the options, the result and the pad for real dice.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { act, offered } from "./support/actions.js";
import { SMALL, engine, play, playedUntil, record, recordOf, setRecord, stage } from "./support/stage.js";
import { gameIn, movesOf } from "./support/table.js";

const { open } = await stage();

/** Clicks controls, each named by a selector or its `data-action`, as the keyboard does: with no pause for a double tap. */
async function press(game, ...controls) {
  for (const control of controls)
    await game.locator(/^[\w-]+$/.test(control) ? `[data-action="${control}"]` : control).dispatchEvent("click");
}
const saved = async (game) => JSON.parse(await recordOf(game));

/** Fails on anything that axe-core finds in one part of the game. */
async function assertAccessible(game, part) {
  if (!(await game.evaluate(() => "axe" in window))) await game.page().evaluate(axe.source);
  const found = await game.locator(part).evaluate(async (element) => {
    const { violations } = await window.axe.run(element, { resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(found, [], part);
}

test("a club's attributes are two taps from a game, names wait for each other, and they can be changed", async (t) => {
  const { page, game } = await open(t, { path: "?opponent=hard&map=advanced" });
  await assertAccessible(game, ".home");
  await press(game, "play");
  await game.getByText("Soldier").waitFor();
  assert.equal(await game.locator('[name="level"]').count(), 10);
  await assertAccessible(game, ".panel");
  await press(game, "start");
  const { meta, setup } = await saved(game);
  assert.deepEqual([meta.bots, setup.map], [{ blue: "hard" }, "advanced"]);

  await press(game, "menu", "home", "play", '[name="against"][value="human"]');
  await game.locator('input[name="red"]').fill("Ada");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("Bo");
  assert.deepEqual((await saved(game)).meta.bots, { blue: "hard" }, "Enter in red's field starts nothing");
  await page.keyboard.press("Enter");
  assert.deepEqual((await saved(game)).setup.names, { red: "Ada", blue: "Bo" });

  await press(game, "menu", "settings");
  await game.locator('input[name="blue"]').fill(" Bożena ");
  await page.keyboard.press("Enter");
  await page.reload();
  assert.deepEqual((await saved(await gameIn(page))).setup.names, { red: "Ada", blue: "Bożena" });
  assert.ok(await game.locator(".shade").isHidden(), "a game in progress needs no title");
});

test("200 saved maps add no picture to the options, a tap rebuilds nothing, and forced colours show the choice", async (t) => {
  function saveMaps(map) {
    for (let index = 100; index < 300; index++)
      localStorage.setItem(`marabunta:layout:map:${index}`, JSON.stringify({ ...map, name: `Map ${index}` }));
  }
  const { page, game } = await open(t, { before: saveMaps, argument: SMALL.map, size: [360, 740] });
  await press(game, "play", '[name="against"][value="human"]', "options");
  const options = game.locator('[data-panel="options"]');
  await options.evaluate((panel) => (panel.dataset.same = ""));
  assert.equal(await game.locator('[name="map"]').count(), 4);
  await assertAccessible(game, ".panel");
  await press(game, '[name="map"][value="random"]', '[name="first"][value="blue"]', '[name="strict"]');
  await game.locator('[name="saved-map"]').selectOption("Map 250");
  assert.equal(await options.getAttribute("data-same"), "");

  await page.emulateMedia({ forcedColors: "active" });
  const edges = await game
    .locator('[name="first"]')
    .evaluateAll((inputs) => inputs.map((input) => getComputedStyle(input).borderTopWidth));
  assert.deepEqual(edges, ["1px", "5px", "1px"]);
  await press(game, "done");
  assert.match(await game.locator('[data-action="options"]').innerText(), /Map 250.*Blue splits first · Match game/);
  await press(game, "start");
  const { setup, meta } = await saved(game);
  assert.deepEqual([setup.map.name, setup.first, meta.strict], ["Map 250", "blue", true]);
  assert.ok(!(await offered(game)).includes("hint"));
});

test("the result gives the engine's score beside the map, with hints, a loss and a draw", async (t) => {
  const { game } = await open(t);
  const result = game.locator('[data-panel="result"]');
  const names = { red: "Żaneta Brzęczyszczykiewicz-Wojciechowska", blue: "محمد 2" };
  const finished = JSON.parse(playedUntil(undefined, { ...SMALL, names }));
  const { score, sheets, regions, result: ending } = engine.Game.load(JSON.stringify(finished)).view();
  const end = async (moves, meta) => {
    await setRecord(game, record(moves.slice(0, -1), finished.setup, meta));
    await play(game, moves.at(-1));
    await game.locator(".result:not([data-counting])").waitFor();
  };
  await end(finished.moves, { hints: { blue: 3 } });
  for (const player of ["red", "blue"]) {
    const leaves = Object.values(regions).map(({ leader, worth }) => (leader === player ? worth : 0));
    const cells = await result.locator(`tr.${player} td`).allInnerTexts();
    assert.deepEqual(cells, [sheets[player].points, ...leaves, score[player]].map(String));
  }
  assert.match(await game.locator(".note").textContent(), /Hints used: 3 \(\u2068محمد 2\u2069\)\./);
  assert.deepEqual(await result.locator("tbody bdi").allTextContents(), [names.red, names.blue]);
  assert.deepEqual([await result.getAttribute("data-outcome"), await game.locator(".shade").isHidden()], ["win", true]);
  await assertAccessible(game, ".result");
  await act(game, "details");
  await assertAccessible(game, ".panel");
  assert.deepEqual(await game.locator(".ledger bdi").allInnerTexts(), ["Żaneta", names.blue]);
  await press(game, ".panel .close");
  await act(game, "undo");
  await result.waitFor({ state: "detached" });

  await end(finished.moves, { bots: { [ending.winner]: "easy" }, strict: true });
  assert.equal(await result.getAttribute("data-outcome"), "loss");
  assert.match(await game.locator(".note").textContent(), /A match game, with no hints\./);
  await game.locator('[data-action="rematch"]').press("Enter");
  assert.ok(
    await game.evaluate(({ shadowRoot }) => shadowRoot.activeElement !== null),
    "the keyboard stays in the game",
  );
  const again = await saved(game);
  assert.deepEqual([again.setup.first, again.meta.strict, again.meta.hints], ["blue", true, undefined]);

  // Each writes nothing, and the crosses take both cupcakes away.
  const crossing = (tile, ...cells) => [
    `roll 1 1 1 1 1 1 ${tile}`,
    "split",
    "take rest",
    "end",
    "use tile",
    ...cells,
    "end",
  ];
  finished.setup = { map: { name: "two", rows: ["B* B* G O", "P S Y Y"] } };
  await end(crossing("two-crosses", "cross a1", "cross b1"));
  assert.equal(await result.getAttribute("data-outcome"), "draw");
});

test("real dice take eight taps across a reload, and a mistyped die is corrected after the split", async (t) => {
  const { page, game } = await open(t, { size: [360, 740] });
  await press(game, "play", '[name="against"][value="human"]', "options", '[name="realDice"]', "done", "start");
  const faces = (...effects) => effects.map((effect) => `[data-face="${effect}"]`);
  await press(game, ...faces(1, 2, 3), "undo", ...faces("totem"), "enter-roll");
  assert.deepEqual(await movesOf(game), [], "half a roll is not taken");
  await assertAccessible(game, ".dice-pad");
  assert.match(await game.locator(".line").textContent(), /Red: enter your roll/);
  await page.reload();
  await gameIn(page);
  await press(game, ...faces(0, "crate", 3, "white-0"), "enter-roll");
  await play(game, "split blue");
  await page.reload();
  await gameIn(page);
  await act(game, "correct-roll");
  await page.keyboard.press("Control+z");
  await press(game, ".dice-pad > :nth-child(2)", ...faces(3), "enter-roll");
  assert.deepEqual(await movesOf(game), ["roll 1 3 totem 0 crate 3 white-0", "split blue"]);
  await play(game, "take tile", "end", "end");
  await press(game, ...faces(1, 1, 1, 1, 1, 1));
  const tiles = await game.locator(".dice-pad > :visible").evaluateAll((all) => all.map(({ dataset }) => dataset.face));
  assert.deepEqual([tiles.length, tiles.includes("white-0")], [6, false]);
});
