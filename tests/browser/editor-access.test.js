// The editor by keyboard alone, under axe-core, and at each size that it must fit.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { editorSuite } from "./support/editor.js";

const suite = editorSuite({ pixels: true });

/** Presses Tab until a control has the focus. */
async function tabTo(editor, what, key = "Tab") {
  for (let presses = 0; presses < 25; presses++) {
    if (await editor.hasFocus(what)) return;
    await editor.keys(key);
  }
  assert.fail(`${key} never reaches ${what}`);
}

test("a map and a sheet are made by keyboard alone", async (t) => {
  const editor = await suite.open(t);
  await tabTo(editor, "start");
  await editor.keys("Enter Tab Tab Enter");
  await tabTo(editor, "spot=a1", "Shift+Tab");
  assert.equal(await editor.page.locator('.editor [data-spot][tabindex="0"]').count(), 1);
  await editor.keys("b g o ArrowDown 4 Enter Shift+ArrowLeft Shift+ArrowLeft 5 Space ArrowLeft y ArrowLeft *");
  assert.equal(await editor.focused(), "a2, yellow, cupcake");
  assert.deepEqual(await editor.rows(), ["B G O", "Y* S P P"]);
  await editor.keys("Control+z");
  assert.match(await editor.status(), /needs at least one cupcake/);
  await editor.keys("Control+Shift+z ArrowRight ArrowRight 1 f");
  assert.deepEqual(await editor.rows(), ["B G O", "Y* S B B"]);
  await editor.keys("Control+s");
  assert.equal(await editor.focused(), "pink 0 cells", "a refused save leads to the fault");

  await tabTo(editor, "tab-sheet", "Shift+Tab");
  await editor.keys("Enter");
  await tabTo(editor, "groups-1");
  await editor.keys("Home ArrowRight Enter 9 8 7 End Enter 5");
  assert.match(await editor.focused(), /^Group 7: 5 crates/, "a new group takes the focus");
  await tabTo(editor, "bonus-cream-1");
  await editor.keys("End Enter");
  const { cupcakePoints, crateGroups } = await editor.draft("sheet");
  assert.deepEqual([cupcakePoints.slice(0, 3), crateGroups.at(-1)], [[9, 8, 7], { crates: 5, bonus: "plus-3" }]);

  await tabTo(editor, "open");
  await editor.keys("Enter Escape");
  assert.equal(await editor.focused(), "Open", "Escape closes the card first");
  await editor.keys("Escape");
  await editor.page.locator(".editor").waitFor({ state: "detached" });
});

/** Opens each screen of the editor in turn. */
async function tour(editor, look) {
  const png = await editor.page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } });
  await editor.tap("save");
  await look("paint");
  for (const card of ["start", "open", "trial"]) {
    await editor.tap(card);
    if (card === "trial") await editor.middle("report=length").then(() => editor.tap("stop"));
    await look(card);
    await editor.tap(".panel-head .close");
  }
  await editor.tap("tab-grid");
  await look("grid");
  await editor.give("photo.png", png, "tab-photo", "photo");
  await editor.find("canvas").waitFor();
  await look("photo");
  await editor.tap("photo");
  await editor.tap("tab-sheet", "bonus-cream-111");
  await look("crates");
  await editor.find(".editor-add").click();
  await editor.tap("tab-cupcakes");
  await look("cupcakes");
}

/** Runs in the page. */
async function violationsIn(element) {
  const { violations, passes } = await window.axe.run(element, { resultTypes: ["violations"], preload: false });
  if (!passes.some(({ id }) => id === "color-contrast")) return ["axe-core saw nothing"];
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** What scrolls, spills or is too small to tap. */
function misfits(root, { least, mayScroll }) {
  const page = document.documentElement;
  const scrollers = [
    page,
    root,
    ...root.querySelectorAll(".editor-side, .editor-tools, .editor-sheet, .panel-body, .editor-bar > *"),
  ];
  const scrolling = scrollers.filter(
    (box) => box.scrollWidth > box.clientWidth || (box.scrollHeight > box.clientHeight && !box.matches(mayScroll)),
  );
  const controls = [...root.querySelectorAll("button, input, [data-spot] > path")].filter((control) =>
    control.checkVisibility(),
  );
  const small = controls.filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.min(width, height) < least - 0.01;
  });
  const spilling = controls.filter(
    (control) => control.matches("button") && control.scrollWidth > control.clientWidth + 1,
  );
  return [...scrolling, ...small.slice(0, 3), ...spilling].map((element) => element.outerHTML.slice(0, 140));
}

for (const [width, height, lang] of [
  [1024, 768, "en"],
  [1180, 720, "pl"],
  [768, 1024, "pl"],
  [360, 740, "pl"],
  [844, 390, "pl"],
]) {
  test(`the editor fits ${width} × ${height} in ${lang}${lang === "en" ? ", with no axe-core violation" : ""}`, async (t) => {
    const phone = Math.min(width, height) < 500;
    // Tablets hold even the largest grid at a finger's size.
    const rows = ["B* G O P S Y", ...Array(phone ? 10 : 15).fill(".")].map(
      (row) => row + " .".repeat((phone ? 10 : 16) - row.split(" ").length),
    );
    const draft = { format: 1, id: null, edited: true, file: { name: "W".repeat(40), rows } };
    const editor = await suite.open(t, {
      width,
      height,
      lang,
      stored: { "marabunta:draft:map": JSON.stringify(draft) },
    });
    const limits = phone
      ? {
          least: width < height ? 30 : 26,
          mayScroll: `.editor-sheet, .panel-body${width > height ? ", .editor-tools" : ""}`,
        }
      : { least: 44, mayScroll: "nothing" };
    const found = [];
    const audited = lang === "en";
    if (audited) await editor.page.evaluate(axe.source);
    await tour(editor, async (screen) => {
      found.push(
        ...(await editor.page.locator(".shade > :last-child").evaluate(misfits, limits)).map(
          (misfit) => `${screen}: ${misfit}`,
        ),
      );
      if (audited)
        assert.deepEqual(await editor.page.locator(".shade > :last-child").evaluate(violationsIn), [], screen);
      if (process.env.SCREENSHOTS) await editor.page.screenshot({ path: `test-results/editor-${width}-${screen}.png` });
    });
    assert.deepEqual(found, []);
    if (!phone) return;
    await editor.tap("tab-map", "zoom");
    assert.ok((await editor.find("spot=a1").boundingBox()).width >= 43.9, "zoomed cells suit a finger");
  });
}
