// Errors of the engine and of the page, in the player's language.

/** @import { MarabuntaError } from "../../pkg/marabunta.js" */
/** @import { Words } from "./words.js" */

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
