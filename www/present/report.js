// What an author adds to a match report, as the record's `meta.report` keeps it.

/** @import { Match } from "../play/match.js" */
/**
 * Places are numbers of moves played.
 * @typedef {{ title?: string, start?: number, comments: Record<number, string> }} Report
 */

/** Whatever of it is well formed, and lies within the first `moves`. @param {Match} match @returns {Report} */
export function reportOf(match, moves = match.view.moves) {
  const { title, start, comments } = match.meta.report ?? {};
  const isPlace = (/** @type {number} */ at) => Number.isInteger(at) && at >= 0 && at <= moves;
  const kept = Object.entries(typeof comments === "object" ? { ...comments } : {}).filter(
    ([at, text]) => isPlace(Number(at)) && typeof text === "string" && text.trim(),
  );
  return {
    title: typeof title === "string" ? title : undefined,
    start: isPlace(start) ? start : undefined,
    comments: Object.fromEntries(kept),
  };
}

/** @param {Match} match @param {Report} report */
export function setReport(match, report) {
  const isEmpty = !report.title && report.start === undefined && Object.keys(report.comments).length === 0;
  match.annotate("report", isEmpty ? undefined : report);
}
