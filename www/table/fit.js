// How the table is arranged at a size.

/** The width, at the scale 1, that a large table keeps for itself beside the log, and the log's own. */
const BESIDE_LOG = 1036;
const LOG = { least: 244, most: 340 };

/**
 * @typedef {object} Fit
 * @property {"upright" | "sideways"} way Whether the board lies between the players and the tray, or beside both.
 * @property {"phone" | "small" | "large"} size Only a large table has room for the sheets unfolded.
 * @property {number} unit The scale of everything on it.
 * @property {number} side The pixels to spare for the log.
 */

/** @param {number} width @param {number} height @returns {Fit} */
export function fitFor(width, height) {
  // Beyond this, a column at the side takes less from the map than bands above and below it.
  if (width < 560 || width < height + 112) {
    const size = width < 600 || height < 700 ? "phone" : width < 740 || height < 900 ? "small" : "large";
    return { way: "upright", size, unit: Math.max(1, Math.min(width / 768, height / 1024)), side: 0 };
  }
  if (width < 860 || height < 600) return { way: "sideways", size: height < 480 ? "phone" : "small", unit: 1, side: 0 };
  const whole = Math.min(width / 1024, height / 720, Math.max(1, height / 768));
  // The table gives up a tenth of its size for the log, but none that its targets need.
  const unit = Math.min(whole, width / (BESIDE_LOG + LOG.least));
  if (unit < Math.min(whole, Math.max(1, whole * 0.9))) return { way: "sideways", size: "large", unit: whole, side: 0 };
  return { way: "sideways", size: "large", unit, side: Math.min(width - BESIDE_LOG * unit, LOG.most * unit) };
}
