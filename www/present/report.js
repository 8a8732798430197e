// What an author adds to a match report, as the record's `meta.report` keeps it.

/** @import { Match } from "../play/match.js" */
/** @import { Report } from "../play/meta.js" */

/** Whatever of it lies within the first `moves`. @param {Match} match @returns {Report} */
export function reportOf(match, moves = match.view.moves) {
  const { title, start, comments } = match.meta.report;
  const kept = Object.entries(comments).filter(([at]) => Number(at) <= moves);
  return {
    title,
    start: start !== undefined && start <= moves ? start : undefined,
    comments: Object.fromEntries(kept),
  };
}

/** @param {Match} match @param {Report} report */
export function setReport(match, report) {
  const isEmpty = !report.title && report.start === undefined && Object.keys(report.comments).length === 0;
  match.annotate("report", isEmpty ? undefined : report);
}
