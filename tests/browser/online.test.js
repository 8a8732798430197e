// Online play as people and scripts meet it, on plain http, through the relay of scripts/play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startRelay } from "../../scripts/relay/server.js";
import { until } from "./support/browsers.js";
import { STRICT_POLICY } from "./support/server.js";
import { downloaded, play, recordOf, stage } from "./support/stage.js";
import { gameIn, movesOf, tap } from "./support/table.js";

const { server, open } = await stage();
const site = server.url.replace("127.0.0.1", "club.test");
const relay = await startRelay({ origins: [new URL(site).origin] });
after(relay.close);
const address = relay.url.replace("127.0.0.1", "club.test");
Object.assign(server.options, { relays: [address], csp: `${STRICT_POLICY}; connect-src 'self' ${address}` });

/** A device of its own at an address, with a list of the sockets that it opens. */
async function device(t, url = site, options = {}) {
  const { page } = await open(t, { path: "relays.json", start: false, ...options });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto(url);
  const game = await gameIn(page);
  const action = (name) => game.locator(`[data-action="${name}"]`);
  return {
    page,
    game,
    sockets,
    press: async (name) => (await action(name).waitFor(), tap(game, `[data-action="${name}"]`)),
    link: (name) => game.locator(`textarea[name="${name}"]`).inputValue(),
    is: (state) => game.locator(`.online-status[data-state="${state}"]`).waitFor(),
    says: (text) => game.getByText(text).first().waitFor(),
    call: (name, ...given) => game.evaluate((element, [name, given]) => element[name](...given), [name, given]),
    seat: () => game.evaluate((element) => element.seat),
  };
}

test("a friend is invited and joins by taps, and nothing is contacted before that", async (t) => {
  const host = await device(t);
  assert.equal(await host.page.evaluate(() => isSecureContext), false);
  await host.press("friend");
  await host.says(new URL(address).host);
  await host.game.locator('[name="name"]').fill("<i>Host</i>");
  await host.game.locator('[name="seat"][value="red"]').check();
  assert.deepEqual(host.sockets, []);
  await host.press("check");
  await host.game.locator('[data-ok="true"]').waitFor();
  await host.press("create");
  await host.game.locator(".qr").waitFor();
  const link = await host.link("play");
  assert.match(link, /#o=[0-9a-z]+$/);

  const guest = await device(t, link.slice(0, -9));
  await guest.says("It is cut short");
  await guest.page.goto(link);
  await guest.says("<i>Host</i>");
  await guest.game.locator('[name="name"]').fill("Guest");
  assert.deepEqual(guest.sockets, []);
  await guest.press("join");
  await Promise.all([
    host.is("yourMove"),
    guest.is("waiting"),
    host.game.locator(".shade").waitFor({ state: "hidden" }),
  ]);
  assert.deepEqual([await host.seat(), await guest.seat(), guest.page.url().includes("#")], ["red", "blue", false]);
  assert.match(await host.page.title(), /^● Your move/);

  await play(host.game, "roll", "split blue");
  await Promise.all([host.is("sent"), guest.is("yourMove")]);
  assert.equal(await host.page.title(), "Marabunta");
  await until(async () => (await movesOf(guest.game)).length === 2);
  await play(guest.game, "take tile");
  await guest.page.reload();
  await guest.is("yourMove");
  assert.deepEqual([await guest.seat(), (await movesOf(guest.game)).at(-1)], ["blue", "take tile"]);
  assert.equal(await guest.game.locator(".tray .primary").textContent(), "Send");

  await tap(host.game, '[data-tap="button:undo"]');
  await host.says("A sent turn is final");
  await tap(host.game, '[data-tap="button:menu"]');
  await host.press("replay");
  await host.press("play-on");
  await host.game.locator(".replay").waitFor({ state: "detached" });
  assert.deepEqual([await host.seat(), (await movesOf(host.game)).length], ["red", 2], "no copy with hints is made");

  const setRelays = (value) => host.game.evaluate((element, value) => element.setAttribute("relays", value), value);
  await setRelays("off");
  await host.is("offline");
  await setRelays("");
  await host.is("sent");

  await guest.press("online");
  await guest.press("resign");
  await guest.press("resign-blue");
  await host.says("has resigned");
  assert.equal(await recordOf(host.game), await recordOf(guest.game));
  await host.press("rematch");
  await host.is("inviting");
  await guest.game.locator(".notice").getByRole("button", { name: "Play" }).click();
  await Promise.all([guest.is("yourMove"), host.is("waiting")]);
  assert.deepEqual([await host.seat(), await guest.seat()], ["blue", "red"]);
});

test("a script invites, joins and watches; other games go on behind; secrets stay, and go with the game", async (t) => {
  const [host, guest, late] = [await device(t), await device(t), await device(t)];
  const links = await host.call("invite", { seat: "red", clock: { minutes: 10, increment: 5 } });
  assert.equal(await guest.call("join", links.play, { name: "Guest" }), "blue");
  assert.deepEqual([await late.call("join", links.watch), await late.call("join", links.play)], [null, null]);
  const refusal = (element, link) => element.join(link).catch(({ code, reason }) => [code, reason]);
  assert.deepEqual(await late.game.evaluate(refusal, links.play.slice(0, -9)), ["badRecord", "linkCut"]);
  await host.game.locator('[data-clock="red"][data-running]').waitFor();

  await guest.call("invite", { seat: "red" });
  await guest.page.keyboard.press("Escape");
  await play(host.game, "roll", "split blue");
  await guest.says("It is your move in your game with");
  await until(async () => (await recordOf(late.game)) === (await recordOf(host.game)));

  await guest.page.reload();
  await gameIn(guest.page);
  await tap(guest.game, '[data-tap="button:menu"]');
  await guest.press("saved");
  await guest.game.locator("li", { hasText: "Not started" }).waitFor();
  assert.equal(await guest.game.locator("[data-yours]").count(), 1);
  const seats = () =>
    guest.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":online:")));
  const exported = await downloaded(guest.page, () => guest.press("export-all"));
  for (const [, text] of await seats()) {
    const { secret, ticket } = JSON.parse(text);
    for (const hidden of [secret, ticket.read, ticket.claim]) assert.ok(!exported.includes(hidden));
  }
  await guest.press("delete");
  await guest.says("lose your seat");
  await guest.press("really-delete");
  assert.equal((await seats()).length, 1);

  const next = await late.call("invite", { seat: "red" });
  await host.call("join", next.play);
  await host.call("invite");
  await play(late.game, "resign red");
  await host.says("is over");
});

test("with no relay in reach, the claim and the turns go as links, and a seat moves", async (t) => {
  // The relay turns away a path that it does not have.
  const host = await device(t, `${site}?relays=${address}-gone`, { noisy: true });
  const guest = await device(t, (await host.call("invite", { seat: "red" })).play, { noisy: true });
  await guest.press("join");
  await guest.says("cannot be reached");
  await guest.press("asLink");
  await host.page.evaluate((link) => void (location.hash = new URL(link).hash), await guest.link("turn"));
  await until(async () => JSON.parse(await recordOf(host.game)) && !(await host.game.locator(".shade").isVisible()));
  await play(host.game, "roll", "split blue");
  await host.press("asLink");
  await guest.game.locator('[name="link"]').fill(await host.link("turn"));
  await guest.press("open-link");
  await until(async () => (await movesOf(guest.game)).length === 2);

  await guest.press("online");
  await guest.press("seat-link");
  const moved = await device(t, await guest.link("seat"), { noisy: true });
  await moved.press("join");
  await until(async () => (await moved.seat()) === "blue");
  assert.deepEqual([await recordOf(moved.game), moved.page.url().includes("#")], [await recordOf(host.game), false]);
});

test("a game stored by the first release of online play resumes, and relays=off contacts nothing", async (t) => {
  const { stored, moves } = JSON.parse(readFileSync(new URL("../frozen/online-1.json", import.meta.url)));
  const before = (stored) =>
    localStorage.length || Object.entries(stored).forEach((entry) => localStorage.setItem(...entry));
  const { game, seat, sockets, is } = await device(t, `${site}?relays=off&storage-key=frozen`, {
    before,
    argument: stored,
  });
  await is("offline");
  assert.deepEqual([await seat(), await movesOf(game), sockets], ["blue", moves, []]);
  assert.equal(await game.evaluate((element) => element.invite().catch(({ reason }) => reason)), "onlineOff");
});
