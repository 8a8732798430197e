// What can be wrong with a relay.

/**
 * @typedef {"unreachable" | "blocked" | "silent" | "rubbish" | "refused" | "rateLimited" | "wrongDate"} Cause
 *
 * @typedef {object} Trouble
 * @property {Cause} cause
 * @property {string} [said] The relay's own text.
 * @property {boolean} [final] Whether asking again would get the same answer.
 */

/** NIP-01 has no prefix for a date, so these are the words that the common relays use. */
const ABOUT_THE_DATE = /created_at|creation date|timestamp|future|too (old|early|late)/i;
const FINAL = /^(pow|blocked|restricted|auth-required|invalid)\b/;

/** @param {unknown} reason What a relay says when it refuses an event or a subscription. @returns {Trouble} */
export function refusal(reason) {
  const said = typeof reason === "string" ? reason.slice(0, 120) : "";
  if (said.startsWith("rate-limited")) return { cause: "rateLimited", said };
  if (ABOUT_THE_DATE.test(said)) return { cause: "wrongDate", said };
  return FINAL.test(said) ? { cause: "refused", said, final: true } : { cause: "refused", said };
}
