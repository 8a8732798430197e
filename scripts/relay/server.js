// The relay alone, on loopback, for the tests and the benchmark.
import { once } from "node:events";
import { createServer } from "node:http";
import { isLoopbackPage, isOwnPage } from "./own-pages.js";
import { Relay, RELAY_PATH } from "./relay.js";

/**
 * It has no pages of its own, so it lets in those of any loopback port, and of `origins`.
 * @param {Omit<import("./relay.js").Options, "admits"> & { port?: number, origins?: string[] }} [options]
 */
export async function startRelay({ port = 0, origins = [], ...options } = {}) {
  const server = createServer((_, response) => response.writeHead(404).end());
  const relay = new Relay(server, {
    ...options,
    admits: (request) => {
      const { origin = "" } = request.headers;
      return isOwnPage(request) || isLoopbackPage(origin) || origins.includes(origin);
    },
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const taken = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  /** @returns {Promise<void>} */
  const close = () =>
    new Promise((done) => {
      relay.close();
      server.close(() => done()).closeAllConnections();
    });
  return { url: `ws://127.0.0.1:${taken}${RELAY_PATH}`, port: taken, close };
}
