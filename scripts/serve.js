// The server of scripts/play, which checks the options.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { renderANSI } from "uqr";
import { fileAnswer, NOT_FOUND, TYPES } from "./lib/static.js";
import { Relay, RELAY_PATH } from "./relay/relay.js";

// Saved games belong to an address, so the port should be the same every time.
const USUAL_PORT = 8642;
// With --source, the rest of the checkout stays private.
const SOURCE = /^\/((index\.html|snippet\.html|style\.css)?$|(www|pkg|layouts|puzzles)\/)/;

const { values: options } = parseArgs({
  options: {
    lan: { type: "boolean" },
    source: { type: "boolean" },
    port: { type: "string" },
    "relay-file": { type: "string", default: ".relay/events.jsonl" },
  },
});

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** @param {string} path */
async function answer(path) {
  if (path.endsWith("/relays.json")) {
    // An invitation made at localhost must lead to an address that the friend's device can reach.
    const page = options.lan ? lanAddresses(port)[0] : undefined;
    return {
      status: 200,
      headers: { "Content-Type": TYPES[".json"] },
      body: JSON.stringify({ relays: [RELAY_PATH], page }),
    };
  }
  return options.source && !SOURCE.test(path) ? NOT_FOUND : fileAnswer(options.source ? "." : "dist", path);
}

const server = createServer(async (request, response) => {
  const { status, headers, body } = await answer((request.url ?? "/").split("?")[0]);
  response.writeHead(status, { "Cache-Control": "no-cache", ...headers }).end(body);
});

/** @param {number} port @returns {Promise<number>} the port taken */
async function listen(port) {
  try {
    await once(server.listen(port, options.lan ? "0.0.0.0" : "127.0.0.1"), "listening");
    return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "EADDRINUSE" && !options.port && port < USUAL_PORT + 20) return listen(port + 1);
    return fail(`cannot listen on port ${port} (${message}). Choose another with --port.`);
  }
}

/** @param {number} port */
function lanAddresses(port) {
  return (
    Object.values(networkInterfaces())
      .flatMap((list) => list ?? [])
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => `http://${address}:${port}/`)
      // Home routers hand out 192.168.*; the others are more often a VPN or a container bridge.
      .sort((a, b) => Number(b.includes("//192.168.")) - Number(a.includes("//192.168.")))
  );
}

/** @param {number} port */
function showLan(port) {
  const addresses = lanAddresses(port);
  if (addresses.length === 0) return console.log("This computer is on no network, so a tablet cannot reach it.");
  console.log(
    `On a tablet on the same network: ${addresses.join(" or ")}\n\n${renderANSI(addresses[0], { border: 2 })}\n`,
  );
}

/** @param {string} file */
function addRelay(file) {
  try {
    const { damaged } = new Relay(server, { file }).mailbox;
    if (damaged)
      console.warn(`warning: ${file} had lines that are not events (${damaged}). It is copied to ${file}.damaged.`);
  } catch (error) {
    fail(
      `cannot keep online games in ${file} (${/** @type {Error} */ (error).message}). Choose another with --relay-file.`,
    );
  }
}

if (!existsSync(options.source ? "pkg" : "dist/index.html")) fail("nothing is built yet. Run without --no-build.");
addRelay(options["relay-file"]);
const port = await listen(Number(options.port ?? USUAL_PORT));
console.log(`\nMarabunta is at http://localhost:${port}/`);
if (options.lan) showLan(port);
else console.log("To play on a tablet, run scripts/play --lan.");
console.log(`Online games go through this computer, and are kept in ${options["relay-file"]}.`);
console.log("Press Ctrl+C to stop.");
