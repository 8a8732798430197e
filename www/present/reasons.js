// The coach's reasons in words. Each fits after "to" or "can".

import { nameItem } from "../table/describe.js";

/** @import { Pass, View, Why } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */

/** A second reason is told only if both fit in this many letters, which is about one line on a phone. */
const ROOM = 44;

/** The kinds of reason that share their words on why they matter. @type {Partial<Record<Why["kind"], string>>} */
const MATTERS_AS = {
  extendsLead: "lead",
  closesGap: "lead",
  holds: "lead",
  deniesPoints: "points",
  deniesBonus: "bonus",
  towards: "crates",
  walls: "wall",
  shutsOut: "wall",
  room: "reach",
  ground: "reach",
  enters: "reach",
  reaches: "cupcake",
  guards: "cupcake",
  endsGame: "end",
  playsOn: "end",
};

/** @type {Why["kind"][]} */
const SUBTLE = ["ground", "room", "place", "towards", "nothing"];

/** @param {number} chance */
export const percent = (chance) => Math.round(chance * 100);

/** @param {Why[]} reasons */
export const named = (reasons) => reasons.filter(({ kind }) => kind !== "nothing");

/** Beside a win, nothing else is worth saying. @param {Why[]} reasons */
function worthSaying(reasons) {
  const win = reasons.find(({ kind }) => kind === "wins");
  return win ? [win] : reasons;
}

/** Those that a player can see on the table at once. @param {Why[]} reasons */
export const plain = (reasons) => reasons.filter(({ kind }) => !SUBTLE.includes(kind));

/** @param {Words} t @param {string} key @param {Why} why */
const phrase = (t, key, why) =>
  t(key, {
    region: "region" in why ? t(`inRegion.${why.region}`) : "",
    into: "region" in why ? t(`toRegion.${why.region}`) : "",
    leaf: "region" in why ? t(`onLeaf.${why.region}`) : "",
    bonus: "bonus" in why ? t(`effect.${why.bonus}`) : "",
    count: Object.values(why).find((value) => typeof value === "number") ?? 0,
  });

/** @param {Words} t @param {string[]} phrases */
function chief(t, [one = "", other]) {
  const both = other ? t("why.both", { one, other }) : one;
  return both.length <= ROOM ? both : one;
}

/** What a play achieves: "take the lead in Drops". @param {Words} t @param {Why[]} reasons */
export function reasonsInWords(t, reasons) {
  const phrases = worthSaying(reasons).map((why) => phrase(t, `why.${why.kind}`, why));
  return chief(t, phrases);
}

/** What one play has over another: "score 2 more for cupcakes". @param {Words} t @param {Why[]} reasons */
export function differenceInWords(t, reasons) {
  const phrases = worthSaying(reasons).map((why) =>
    phrase(t, `${t.has(`more.${why.kind}`) ? "more" : "why"}.${why.kind}`, why),
  );
  return chief(t, phrases);
}

/** A sentence on why that is worth having, or nothing where it is plain. @param {Words} t @param {Why} why */
export function whyItMatters(t, why) {
  const key = `matters.${MATTERS_AS[why.kind] ?? why.kind}`;
  return t.has(key) ? phrase(t, key, why) : "";
}

/** Why the move `end` or `skip` gives something up. @param {Words} t @param {Pass[]} passes @param {View} view The position before it. */
export function passInWords(t, passes, { effect, items }) {
  const given = passes.filter((pass) => (effect ? !pass.item && pass.effect === effect.name : pass.item));
  const pass = given.find(({ because }) => because !== "unusable") ?? given.at(0);
  if (!pass) return "";
  const region = (effect ?? items.find((item) => item.name === pass.item))?.region ?? null;
  return t(`pass.${pass.because}`, { item: nameItem(t, { effect: pass.effect, region }) });
}
