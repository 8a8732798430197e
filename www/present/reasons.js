// The coach's reasons in words. They are in the part `advice`, and fit after "It" or start a sentence.

import { nameItem } from "../table/describe.js";

/** @import { Pass, View, Why } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */

/** More reasons than this bury the first. */
const TOLD = 2;

/** @param {number} chance */
export const percent = (chance) => Math.round(chance * 100);

/** @param {Words} t @param {string} words */
export const sentence = (t, words) => words && `${words[0].toLocaleUpperCase(t.lang)}${words.slice(1)}.`;

/** @param {Words} t @param {string} key @param {Why} why */
const phrase = (t, key, why) =>
  t(key, {
    region: "region" in why ? t(`inRegion.${why.region}`) : "",
    leaf: "region" in why ? t(`onLeaf.${why.region}`) : "",
    bonus: "bonus" in why ? t(`effect.${why.bonus}`) : "",
    cell: "cell" in why ? why.cell : "",
    instead: "instead" in why ? why.instead : "",
    count: Object.values(why).find((value) => typeof value === "number") ?? 0,
  });

/** @param {Words} t @param {string[]} phrases */
const both = (t, [one = "", other]) => (other ? t("why.both", { one, other }) : one);

/**
 * What a play achieves: "takes the lead in pink, worth 4".
 * @param {Words} t @param {Why[]} reasons
 * @param {boolean} [forSplit] Then most reasons hold only for the group that the splitter is likely to be left with.
 */
export function reasonsInWords(t, reasons, forSplit = false) {
  const chief = reasons.slice(0, TOLD);
  const ofGroup = chief.filter((why) => forSplit && !["even", "unusable", "nothing"].includes(why.kind));
  const said = (/** @type {Why[]} */ whys) => whys.map((why) => phrase(t, `why.${why.kind}`, why));
  const phrases = said(chief.filter((why) => !ofGroup.includes(why)));
  return both(t, ofGroup.length ? [...phrases, t("why.group", { why: both(t, said(ofGroup)) })] : phrases);
}

/**
 * What one play has over another: "scores 2 more points for cupcakes". It is empty if nothing can be named.
 * @param {Words} t @param {Why[]} reasons
 */
export function differenceInWords(t, reasons) {
  const chief = reasons.filter(({ kind }) => kind !== "nothing").slice(0, TOLD);
  const key = (/** @type {Why} */ { kind }) => (t.has(`more.${kind}`) ? `more.${kind}` : `why.${kind}`);
  return both(
    t,
    chief.map((why) => phrase(t, key(why), why)),
  );
}

/** Why the move `end` or `skip` gives something up. @param {Words} t @param {Pass[]} passes @param {View} view The position before it. */
export function passesInWords(t, passes, { effect, items }) {
  const given = effect
    ? passes.filter((pass) => !pass.item && pass.effect === effect.name).slice(0, 1)
    : passes.filter((pass) => pass.item);
  const said = given.map((pass) => {
    const region = (effect ?? items.find((item) => item.name === pass.item))?.region ?? null;
    return t(`pass.${pass.because}`, { item: nameItem(t, { effect: pass.effect, region }) });
  });
  return [...new Set(said)].join(" ");
}
