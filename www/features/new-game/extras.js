// What each option adds to a new game. Its control is in options.js, which is fetched only on demand.

import { clockOf } from "../../widgets/clock-choice.js";

/** @typedef {import("../../storage/choices.js").Choices["form"]} Form */
/**
 * @typedef {object} Extra
 * @property {(t: import("../../text/words.js").Words, form: Form) => string | false} summary A few words, if it is not as usual.
 * @property {(form: Form) => object | false} [meta] What it puts in the record's `meta`.
 * @property {(meta: import("../../play/meta.js").Meta) => object} [again] What a rematch takes over from that.
 */

/** @type {Extra[]} */
export const EXTRAS = [
  { summary: (t, { first }) => (first === "blue" || first === "random") && t(`new.first.${first}`) },
  { summary: (t, { compulsory }) => compulsory && t("new.compulsory") },
  {
    summary: (t, { clock }) => Boolean(clockOf(clock)) && t("clock.preset", clockOf(clock)),
    meta: ({ clock }) => ({ clock: clockOf(clock) }),
    again: ({ clock }) => ({ clock }),
  },
  {
    summary: (t, { strict }) => strict && t("new.strict"),
    meta: ({ strict }) => strict && { strict },
    again: ({ strict }) => ({ strict }),
  },
  {
    summary: (t, { realDice }) => realDice && t("new.realDice"),
    meta: ({ realDice }) => realDice && { realDice },
    again: ({ realDice }) => ({ realDice }),
  },
];
