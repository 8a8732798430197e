// A match report, from its author to its reader, and a shared link.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Game, writeLink } from "../../../pkg/marabunta.js";
import { until } from "../../browser/support/browsers.js";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { clubSite, SCRIPT, visit } from "../support/club.js";
import { gameIn, MOVES, RESULT, setRecord, viewOf } from "../support/game.js";

const NAMES = { red: "Home", blue: "Goście" };
const recordWith = (meta, names = NAMES) => JSON.stringify({ format: 1, setup: { names }, moves: MOVES, meta });
const REPORT = '<marabunta-game src="/final.json" mode="replay"></marabunta-game>';
const press = (game, action) => game.locator(`[data-action="${action}"]`).press("Enter");
const stepOf = async (game) => Number(await game.locator("[type=range]").inputValue());
const violations = async (page) => {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run("marabunta-game", { resultTypes: ["violations"] }));
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
};

test("a report opens on who played, when and the result; its author's comments and start reach a reader", async (t) => {
  const routes = { "/final.json": recordWith({ date: "2026-12-25", event: "Club <b>night</b>" }) };
  const site = await clubSite(t, SCRIPT + REPORT, { routes, csp: STRICT_POLICY });
  const { page, errors } = await visit(t, site.origin);
  const game = await gameIn(page);
  const { red, blue } = viewOf(recordWith()).score;
  const verdict = RESULT.winner ? `${NAMES[RESULT.winner]} wins` : "A draw";
  const heading = `Home ${red} : ${blue} Goście${verdict} · 25 December 2026 · Club <b>night</b>`;
  assert.equal(await game.locator(".report-head").textContent(), heading);
  assert.equal(await game.locator(".line").textContent(), verdict);

  await press(game, "playback");
  await until(async () => (await stepOf(game)) === 1, "the playback to start again and go on");
  await press(game, "playback");
  assert.equal(await game.locator('[data-action="playback"]').getAttribute("aria-label"), "Play");
  await press(game, "forward");
  const step = await stepOf(game);
  const comment = '<img src="/x"> & "żółć"';
  await press(game, "comment");
  await page.keyboard.insertText(comment);
  await page.keyboard.press("ArrowLeft");
  await game.getByLabel("Start the report here").check();
  assert.equal(await stepOf(game), step);
  const [download] = await Promise.all([page.waitForEvent("download"), press(game, "export-report")]);
  const exported = String(Buffer.concat(await (await download.createReadStream()).toArray()));
  assert.deepEqual(JSON.parse(exported).meta.report, { start: step, comments: { [step]: comment } });

  site.options.routes["/commented.json"] = exported;
  await game.evaluate((element) => element.setAttribute("src", "/commented.json"));
  const shown = game.locator(".report-comments [data-shown]");
  await shown.waitFor();
  assert.deepEqual([await shown.textContent(), await stepOf(game)], [comment, step]);
  assert.deepEqual(await violations(page), []);
  await press(game, "back");
  assert.equal(await shown.textContent(), "This game has a comment on 1 move.");
  for (const [away, label] of [
    ["back", "Next comment"],
    ["roundForward", "First comment"],
  ]) {
    await press(game, away);
    await game.getByRole("button", { name: label }).press("Enter");
    assert.deepEqual([await shown.textContent(), await stepOf(game)], [comment, step]);
  }
  await game.getByRole("button", { name: "Menu" }).press("Enter");
  await game.getByRole("button", { name: "Share" }).press("Enter");
  await game.getByText("A link leaves out the comments").waitFor();
  await page.keyboard.press("Escape");
  await press(game, "back");
  await press(game, "play-on");
  assert.equal(await game.evaluate((element) => JSON.parse(element.record).meta.report), undefined);
  assert.deepEqual(errors, []);
});

test("a report fits a blog's column and a laptop's window, and shrugs off a malformed `meta`", async (t) => {
  const meta = {
    date: "2026-02-31",
    report: { start: 5, comments: { 5: "Long. ".repeat(300), 6: 7, x: "", 9999: "Late" } },
  };
  const routes = { "/final.json": recordWith(meta, { red: "W".repeat(40), blue: "Ż".repeat(40) }) };
  const { page } = await visit(t, (await clubSite(t, SCRIPT + REPORT, { routes })).origin);
  const game = await gameIn(page);
  await game.locator(".report-comments [data-shown]").waitFor();
  for (const [width, height] of [
    [360, 700],
    [375, 600],
    [560, 580],
    [620, 580],
    [600, 640],
    [650, 768],
    [1000, 640],
    [740, 340],
  ]) {
    const faults = await game.evaluate(
      async (element, size) => {
        Object.assign(element.style, size);
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const outer = element.getBoundingClientRect();
        const parts = element.shadowRoot.querySelectorAll(
          ".replay :is(button, input), .report-buttons > button, .report [data-shown], .report h2",
        );
        const outside = [...parts].filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return left < outer.left || right > outer.right + 0.5 || top < outer.top || bottom > outer.bottom + 0.5;
        });
        const least = outer.height < 400 ? 12 : 18;
        const cell = element.shadowRoot.querySelector("[data-cell]").getBoundingClientRect().width;
        return [
          ...outside.map((part) => part.outerHTML.slice(0, 80)),
          ...(cell < least ? [`cells of ${cell} px`] : []),
        ];
      },
      { width: `${width}px`, height: `${height}px` },
    );
    assert.deepEqual(faults, [], `${width} × ${height}`);
  }
  await page.setViewportSize({ width: 1366, height: 580 });
  const height = await game.evaluate((element) => {
    Object.assign(element.style, { width: "560px", height: "" });
    return element.offsetHeight;
  });
  assert.ok(height <= 580, `${height} px in a narrow column`);
  await setRecord(game, recordWith({ date: 7, event: {}, report: "x" }));
  await game.locator(".report-comments").waitFor({ state: "hidden" });
});

test("a link that mail has mangled greets a newcomer, keeps its bot, and leads to watching and to playing", async (t) => {
  const link = writeLink(Game.load(recordWith({ bots: { red: "expert", blue: "Easy" } }, {})));
  const { url } = await clubSite(t);
  const { page, errors } = await visit(t, `${url}?utm_source=x#g%3D${link.slice(0, 70)}%0D%0A${link.slice(70)}%3E`);
  const game = await gameIn(page);
  assert.match(await game.locator(".greeting").innerText(), /dice game for two/);
  assert.match(await game.locator(".report h2").textContent(), /^General bot.* Nibbler bot/);
  await press(game, "play-own");
  await game.locator(".shade").waitFor();
  await page.keyboard.press("Escape");
  await press(game, "watch");
  await until(async () => (await stepOf(game)) === 1, "the game to play from its start");
  assert.deepEqual([await game.locator(".greeting").count(), errors], [0, []]);
});
