// Keeps the tests on this machine, so that none can reach a public relay. scripts/test loads it into every test.
import { once } from "node:events";
import { createServer } from "node:http";
import { Socket } from "node:net";
import { networkInterfaces } from "node:os";

/** What a browser may reach without asking the gate. */
export const LOOPBACK = ["127.0.0.1", "localhost"];
const OWN = [...LOOPBACK, ...Object.values(networkInterfaces()).flatMap((list) => list.map(({ address }) => address))];

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  const [first, second] = given.flat();
  const host = typeof first === "object" ? !first.path && first.host : typeof second === "string" && second;
  if (!host || OWN.includes(host)) return connect.apply(this, given);
  process.nextTick(() => this.destroy(new Error(`tests stay on this machine, and ${host} is not on it`)));
  return this;
};

let gate;

/** The port of a proxy that passes nothing on. Firefox and WebKit are sent to it for all but `LOOPBACK`. */
export function gatePort() {
  gate ??= createServer((_, response) => response.writeHead(403).end())
    .listen(0, "127.0.0.1")
    .unref();
  return gate.address()?.port ?? once(gate, "listening").then(() => gate.address().port);
}
