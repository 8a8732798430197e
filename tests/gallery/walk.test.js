// A seeded random walk that opens features over each other. WALKS=20 takes that many walks from each start.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../browser/support/browsers.js";
import { CLOCK, gameAt } from "./support/positions.js";
import { openStudio } from "./support/studio.js";

const STARTS = {
  "the title": {},
  "a split against the computer": { record: gameAt("split", { bots: { blue: "easy" } }) },
  "real dice with a clock": { record: gameAt("choose", { ...CLOCK, realDice: true }) },
  "a finished game": { record: gameAt("over") },
};
const [LEGS, STEPS] = [4, 8];

const WAYS_BACK = "[data-action=close], .panel-head .close, .home .resume";
/** These leave the page, or need more than a tap. */
const AVOIDED =
  "a, select, textarea, input, .file *, [data-action=fullScreen], [data-action*=import], [data-action=photo], [data-action=start-photo]";

const studio = await openStudio();
const { page } = studio;

/** Runs in the page: taps a control, by preference one that this walk has not tried, and gives its name. */
function tapAny({ chance, tried, avoided }) {
  const kindOf = ({ dataset, className }) => dataset.action ?? dataset.tap?.split(":")[0] ?? className;
  const controls = window.look.controls().filter((control) => !control.matches(avoided));
  const kinds = [...new Set(controls.map(kindOf))];
  // More is the door to most features, so it stays as likely as one that is new.
  const fresh = kinds.filter((kind) => !tried.includes(kind) || kind === "menu" || kind === "more");
  const pick = (list, share) => list[Math.floor(share * list.length)];
  const kind = pick(fresh.length > 0 ? fresh : kinds, chance);
  const alike = controls.filter((control) => kindOf(control) === kind);
  pick(alike, (chance * 1000) % 1)?.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true }));
  return kind;
}

/** Runs in the page: taps a way back that a finger can reach, and says whether there was one. */
function tapBack(waysBack) {
  const back = window.look
    .controls()
    .find((control) => control.matches(waysBack) && !window.look.controlFault(control));
  back?.click();
  return Boolean(back);
}

/** Runs in the page: whether it shows the title, or a table at which something can be done and More can be reached. */
function isAtRest() {
  const front = window.look.front();
  if (!front.matches(".table")) return front.dataset.panel === "title";
  const more = front.querySelector("[data-action=menu]");
  return (
    !window.look.controlFault(more) &&
    front.querySelector("[data-lit], [data-draggable], .tray .action:not([data-action=menu])") !== null
  );
}

async function checkScreen() {
  await studio.settle();
  assert.deepEqual(studio.errors, []);
  assert.deepEqual(await page.evaluate(() => [...window.look.unfilled(), ...window.look.controlFaults()]), []);
}

async function walk(start, seed, trail) {
  let state = seed * 7919;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  await page.setViewportSize(seed % 4 ? { width: 360, height: 640 } : { width: 1024, height: 768 });
  await studio.setUp(start, seed % 2 ? "pl" : "en");
  for (let leg = 0; leg < LEGS; leg++) {
    for (let step = 0; step < STEPS; step++) {
      trail.push(await page.evaluate(tapAny, { chance: random(), tried: trail, avoided: `${AVOIDED}, ${WAYS_BACK}` }));
      await checkScreen();
    }
    for (let step = 0; await page.evaluate(tapBack, WAYS_BACK); step++) {
      trail.push("(back)");
      assert.ok(step <= STEPS * LEGS, "going back does not end");
      await checkScreen();
    }
    await until(() => page.evaluate(isAtRest), "a way back to the title or to a game", 20_000);
  }
}

for (let round = 0; round < Number(process.env.WALKS ?? 1); round++) {
  for (const [place, [name, start]] of Object.entries(STARTS).entries()) {
    const seed = round * (Object.keys(STARTS).length + 1) + place + 1;
    test(`walk ${seed}, from ${name}`, async (t) => {
      const trail = [];
      studio.errors.length = 0;
      await walk(start, seed, trail).catch((error) => {
        t.diagnostic(`It took: ${trail.join(" ")}`);
        throw error;
      });
      if (process.env.WALKS) t.diagnostic(trail.join(" "));
    });
  }
}
