// Which of its arrangements the table takes at a size.

/** The room of a panel beside the table and under it, at the scale 1. */
const ASIDE = { width: 288, height: 176 };
const LOG_WIDTH = 240;

/**
 * The arrangement, the scale of everything in it, and whether the sheets fold.
 * @param {number} width @param {number} height
 */
export function fitFor(width, height) {
  if (width > height * 1.15 && width >= 860 && height >= 560) {
    return { fit: "wide", unit: Math.min(width / 1024, height / 720, Math.max(1, height / 768)), folded: false };
  }
  if (width > height * 1.3 && width >= 560) return { fit: "low", unit: 1, folded: true };
  if (width < 600) return { fit: "narrow", unit: 1, folded: true };
  return { fit: "tall", unit: Math.max(1, Math.min(width / 768, height / 1024)), folded: width < 740 || height < 980 };
}

/**
 * The same with a panel, or else with the log if there is room to spare for it. `side` and `below` are the panel's pixels.
 * @param {number} width @param {number} height @param {boolean} hasPanel
 */
export function fitBeside(width, height, hasPanel) {
  const alone = { ...fitFor(width, height), side: 0, below: 0 };
  if (!hasPanel) {
    // The table gives up a tenth of its size for the log, but none that its targets need.
    const unit = Math.min(alone.unit, width / (1024 + LOG_WIDTH));
    const roomForLog = alone.fit === "wide" && unit >= Math.max(1, alone.unit * 0.9);
    const side = Math.min(width - 1024 * unit, 340 * unit);
    return roomForLog ? { ...alone, unit, side } : alone;
  }
  if (alone.fit === "low") return alone;
  const scale = Math.max(1, alone.unit);
  const [side, below] =
    alone.fit === "wide" ? [ASIDE.width * scale, 0] : [0, Math.min(ASIDE.height * scale, height / 4)];
  const rest = fitFor(width - side, height - below);
  return { ...(rest.fit === "low" ? { fit: "tall", unit: 1, folded: true } : rest), side, below };
}
