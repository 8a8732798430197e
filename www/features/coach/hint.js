// Hint: what the expert would play, marked on the table, with its verdict.

import { reasonsInWords } from "../../present/reasons.js";
import { suggest } from "../../present/suggestion.js";
import { showVerdict } from "./verdict.js";

/** @import { Sitting } from "../../play/sitting.js" */

/** @import { Services } from "../feature.js" */

/** The split that a player has set out, unless the plates are as the roll left them. @param {Sitting} sitting */
function ownSplit({ view, turn }) {
  return view.phase === "split" && !turn.untouched && turn.primary ? [turn.primary.text] : undefined;
}

/** @param {Services} services */
export const hints = (services) => async () => {
  const { t, stage, presenter, bot } = services;
  const sitting = stage.front;
  if (!sitting?.canHint || presenter.findLayer(sitting, "thinking")) return;
  const { match, turn } = sitting;
  const own = ownSplit(sitting);
  const asking = presenter.addLayer(sitting, {
    name: "thinking",
    wants: ({ prompt }) => ({ status: { ...prompt, note: t("hint.thinking"), tone: "told" } }),
  });
  // Any move, or a look at another position, calls the question off.
  stage.subscribe(
    ({ kind }) => ["moves", "rewind", "cursor", "raised"].includes(kind) && asking.abort(),
    asking.signal,
  );
  presenter.say("");
  const hint = await bot
    .ask({ kind: "hint", record: match.record, own }, { signal: asking.signal })
    .finally(() => asking.abort());

  const { toMove, phase } = match.view;
  const player = toMove ?? "red";
  match.countHint(player);
  if (phase === "split" && !ownSplit(sitting)) turn.follow(hint.moves);
  const shown = suggest(services, sitting, hint.moves, {
    passes: hint.passes,
    why: (t) => t(`hint.why.${phase}`, { why: reasonsInWords(t, hint.reasons, phase === "split") }),
  });
  showVerdict(services, sitting, hint, own, shown);
};
