// Whether a request comes from a page of this server. Any website may open a WebSocket to localhost.
import { isIP } from "node:net";

/** @import { IncomingMessage } from "node:http" */

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;
// A stranger's site can point a public name at this computer, and so pass for one of its pages. Not one of these.
const PRIVATE_NAME = /^[\w-]+$|^[\w.-]+\.(localhost|local|lan|internal|test|home\.arpa)$/;

/** @param {string} address */
const parsed = (address) => (URL.canParse(address) ? new URL(address) : null);

/** @param {string} origin */
export const isLoopbackPage = (origin) => LOOPBACK.test(parsed(origin)?.hostname ?? "");

/** @param {IncomingMessage} request */
export function isOwnPage({ headers: { host, origin }, socket }) {
  const server = parsed(`http://${host ?? ""}`);
  if (!server || !(isIP(server.hostname.replace(/[[\]]/g, "")) || PRIVATE_NAME.test(server.hostname))) return false;
  // Browsers always name the page. A program that names none is let in from this computer alone.
  if (origin === undefined) return socket.remoteAddress === "127.0.0.1";
  const otherLoopbackName = LOOPBACK.test(server.hostname) && isLoopbackPage(origin);
  return origin === server.origin || (otherLoopbackName && parsed(origin)?.port === server.port);
}
