// Drives the editor as a player does, on a page under the strict policy.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import { launchChromium, until, watchErrors } from "./browsers.js";
import { serveDist } from "./server.js";

/**
 * Starts a server and a browser for one test file. `open(t, options)` gives an editor with only `stored` in storage.
 * Loading the game costs more than most tests, so they share a page unless they ask for one `apart`.
 */
export function editorSuite({ pixels = false } = {}) {
  const shared = {};
  async function load(lang) {
    const context = await suite.browser.newContext({
      viewport: { width: 1024, height: 768 },
      hasTouch: true,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const editor = new Editor(await context.newPage());
    await editor.page.goto(`${suite.server.url}index.html?lang=${lang}`);
    return editor;
  }
  const suite = {
    async open(t, { width = 1024, height = 768, lang = "en", stored = {}, apart = false } = {}) {
      const editor = apart ? await load(lang) : (shared[lang] ??= await load(lang));
      t.after(async () => {
        await (apart ? editor.page.context().close() : editor.keys("Escape Escape"));
        assert.deepEqual(editor.errors.splice(0), []);
      });
      await editor.page.setViewportSize({ width, height });
      await editor.page.evaluate((stored) => (localStorage.clear(), void Object.assign(localStorage, stored)), stored);
      return editor.enter();
    },
  };
  before(async () => ([suite.server, suite.browser] = await Promise.all([serveDist(), launchChromium({ pixels })])));
  after(() => Promise.all([suite.browser.close(), suite.server.close()]));
  return suite;
}

/** Tests write "save" for `[data-action="save"]`, and "spot=a1" for `[data-spot="a1"]`. */
function selectorOf(what) {
  const parts = what.split(" ").map((part) => {
    if (/^(canvas|progress|strong|ul|b|button|>)$/.test(part)) return part;
    return part.replace(/^[\w-]+$/, "action=$&").replace(/^(\w+)=(.+)/, '[data-$1="$2"]');
  });
  return `.shade ${parts.join(" ")}`;
}

class Editor {
  constructor(page) {
    this.page = page;
    this.errors = watchErrors(page);
  }

  async enter() {
    await this.page.locator(".home").waitFor();
    if (!(await this.page.locator("[data-action=editor]").count()))
      await this.page.locator("[data-action=more]").press("Enter");
    await this.page.locator("[data-action=editor]").press("Enter");
    await this.middle("close");
    return this;
  }

  find(what) {
    return this.page.locator(`${selectorOf(what)}:visible`).first();
  }

  async middle(what) {
    // One trip to the page: a locator takes several, and these tests tap hundreds of times.
    const find = (selector) => {
      const root = document.querySelector("marabunta-game").shadowRoot;
      const box = [...root.querySelectorAll(selector)]
        .find((element) => element.checkVisibility())
        ?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    return until(() => this.page.evaluate(find, selectorOf(what)), what);
  }

  /** Clicks each control, which nothing may cover, in one trip to the page and with no frame painted between them. */
  async tap(...controls) {
    const missed = await this.page.evaluate((selectors) => {
      const root = document.querySelector("marabunta-game").shadowRoot;
      return selectors.find((selector) => {
        const control = [...root.querySelectorAll(selector)].find((element) => element.checkVisibility());
        const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
        const under = root.elementFromPoint(x + width / 2, y + height / 2);
        if (!control?.contains(under)) return true;
        control.focus({ preventScroll: true });
        control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      });
    }, controls.map(selectorOf));
    assert.equal(missed, undefined, "it cannot be tapped");
  }

  /** The same with a real finger, which costs far more. */
  async touch(...controls) {
    for (const what of controls) {
      const { x, y } = await this.middle(what);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** Between two controls or points. */
  async drag(...ends) {
    const [from, to] = await Promise.all(ends.map((end) => (typeof end === "string" ? this.middle(end) : end)));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  label(what) {
    return this.find(what).getAttribute("aria-label");
  }

  status() {
    return this.find(".editor-status").innerText();
  }

  says(pattern) {
    return until(async () => pattern.test(await this.status()), `the status ${pattern}`, 10_000);
  }

  hasFocus(what) {
    const matches = (selector) => document.querySelector("marabunta-game").shadowRoot.activeElement?.matches(selector);
    return this.page.evaluate(matches, selectorOf(what));
  }

  /** The focused element's name, or its text. */
  focused() {
    return this.page
      .locator(".shade :focus")
      .evaluate((element) => element.getAttribute("aria-label") ?? element.textContent);
  }

  /** The stored draft's file. */
  async draft(kind) {
    return JSON.parse(await this.page.evaluate((key) => localStorage.getItem(key), `marabunta:draft:${kind}`))?.file;
  }

  /** The draft's rows without their trailing dots. */
  async rows() {
    return trimmed((await this.draft("map")).rows);
  }

  /** Gives a file to the chooser that the last of these controls opens. */
  async give(name, content, ...controls) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.tap(...controls.slice(0, -1));
    await this.touch(controls.at(-1));
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  async import(name, content) {
    await this.give(name, content, "open", ".file > button");
    await until(async () => (await this.status()).includes(name) || this.find(".fault").isVisible());
  }

  async export(control = "export") {
    const coming = this.page.waitForEvent("download");
    await this.tap(control);
    const download = await coming;
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }
}

export function trimmed(rows) {
  const short = rows.map((row) =>
    row
      .trim()
      .replace(/\s+/g, " ")
      .replace(/( \.)+$/, ""),
  );
  return short.slice(0, short.findLastIndex((row) => row !== ".") + 1);
}
