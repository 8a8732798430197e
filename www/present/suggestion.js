// A play that the computer suggests, drawn faintly on the table: a hint, or a better play from a review.

import { within } from "../play/listeners.js";
import { narrate } from "../table/narrate.js";
import { lowerBand } from "../play/turn.js";

/** @import { Why } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Match } from "../play/match.js" */

/** @param {Words} t @param {Why} why */
const phrase = (t, why) =>
  t(`why.${why.kind}`, {
    region: "region" in why ? t(`inRegion.${why.region}`) : "",
    leaf: "region" in why ? t(`onLeaf.${why.region}`) : "",
    bonus: "bonus" in why ? t(`effect.${why.bonus}`) : "",
    count: Object.values(why).find((value) => typeof value === "number") ?? 0,
  });

/**
 * "takes the lead in pink, worth 4".
 * @param {Words} t @param {Why[]} reasons
 * @param {boolean} forSplit Then most reasons hold only for the group that the splitter is likely to be left with.
 */
export function reasonsInWords(t, reasons, forSplit) {
  const both = (/** @type {string[]} */ [one, other]) => (other ? t("why.both", { one, other }) : one);
  const chief = reasons.slice(0, 2);
  const ofGroup = chief.filter((why) => forSplit && !["even", "unusable", "nothing"].includes(why.kind));
  const phrases = chief.filter((why) => !ofGroup.includes(why)).map((why) => phrase(t, why));
  if (ofGroup.length) phrases.push(t("why.group", { why: both(ofGroup.map((why) => phrase(t, why))) }));
  return both(phrases);
}

export class Suggestion {
  /**
   * @param {Match} match @param {number} at How many moves come before it. @param {string[]} moves
   * @param {(t: Words, moves: string[], phase: string) => string} words Told what is left of the moves, and the phase.
   */
  constructor(match, at, moves, words) {
    this.at = at;
    this.moves = moves;
    this.words = words;
    const shown = match.trying(moves, (game) => ({ played: game.history(at), view: game.view() }), at);
    this.events = shown.played.flatMap((move) => move.events);
    /** The tray's lower band, if it is a split. */
    this.lower = shown.played[0]?.kind === "split" ? lowerBand(shown.view) : null;
  }

  /** What is left of it once these moves are played, or null if they part from it. @param {Match} match @param {string[]} played */
  after(match, played) {
    const followed = played.length < this.moves.length && played.every((move, index) => move === this.moves[index]);
    return followed
      ? new Suggestion(match, this.at + played.length, this.moves.slice(played.length), this.words)
      : null;
  }
}

/** What takes each table's suggestion away. @type {WeakMap<object, AbortController>} */
const showing = new WeakMap();

/**
 * Shows a suggestion until the play parts from it.
 * @param {{ t: Words, stage: import("../play/stage.js").Stage, presenter: import("./presenter.js").Presenter }} host
 * @param {Suggestion} first
 */
export function suggest(host, first) {
  const { stage, presenter } = host;
  const sitting = stage.front;
  if (!sitting) return;
  showing.get(stage)?.abort();
  const shown = within(stage.signal);
  showing.set(stage, shown);
  const parked = sitting.cursor.isParked;
  let suggestion = first;
  if (!parked) sitting.turn.follow(first.moves);
  sitting.match.subscribe((change) => {
    if (change.kind === "details") return;
    const played = change.kind === "moves" && change.steps.map((step) => step.text);
    const rest = played && suggestion.after(sitting.match, played);
    if (!rest) return shown.abort();
    suggestion = rest;
    sitting.turn.follow(rest.moves);
    presenter.draw();
  }, shown.signal);
  sitting.subscribe(({ kind }) => {
    if (sitting.cursor.isParked !== parked || (kind === "turn" && sitting.view.phase === "split")) shown.abort();
  }, shown.signal);
  presenter.accompany(
    {
      amend(scene, t) {
        if (suggestion.at !== scene.view.moves) return;
        scene.suggested = suggestion.events;
        if (parked && suggestion.lower) scene.lower = suggestion.lower;
        Object.assign(scene.prompt, { note: suggestion.words(t, suggestion.moves, scene.view.phase), tone: "told" });
        return scene.prompt.note;
      },
    },
    shown.signal,
  );
  presenter.announce(narrate(host.t, presenter.names, first.events, sitting.view));
}
