// What a review's report comes to for the player who reads it, in figures and in words.

import { differenceInWords, percent, reasonsInWords } from "../../present/reasons.js";

/** @import { Decision, Player, ReviewReport, Theme } from "../../../pkg/marabunta.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** A game has not "turned" if its loser's chance was under this already. */
const OPEN = 0.4;

/** @param {Player} player */
export const opponentOf = (player) => (player === "red" ? "blue" : "red");

export class Findings {
  /** @param {ReviewReport} report @param {Player | undefined} you With nobody, both players' mistakes count. @param {boolean} isWhole */
  constructor(report, you, isWhole) {
    const { decisions, turningPoint } = report;
    this.report = report;
    this.isWhole = isWhole;
    this.own = decisions.filter(({ theme, player }) => theme && player === (you ?? player));
    const turning = isWhole && turningPoint !== null ? decisions[turningPoint] : undefined;
    this.hasTurned = Boolean(turning && turning.chance + turning.cost >= OPEN);
    const others = this.own.filter((it) => it !== turning).sort((a, b) => b.cost - a.cost);
    /** Those that the review goes through. Whoever stops early has seen the worst. */
    this.mistakes = turning ? [turning, ...others] : others;
    /** The one that the review opens on. */
    this.chief = this.mistakes.at(0);
  }

  /** The lesson whose mistakes cost most. @returns {Theme | null} */
  get theme() {
    const total = (/** @type {Decision} */ { theme }) =>
      this.own.reduce((sum, it) => sum + (it.theme === theme ? it.cost : 0), 0);
    return this.own.toSorted((a, b) => total(b) - total(a))[0]?.theme ?? null;
  }

  /** The review's first sentence: its bold start, and the rest. @param {Words} t @param {Names} names */
  sentence(t, names) {
    const { chief, isWhole, report } = this;
    const last = report.decisions.at(-1);
    const isForfeit = last?.kind === "resign" || last?.kind === "timeout";
    if (isForfeit && last.cost >= OPEN)
      return [t(`review.${last.kind}`, { name: names[last.player], percent: percent(last.cost) }), ""];
    if (!chief) return [t(isWhole ? "review.dice" : "review.looking"), ""];
    const what = t("review.missed", {
      name: names[chief.player],
      why: differenceInWords(t, chief.reasons.slice(0, 1)),
    });
    if (!isWhole) return [t("review.first", { round: chief.round }), what];
    return [t(this.hasTurned ? "review.turned" : "review.costly", { round: chief.round }), t("review.when", { what })];
  }
}

/** What a mistake let the opponent do, or else what it missed. @param {Words} t @param {Names} names @param {Decision} decision */
export const harmOf = (t, names, { player, allowed, reasons }) =>
  allowed.length
    ? t("coach.allowed", { name: names[opponentOf(player)], why: reasonsInWords(t, allowed) })
    : t("coach.missed", { why: differenceInWords(t, reasons) });
