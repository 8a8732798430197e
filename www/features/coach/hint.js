// Hint: what the expert would play, marked on the table, with its verdict.

import { within } from "../../play/listeners.js";
import { reasonsInWords } from "../../present/reasons.js";
import { suggest } from "../../present/suggestion.js";
import { showVerdict } from "./verdict.js";

/** @import { Sitting } from "../../play/sitting.js" */

export const needs = /** @type {const} */ (["t", "stage", "presenter", "table", "bot"]);
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */
export const styles = [new URL("./coach.css", import.meta.url)];

/** The hint that each table waits for. @type {WeakMap<Host, AbortSignal>} */
const awaited = new WeakMap();

/** The split that a player has set out, unless the plates are as the roll left them. @param {Sitting} sitting */
function ownSplit({ view, turn }) {
  return view.phase === "split" && !turn.untouched && turn.primary ? [turn.primary.text] : undefined;
}

/** @param {Host} host */
export async function run(host) {
  const { t, stage, presenter, bot } = host;
  const sitting = stage.front;
  if (!sitting?.canHint || awaited.get(host)?.aborted === false) return;
  const { match, turn } = sitting;
  const own = ownSplit(sitting);
  // Any move, or a look at another position, calls the question off.
  const asking = within(stage.signal);
  awaited.set(host, asking.signal);
  stage.subscribe(
    ({ kind }) => ["moves", "rewind", "cursor", "swapped"].includes(kind) && asking.abort(),
    asking.signal,
  );
  presenter.say(t("hint.thinking"), "told");
  const hint = await bot
    .ask({ kind: "hint", record: match.record, own }, { signal: asking.signal })
    .finally(() => asking.abort());

  const { toMove, phase } = match.view;
  const player = toMove ?? "red";
  match.annotate("hints", { ...match.meta.hints, [player]: (Number(match.meta.hints?.[player]) || 0) + 1 });
  presenter.say("");
  if (phase === "split" && !ownSplit(sitting)) turn.follow(hint.moves);
  const shown = suggest(host, sitting, hint.moves, {
    passes: hint.passes,
    why: (t) => t(`hint.why.${phase}`, { why: reasonsInWords(t, hint.reasons, phase === "split") }),
  });
  showVerdict(host, sitting, hint, own, shown);
}
