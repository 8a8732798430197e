// One page in which scene after scene is set up. A new element costs a fraction of a new page.
import { after } from "node:test";
import { launchChromium, until, watchErrors } from "../../browser/support/browsers.js";
import { serveDist } from "../../browser/support/server.js";
import { fixRandomness } from "../../browser/support/stage.js";
import { installLook } from "./look.js";

/** Runs in the page. */
async function replaceElement({ attributes, stored, hash, record }) {
  const old = document.querySelector("marabunta-game");
  const home = old.parentElement;
  old.remove();
  // A running clock saves its game once it finds itself out of view, which takes a frame or two.
  for (let frame = 0; frame < 2; frame++) await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  localStorage.clear();
  Object.assign(localStorage, stored);
  history.replaceState(null, "", `/${hash}`);
  const element = document.createElement("marabunta-game");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.record = record;
  home.append(element);
  await element.ready;
}

/** Runs in the page: clicks a control in front, or under More. Says whether it was there. */
async function click(selector) {
  const find = (wanted) => [...window.look.front().querySelectorAll(wanted)].find((each) => each.checkVisibility());
  const press = (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true }));
  const more = !find(selector) && selector.startsWith("[data-action") && find("[data-action=menu], [data-action=more]");
  if (more) {
    press(more);
    await new Promise(requestAnimationFrame);
  }
  if (more && !find(selector) && find("[data-action=rest]")) press(find("[data-action=rest]"));
  const control = find(selector);
  if (control) press(control);
  else while (more && find(".panel-head .close")) press(find(".panel-head .close"));
  return Boolean(control);
}

/** Runs in the page. */
async function drawn() {
  do await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  while (window.look.root().querySelector("[data-drawing]"));
}

export async function openStudio({ pixels = false } = {}) {
  const [server, browser] = await Promise.all([serveDist(), launchChromium({ pixels, brief: false })]);
  after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage({
    hasTouch: true,
    reducedMotion: "reduce",
    locale: "en-GB",
    serviceWorkers: "block",
  });
  const errors = watchErrors(page);
  const fetching = new Set();
  page.on(
    "request",
    (request) => request.resourceType() !== "other" && !request.url().includes("worker") && fetching.add(request),
  );
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => fetching.delete(request));
  await page.addInitScript(installLook);
  await page.goto(server.url);
  await page.evaluate(() => customElements.whenDefined("marabunta-game"));

  const studio = {
    page,
    server,
    browser,
    errors,
    game: page.locator("marabunta-game"),

    /** Waits until nothing is being fetched, and the screen has been drawn. */
    async settle() {
      do await page.evaluate(drawn);
      while (fetching.size > 0);
    },

    /** Takes actions by their names, or clicks what selectors name, each as soon as it is there. */
    async press(...steps) {
      for (const step of steps) {
        const selector = /^[\w-]+$/.test(step) ? `[data-action="${step}"]` : step;
        await until(() => page.evaluate(click, selector), `the control ${step}`, 30_000);
        await studio.settle();
      }
    },

    async speak(lang) {
      await page.evaluate((lang) => window.look.root().host.setAttribute("lang", lang), lang);
      await until(() => page.evaluate((lang) => window.look.root().querySelector(".game").lang === lang, lang));
    },

    /** Puts a new element on the page, and plays a scene's steps in it. */
    async setUp({ attributes, stored = {}, hash = "", record, routes, steps = [], shows }, lang = "en") {
      Object.assign(server.options.routes, routes);
      await page.evaluate(fixRandomness, 1);
      await page.evaluate(replaceElement, { attributes: { lang, ...attributes }, stored, hash, record });
      await studio.settle();
      for (const step of steps) await (typeof step === "string" ? studio.press(step) : step(studio));
      if (shows) await studio.game.locator(shows).first().waitFor();
    },
  };
  return studio;
}
