// A match report, from its author to its reader, and a shared link.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Game, writeLink } from "../../../pkg/marabunta.js";
import { act, offered } from "../../browser/support/actions.js";
import { until } from "../../browser/support/browsers.js";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { clubSite, SCRIPT, visit } from "../support/club.js";
import { gameIn, MOVES, RESULT, setRecord, viewOf } from "../support/game.js";

const NAMES = { red: "Home", blue: "Goście" };
const recordWith = (meta, names = NAMES) => JSON.stringify({ format: 1, setup: { names }, moves: MOVES, meta });
const REPORT = '<marabunta-game src="/final.json" mode="replay"></marabunta-game>';
const stepOf = async (game) => Number(await game.locator("[type=range]").inputValue());
const violations = async (page) => {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run("marabunta-game", { resultTypes: ["violations"] }));
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
};

test("a report opens on who played, when and the result; its author's title, comments and start reach a reader", async (t) => {
  const original = recordWith({ date: "2026-12-25", event: "Club <b>night</b>" });
  const site = await clubSite(t, SCRIPT + REPORT, { routes: { "/final.json": original }, csp: STRICT_POLICY });
  const { page, errors } = await visit(t, site.origin);
  const game = await gameIn(page);
  const { red, blue } = viewOf(recordWith()).score;
  const facts = "Club <b>night</b> · 25 December 2026";
  assert.equal(await game.locator(".report").textContent(), `${facts}Home ${red} : ${blue} Goście`);
  assert.equal(await game.locator(".line").textContent(), RESULT.winner ? `${NAMES[RESULT.winner]} wins` : "A draw");
  assert.ok(!(await offered(game)).includes("comment"), "a reader cannot comment");

  await act(game, "playback");
  await until(async () => (await stepOf(game)) >= 1, "the playback to start again and go on");
  // The author has the game on their own table.
  await act(game, "log", "replay", "forward", "forward", "comment");
  const comment = '<img src="/x"> & "żółć"';
  await page.keyboard.insertText(comment);
  await page.keyboard.press("ArrowLeft");
  await game.getByLabel("Title of the report").fill("The final");
  await game.getByLabel("Start the report here").check();
  const [download] = await Promise.all([page.waitForEvent("download"), act(game, "export-report")]);
  const exported = String(Buffer.concat(await (await download.createReadStream()).toArray()));
  assert.deepEqual(JSON.parse(exported).meta.report, { title: "The final", start: 2, comments: { 2: comment } });

  site.options.routes["/commented.json"] = exported;
  await game.evaluate((element) => element.setAttribute("src", "/commented.json"));
  const note = game.locator(".note");
  await note.getByText(comment).waitFor();
  assert.deepEqual([await game.locator(".report h2").textContent(), await stepOf(game)], [`The final · ${facts}`, 2]);
  assert.deepEqual(await violations(page), []);
  for (const away of ["back", "forward"]) {
    await act(game, away);
    assert.notEqual(await note.textContent(), comment);
    await act(game, "next-comment");
    assert.deepEqual([await note.textContent(), await stepOf(game)], [comment, 2]);
  }
  await act(game, "share");
  await game.getByText("A link leaves out the comments").waitFor();
  await page.keyboard.press("Escape");
  await act(game, "back", "play-on");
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
  await game.locator(".note").getByText("Long.").waitFor();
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
        const parts = element.shadowRoot.querySelectorAll(".buttons > *, .prompt, .report > *");
        const outside = [...parts].filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          if (!part.checkVisibility()) return false;
          return left < outer.left || right > outer.right + 0.5 || top < outer.top || bottom > outer.bottom + 0.5;
        });
        const least = outer.height < 400 ? 18 : 28;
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
  assert.equal(await game.locator(".report h2").textContent(), "Replay");
});

test("a link that mail has mangled greets a newcomer, keeps its bot, and leads to watching and to playing", async (t) => {
  const link = writeLink(Game.load(recordWith({ bots: { red: "expert", blue: "Easy" } }, {})));
  const { url } = await clubSite(t);
  const { page, errors } = await visit(t, `${url}?utm_source=x#g%3D${link.slice(0, 70)}%0D%0A${link.slice(70)}%3E`);
  const game = await gameIn(page);
  assert.match(await game.locator(".prompt").textContent(), /dice game for two/);
  assert.match(await game.locator(".table").textContent(), /General bot.*Nibbler bot/);
  await act(game, "play-own");
  await game.locator(".shade").waitFor();
  await page.keyboard.press("Escape");
  await act(game, "watch");
  await until(async () => (await stepOf(game)) === 1, "the game to play from its start");
  assert.deepEqual([await game.locator('[data-action="watch"]').count(), errors], [0, []]);
});
