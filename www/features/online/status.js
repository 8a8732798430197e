// The words for how an online game stands.

import { otherSeat } from "../../net/game/offer.js";
import { stateOf } from "../../net/game/status.js";
import { namesOf, shortNames } from "../../present/names.js";
import { isolated } from "../../text/words.js";
import { shortCode } from "./summary.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { Status } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */

/** A player's name as a sentence takes it; by default the opponent's. @param {Words} t @param {OnlineGame} game @param {Player} [player] */
export function otherName(t, game, player) {
  const own = game.seat ?? game.seating.recovering?.seat;
  const other = player ?? (own ? otherSeat(own) : (game.ledger.toMove ?? game.offer.seat));
  // Isolated, or a name written from right to left would take the sentence with it.
  return { name: isolated(shortNames(namesOf(t, game.names, {}))[other]) };
}

/** Why nothing gets through, as the end of a key. @param {OnlineGame} game */
function obstacle({ channel: { relays } }) {
  const troubles = relays.map(({ trouble }) => trouble);
  if (troubles.some((trouble) => trouble?.cause === "wrongDate")) return "wrongDate";
  if (troubles.every((trouble) => trouble?.final)) return "noRelay";
  return navigator.onLine ? "noAnswer" : "offline";
}

/** @param {Words} t @param {OnlineGame} game @returns {Status} */
export function statusOf(t, game) {
  const { channel, seating, clock } = game;
  const state = stateOf(game);
  const isFirstTurn = state === "unseen" && game.moves.length === 0;
  const kind = state === "inviting" && game.parent ? "rematch" : isFirstTurn ? "waiting" : state;
  const values = { ...otherName(t, game), code: shortCode(seating.recovering?.key ?? game.id) };
  const line = t(`online.status.${kind}`, values);
  if (!game.lasting && game.signer) return { line, note: t("online.note.notStored"), icon: "warning", tone: "refused" };
  if (state === "unsent" || state === "unreachable") {
    const note = [t(`online.why.${obstacle(game)}`), clock.running === game.seat && t("online.note.clockRuns")];
    return { line, note: note.filter(Boolean).join(" "), icon: "offline" };
  }
  const isCutOff = !channel.live && !channel.connecting && !["over", "unfinished", "request"].includes(state);
  if (isCutOff)
    return { line, note: t(channel.relays.length ? "online.note.cutOff" : "online.note.byLinks"), icon: "offline" };
  const note = t.has(`online.note.${kind}`) ? t(`online.note.${kind}`, values) : "";
  return { line, note, icon: kind === "sent" || kind === "unseen" ? "check" : undefined };
}
