// Errors of the engine and of the page, in the player's language.

/** @import { MarabuntaError } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */

/** The most bytes of a record or a layout. */
export const MAX_BYTES = 1_000_000;

/**
 * An error of the page's own, with a `reason` like the engine's.
 * @param {string} reason @param {string} message @param {string} [detail]
 */
export const failure = (reason, message, detail) => Object.assign(new Error(message), { reason, detail });

const RECORD_KEYS = ["format", "setup", "moves", "meta"];

/** @param {Words} t @param {unknown} thrown */
export function explainFailure(t, thrown) {
  const {
    code,
    reason,
    at = {},
    detail = "",
    message = String(thrown),
  } = /** @type {MarabuntaError & { detail?: string }} */ (thrown);
  if (code === "badLayout" && reason === "unknownKey" && RECORD_KEYS.includes(at.key ?? "")) return t("fault.isRecord");
  if (reason === "missingKey" && at.key === "format") return t("fault.noRecord");
  // A file that goes wrong at its first letter was never meant to be JSON.
  const isSlip = (at.line ?? 1) * (at.column ?? 1) > 1;
  const key = reason === "notJson" && isSlip ? "fault.badJson" : [`fault.${reason}`, `refuse.${reason}`].find(t.has);
  if (!key) return t("fault.other", { detail: message });
  const places = Object.entries(at).filter(([part]) => t.has(`at.${part}`));
  const place = places.map(([part, value]) => t(`at.${part}`, { value })).join(", ");
  const cause = t(key, { detail, region: at.region ? t(`region.${at.region}`) : "" });
  return place ? `${cause} (${place})` : cause;
}

/** A file's text, refused at once if it is over the limit. @param {Blob} file */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw failure("tooLarge", "the file is larger than 1 MB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may save UTF-16, which starts with a byte-order mark.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** The text at an address that a site's owner gave. @param {string} address */
export async function fetchFile(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(15_000) }).catch(() => null);
  if (!response) throw failure("unreachable", `${address} cannot be reached`);
  if (!response.ok) throw failure("notFound", `${address} answers ${response.status}`, String(response.status));
  if (Number(response.headers.get("content-length")) > MAX_BYTES)
    throw failure("tooLarge", `${address} is larger than 1 MB`);
  return readFile(await response.blob());
}
