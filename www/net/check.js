// The connection check: does each relay take one of our events, and give it back to another socket?

import { readRelays, siteRelays, socketAddress } from "./addresses.js";
import { Mailbox } from "./mailbox.js";
import { PATIENCE_MS, Relay } from "./relay.js";
import { realLine } from "./world.js";

/** @typedef {{ address: string, ok: boolean, trouble?: import("./relay.js").Trouble }} Verdict */

/** @param {import("./world.js").Line} line @param {string} address @param {AbortSignal} [signal] @returns {Promise<Verdict>} */
export function checkRelay(line, address, signal) {
  const { cipher } = line;
  const event = cipher.sign(cipher.encrypt("check", cipher.random()), Math.floor(line.now() / 1000), cipher.random());
  return new Promise((resolve) => {
    /** @type {Mailbox[]} */
    const boxes = [];
    /** @param {Verdict["trouble"]} [trouble] */
    const finish = (trouble) => {
      cancel();
      for (const box of boxes.splice(0)) box.close();
      resolve(trouble ? { address, ok: false, trouble } : { address, ok: true });
    };
    const cancel = line.later(PATIENCE_MS * 1.5, () => finish({ cause: "silent" }));
    signal?.addEventListener("abort", () => finish({ cause: "silent" }));

    /** @param {(typeof event)[]} events @param {(event: any) => void} heard @param {(box: Mailbox) => void} [changed] */
    const open = (events, heard, changed) => {
      const mailChanged = () => {
        const trouble = box.trouble ?? box.refusing;
        if (trouble) finish(trouble);
        else changed?.(box);
      };
      const box = new Mailbox(line, new Relay(line, address), { authors: [event.pubkey], events, heard, mailChanged });
      boxes.push(box);
      box.relay.add(box);
    };
    // The reader comes second, as an absent player does, so a relay that stores nothing fails.
    const read = () => open([], (heard) => heard?.id === event.id && finish());
    open(
      [event],
      () => {},
      (writer) => writer.holds.has(event.id) && boxes.length === 1 && read(),
    );
  });
}

/** @param {string[] | null} relays The site's own by default. @param {AbortSignal} [signal] */
export async function checkRelays(relays, signal) {
  const page = new URL(globalThis.location.href);
  const list = relays ? readRelays(relays, page) : (await siteRelays(page)).relays;
  return Promise.all(list.map((relay) => checkRelay(realLine, socketAddress(relay, page) ?? "", signal)));
}
