// Everyone can play: with a screen reader, by keyboard, in greyscale, in either language.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { installLook } from "../gallery/support/look.js";
import { LONG_NAMES, SMALL, play, playedUntil, record, recordOf, setRecord, stage } from "./support/stage.js";
import { act } from "./support/actions.js";
import { gameIn, tap } from "./support/table.js";

const { open } = await stage();
const shared = await open({ after });
const OPENING = ["roll 1 2 3 0 totem crate white-0", "split blue", "take tile"];

for (const [size, lang] of [
  [[1024, 768], "en"],
  [[360, 640], "pl"],
]) {
  test(`axe finds nothing on any screen at ${size.join(" × ")}`, async (t) => {
    const { page, game } = await open(t, { size, path: `?lang=${lang}&opponent=nobody`, bypassCSP: true });
    await page.evaluate(axe.source);
    const check = async (screen) => {
      const { violations } = await game.evaluate((element) => {
        // The shapes of pictures are hidden from screen readers, and are most of what axe would walk through.
        for (const shape of element.shadowRoot.querySelectorAll("svg[aria-hidden] > *")) shape.remove();
        // Under a panel the table is hidden from them too, and has been checked by itself.
        const shown = element.shadowRoot.querySelector(".panel") ?? document;
        return window.axe.run(shown, {
          preload: false,
          resultTypes: ["violations"],
          rules: { "target-size": { enabled: true } },
        });
      });
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${screen}: ${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
        ),
        [],
      );
    };
    const visit = async (action, panel = action) => {
      await act(game, action);
      await game.locator(`[data-panel="${panel}"]`).waitFor();
      await check(panel);
    };
    await check("title, with a notice");
    await tap(game, ".notice .close");
    await tap(game, '[data-action="learn"]');
    await game.locator(".band[data-lit]").first().waitFor();
    await check("guide");
    await setRecord(game, record([], { ...SMALL, names: LONG_NAMES }));
    for (const move of [...OPENING, "use tile", "write c1", "skip"]) {
      await play(game, move);
      if (!["use tile", "take tile"].includes(move)) await check(move);
    }
    await visit("primary", "confirm");
    for (const panel of lang === "en" ? ["rules", "log", "share"] : ["menu", "settings"]) {
      await page.keyboard.press("Escape");
      await visit(panel);
    }
    await page.keyboard.press("Escape");
    for (const part of [".endings", ".sheet.red .sheet-score"]) {
      await tap(game, part);
      await check(part);
    }
    await setRecord(game, playedUntil(undefined, SMALL));
    await game.locator('[data-panel="result"]').waitFor();
    await check("result");
  });
}

test("the colours that axe cannot see in SVG have AA contrast", async () => {
  const { game } = shared;
  const colours = await game.locator(".game").evaluate((frame) => {
    const names = [
      "ink",
      "paper",
      "red",
      "blue",
      "accent",
      ...["blue", "green", "orange", "pink", "slate", "yellow"].map((region) => `region-${region}`),
    ];
    return Object.fromEntries(names.map((name) => [name, getComputedStyle(frame).getPropertyValue(`--${name}`)]));
  });
  const contrast = (a, b) =>
    axe.commons.color.getContrast(...[a, b].map((name) => new axe.commons.color.Color().parseString(colours[name])));
  for (const player of ["red", "blue"]) assert.ok(contrast(player, "paper") >= 4.5, player);
  for (const ground of Object.keys(colours).filter((name) => /region|accent|paper/.test(name)))
    assert.ok(contrast("ink", ground) >= 4.5, ground);
});

test("one persistent live region announces every move, and cells have names", async () => {
  const { game } = shared;
  const live = await game.locator("[aria-live], [role=alert], [role=status], [role=log]").elementHandles();
  assert.equal(live.length, 1);
  await setRecord(game, record([], { ...SMALL, names: { blue: "Bea" } }));
  const spoken = [
    /Red rolls: 1 in Drops, 2 in Clover/,
    /Red splits\. One plate: 1 in Drops, 0 anywhere\./,
    /Bea takes/,
    /Bea: write 0/,
    /Bea writes 0 in Drops, at b1\. A cupcake: 2 points/,
  ];
  for (const [index, move] of [...OPENING, "use tile", "write b1"].entries()) {
    await play(game, move);
    assert.match(await live[0].textContent(), spoken[index]);
  }
  assert.equal(await game.getByRole("button", { name: "b1, Drops, cupcake, 0 by Bea" }).count(), 1);
  assert.equal(await game.getByRole("button", { name: "a1, Drops, free, playable" }).count(), 1);
});

test("the map is one tab stop, with the arrows between hexes", async () => {
  const { page, game } = shared;
  await setRecord(game, record([], SMALL));
  assert.deepEqual(
    [await game.locator("[data-cell]").count(), await game.locator('[data-cell][tabindex="0"]').count()],
    [18, 1],
  );
  await game.locator('[data-cell="a1"]').focus();
  for (const [key, cell] of [
    ["ArrowRight", "b1"],
    ["ArrowDown", "b2"],
    ["ArrowDown", "b3"],
    ["ArrowDown", "b3"],
    ["ArrowLeft", "a3"],
    ["ArrowUp", "a2"],
    ["End", "f3"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await game.locator("[data-cell]:focus").getAttribute("data-cell"), cell);
  }
  assert.equal(await game.locator('[data-cell][tabindex="0"]').getAttribute("data-cell"), "f3");
});

test("the focus follows an undo to the next free cell, and a die's plate is spoken", async () => {
  const { page, game } = shared;
  await setRecord(game, record([...OPENING, "use tile", "write d1", "use blue", "write c1"], SMALL));
  await game.locator('[data-cell="a1"]').press("Control+z");
  assert.equal(await game.locator(":focus").getAttribute("data-tap"), "cell:c1");
  await setRecord(game, record(OPENING.slice(0, 1), SMALL));
  await game.locator('[data-tap="item:green"]').focus();
  for (const plate of ["second", "first"]) {
    await page.keyboard.press("Enter");
    assert.match(
      await game.locator("[aria-live] p").nth(-2).textContent(),
      new RegExp(`2 in Clover: on the ${plate} plate`),
    );
  }
});

test("the language is the browser's, can be switched mid-game, and is remembered", async (t) => {
  const { page, game } = await open(t, { locale: "pl-PL" });
  assert.equal(await page.locator("html").getAttribute("lang"), "pl");
  await setRecord(game, record(OPENING.slice(0, 2), SMALL));
  await play(game, "take tile");
  assert.equal(await game.locator(".line").textContent(), "Niebieski: wpisz 0");
  const before = await recordOf(game);
  await act(game, "settings");
  await game.locator("select").selectOption("en");
  await game.locator(".line", { hasText: "Blue: write 0" }).waitFor();
  await page.reload();
  await gameIn(page);
  assert.deepEqual([await page.locator("html").getAttribute("lang"), await recordOf(game)], ["en", before]);
});

test("panels and the title follow the browser's size of text, with no word cut", async (t) => {
  const { page, context, game } = await open(t, { size: [360, 640], path: "?lang=pl", before: installLook });
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  for (const steps of [[], ["play"], ["start", "menu"], ["home"]]) {
    await act(game, ...steps);
    const [size, faults] = await page.evaluate(() => [
      getComputedStyle(window.look.front()).fontSize,
      window.look.faults({}),
    ]);
    assert.deepEqual([size, faults], ["24px", []], steps.join());
  }
});
