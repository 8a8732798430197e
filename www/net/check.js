// The connection check: does each relay take one of our events, and give it back to another socket?

import { readRelays, siteRelays, socketAddress } from "./addresses.js";
import { Channel } from "./relays/channel.js";
import { PATIENCE_MS } from "./relays/connection.js";
import { realLine } from "./relays/line.js";
import { Pool } from "./relays/pool.js";

/** @typedef {{ address: string, ok: boolean, trouble?: import("./relays/trouble.js").Trouble }} Verdict */

/** @param {import("./relays/line.js").Line} line @param {string} address @param {AbortSignal} [signal] @returns {Promise<Verdict>} */
export function checkRelay(line, address, signal) {
  const { cipher } = line;
  const [signingKey, form] = [cipher.random(), { key: cipher.random(), version: 1 }];
  const author = { key: cipher.publicKey(signingKey), wanted: /** @type {const} */ ("latest") };
  return new Promise((resolve) => {
    /** @param {Verdict["trouble"]} [trouble] */
    function finish(trouble) {
      cancel();
      for (const channel of [writer, reader]) channel.close();
      resolve(trouble ? { address, ok: false, trouble } : { address, ok: true });
    }
    function changed() {
      const trouble = writer.relays[0]?.trouble ?? reader.relays[0]?.trouble;
      if (trouble) finish(trouble);
      // The reader comes second, as an absent player does, so a relay that stores nothing fails.
      else if (writer.holds(event) && !reader.relays.length) reader.connect([address]);
    }
    const owner = { authors: () => [author], heard: () => finish(), changed };
    /** @type {Channel} */
    const writer = new Channel(new Pool(line), form, { ...owner, events: () => [event] });
    const reader = new Channel(new Pool(line), form, { ...owner, events: () => [] });
    const event = writer.envelope.seal({}, signingKey);
    const cancel = line.later(PATIENCE_MS * 1.5, () => finish({ cause: "silent" }));
    signal?.addEventListener("abort", () => finish({ cause: "silent" }));
    writer.connect([address]);
  });
}

/** @param {string[] | null} relays The site's own by default. @param {AbortSignal} [signal] */
export async function checkRelays(relays, signal) {
  const page = new URL(globalThis.location.href);
  const list = relays ? readRelays(relays, page) : (await siteRelays(page)).relays;
  return Promise.all(list.map((relay) => checkRelay(realLine, socketAddress(relay, page) ?? "", signal)));
}
