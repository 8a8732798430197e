// Starts the browsers: Chromium with all of Playwright, or any of the three engines behind one small driver.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromiumPath, firefoxPath, installed, lightChromiumPath } from "./engines/find.js";
import { openWebKit } from "./engines/webkit.js";
import { LOOPBACK, gatePort } from "./loopback.js";

export const ENGINES = ["chromium", "firefox", "webkit"];

/** The milliseconds that a test waits for one step. `PATIENCE=10` makes a failing test give up after ten seconds. */
export const PATIENCE = 1000 * Number(process.env.PATIENCE ?? 60);

/**
 * A Playwright `Browser`. Any host under `.test` is loopback without being a secure context; no other name resolves.
 * Without `pixels` it lays pages out and takes taps as ever, but has no memory for their pixels, which saves a quarter
 * of its work. Its screenshots are then blank. A `brief` page is gone before optimising its scripts would pay,
 * and leaving that out saves another quarter.
 */
export async function launchChromium({ args = [], whole = false, pixels = true, brief = !pixels, ...options } = {}) {
  const { chromium } = await import("playwright-core");
  const hosts = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";
  const savings = [!pixels && "--force-gpu-mem-available-mb=0", brief && "--js-flags=--no-turbofan --no-maglev"];
  return chromium.launch({
    executablePath: whole ? chromiumPath() : lightChromiumPath(),
    args: [hosts, "--no-proxy-server", "--disable-gpu", ...savings.filter(Boolean), ...args],
    ...options,
  });
}

/** A live list of a Playwright page's uncaught errors and console errors, policy violations and failed loads among them. */
export function watchErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on(
    "console",
    (message) => message.type() === "error" && errors.push(`${message.text()} (${message.location().url})`),
  );
  return errors;
}

/** For node:test's `skip` option: why this engine cannot be tested here. CI skips nothing. */
export function skipReason(engine) {
  return !installed(engine) && !process.env.CI && `NOT TESTED: ${engine} is not installed`;
}

const common = (browser, page) => ({
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (fn, argument) => page.evaluate(fn, argument),
  click: (x, y) => page.mouse.click(x, y),
  picture: () => page.screenshot(),
  close: () => browser.close(),
});

const OPEN = {
  async chromium(viewport) {
    const browser = await launchChromium();
    return common(browser, await browser.newPage({ viewport }));
  },
  async firefox(defaultViewport) {
    const { launch } = await import("puppeteer-core");
    const browser = await launch({
      browser: "firefox",
      executablePath: firefoxPath(),
      defaultViewport,
      extraPrefsFirefox: {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": await gatePort(),
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": await gatePort(),
        "network.proxy.no_proxies_on": LOOPBACK.join(),
        "network.proxy.allow_hijacking_localhost": true,
        "network.proxy.failover_direct": false,
      },
      timeout: 120_000,
    });
    return common(browser, await browser.newPage());
  },
  webkit: openWebKit,
};

/**
 * One page in a new browser: `goto(url)`, `reload()`, `evaluate(fn, argument)` (JSON in and out; awaits),
 * `waitFor(fn, argument)`, `click(x, y)` (a real mouse click), `screenshot(path)` and `close()`.
 */
export async function openBrowser(engine, { width = 1024, height = 768 } = {}) {
  if (!installed(engine)) throw new Error(`${engine} is not installed; scripts/test installs it`);
  const { picture, ...page } = await OPEN[engine]({ width, height });
  return {
    engine,
    ...page,
    waitFor: (fn, argument) => until(() => page.evaluate(fn, argument), String(fn)),
    async screenshot(path) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, await picture());
    },
  };
}

/** Polls until `check` gives something true, and gives that. Unlike Playwright's waits, it needs no `eval` in the page. */
export async function until(check, what = String(check), millis = PATIENCE) {
  for (const deadline = Date.now() + millis; Date.now() < deadline; await sleep(40)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Waited ${millis / 1000} s in vain for: ${what}`);
}
