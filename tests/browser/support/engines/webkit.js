// WebKitGTK, Safari's engine, over WebDriver. It has no headless mode, so it gets a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK, gatePort } from "../loopback.js";
import { freePort } from "../server.js";
import { miniBrowserPath } from "./find.js";

export async function openWebKit({ width, height }) {
  const screen = `${width + 200}x${height + 300}x24`;
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String(await once(xvfb.stdout, "data")).trim();
  const port = await freePort();
  // WebDriver's own `proxy.noProxy` crashes WebKitGTK 2.50 at about one start in six, so the proxy is set as the system's.
  const gate = `http://127.0.0.1:${await gatePort()}`;
  const proxy = { GIO_USE_PROXY_RESOLVER: "libproxy", http_proxy: gate, https_proxy: gate, no_proxy: LOOPBACK.join() };
  // With no GPU, compositing doubles the work.
  const plain = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
  const env = { ...process.env, ...proxy, ...plain, DISPLAY: `:${display}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => (process.off("exit", stop), [driver, xvfb].forEach((child) => child.kill()));
  process.once("exit", stop);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 200 && !(await send("GET", "/status").catch(() => null)); tries++) await sleep(100);
    const browserOptions = { binary: miniBrowserPath(), args: ["--automation"] };
    const alwaysMatch = { "webkitgtk:browserOptions": browserOptions, timeouts: { script: 120_000 } };
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch } });
    const page = pageOf((method, path, body) => send(method, `/session/${sessionId}${path}`, body), stop);
    await page.resize(width, height);
    return page;
  } catch (error) {
    stop();
    throw error;
  }
}

function pageOf(send, stop) {
  async function evaluate(fn, argument = null) {
    const script = `const [argument, done] = arguments;
      (async () => (${fn})(argument))().then((value) => done({ value }), (error) => done({ thrown: String(error) }));`;
    const { value, thrown } = await send("POST", "/execute/async", { script, args: [argument] });
    if (thrown) throw new Error(thrown);
    return value;
  }
  return {
    evaluate,
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    click(x, y) {
      const actions = [
        { type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("POST", "/actions", {
        actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
      });
    },
    // WebDriver sizes the window, toolbar included; the tests mean the page.
    async resize(width, height) {
      const outer = await send("GET", "/window/rect");
      const [innerWidth, innerHeight] = await evaluate(() => [window.innerWidth, window.innerHeight]);
      await send("POST", "/window/rect", {
        width: width + outer.width - innerWidth,
        height: height + outer.height - innerHeight,
      });
    },
    picture: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    close: () => send("DELETE", "").finally(stop),
  };
}
