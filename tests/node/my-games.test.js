// What the lists say of a game, and whose name a new game takes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesByStanding, timeAgo } from "../../www/features/my-games/rows.js";
import { seatComputer, seatName } from "../../www/features/new-game/start.js";
import { freshHandle } from "../../www/storage/games.js";
import { loadWords } from "../../www/text/words.js";
import { ROLL, Tab, engine, recordOf, site } from "./support/core.js";

test("each game is listed by how it stands, and a friend who waits comes first", () => {
  const { games } = new Tab(site({ "marabunta:game:cut": "{" }));
  const save = (id, moves, state) => {
    const mode = state ? { name: "online", state } : { name: "local" };
    games.save(freshHandle({ id }), { record: recordOf(moves), mode, shared: Boolean(state) });
  };
  save("friend", [ROLL], { seat: "red" });
  save("theirs", [ROLL], { seat: "blue" });
  save("invited", [], { seat: "red", waiting: true });
  save("stopped", [ROLL], { seat: "red" });
  save("over", ["resign red"]);
  save("here", [ROLL]);
  const features = { declared: () => [(_, { id }) => (id === "stopped" ? { yours: false } : undefined)] };
  const groups = Object.entries(gamesByStanding({ engine, features, storage: { games } }));
  assert.deepEqual(Object.fromEntries(groups.map(([name, all]) => [name, all.map(({ id }) => id)])), {
    yours: ["friend", "here"],
    waiting: ["stopped", "invited", "theirs"],
    finished: ["over"],
    damaged: ["cut"],
  });
});

test("how long ago is counted by the calendar", async () => {
  const t = await loadWords("pl");
  const now = new Date(2026, 11, 30, 2, 0).getTime();
  const hours = [0, 0.2, 1.5, 3, 27, 24 * 8, 24 * 400];
  assert.deepEqual(
    hours.map((hours) => timeAgo(t, now - hours * 3_600_000, now)),
    ["przed chwilą", "12 min temu", "1 godz. temu", "wczoraj", "przedwczoraj", "22 gru", "25 lis 2025"],
  );
});

test("a typed name follows the person when the computer takes their colour", () => {
  const form = { against: "computer", level: "easy", seat: "blue", red: "Ada", blue: "Bo" };
  seatComputer(form, "red");
  seatComputer(form, "red");
  assert.equal(form.blue, "Ada");
  Object.assign(form, { red: "Cy", blue: " " });
  seatName(form);
  assert.equal(form.blue, "Cy");
});
