// The relays field: what is wrong with it, and whether its relays answer.
import { readRelays } from "../net/addresses.js";

/** @param {string} typed */
export const isOff = (typed) => typed.trim().toLowerCase() === "off";

/** The key of a warning, if the list cannot be used. @param {string} typed @param {URL} folder */
export function relayWarning(typed, folder) {
  try {
    if (!isOff(typed)) readRelays(typed, folder);
    return null;
  } catch (error) {
    return `relays.${/** @type {{ reason: string }} */ (error).reason}`;
  }
}

/**
 * Contacts the relays, or with none typed the usual ones, and gives a line about each.
 * @param {string} typed @param {import("./page.js").Words} t
 */
export async function checkConnection(typed, t) {
  try {
    const { checkRelays } = await import("../net/check.js");
    const verdicts = await checkRelays(typed.trim() ? typed.trim().split(/[\s,]+/) : null);
    const lines = verdicts.map(({ address, trouble }) => `${address}: ${t(`check.${trouble?.cause ?? "ok"}`)}`);
    return lines.join("\n") || t("check.none");
  } catch (error) {
    return t("check.failed", { detail: /** @type {Error} */ (error).message });
  }
}
