// The one line that says how an online game stands.

import { relayName } from "../../net/addresses.js";
import { otherSeat } from "../../net/offer.js";
import { delivered, stateOf } from "../../net/status.js";
import { namesOf, shortNames } from "../../present/names.js";
import { isolated } from "../../text/words.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Room } from "../../net/room.js" */
/** @import { Words } from "../../text/words.js" */

/** A player's name as a sentence takes it; by default the opponent's. @param {Words} t @param {Room} room @param {Player | null} [player] */
export function otherName(t, room, player) {
  const other = player ?? (room.seat ? otherSeat(room.seat) : (room.ledger.toMove ?? room.offer.seat));
  // Isolated, or a name written from right to left would take the sentence with it.
  return { name: isolated(shortNames(namesOf(t, room.names, {}))[other]) };
}

/** @param {Words} t @param {string} address @param {import("../../net/relay.js").Trouble} trouble */
export function troubleWords(t, address, { cause, said }) {
  const text = t(`online.relay.${cause}`, { relay: relayName(address) });
  return cause === "refused" && said ? t("online.relay.said", { text, said }) : text;
}

/** Why nothing gets through. Of several relays, one that answers says more than one that is down. @param {Words} t @param {Room} room */
function why(t, { mail: { relays } }) {
  if (!relays.length) return t("online.noRelay");
  const troubled = relays.flatMap(({ address, trouble }) => (trouble ? [{ address, trouble }] : []));
  const telling = troubled.find(({ trouble }) => trouble.cause !== "unreachable");
  if (!telling && !navigator.onLine) return t("online.noNetwork");
  if (!telling && relays.length > 1) return t("online.noneReached");
  const { address, trouble } = telling ?? troubled[0];
  return troubleWords(t, address, trouble);
}

/** @param {Words} t @param {Room} room @param {boolean} isRematch */
export function statusOf(t, room, isRematch) {
  const state = stateOf(room);
  const { rival, ahead, ending } = room.ledger;
  const words = (/** @type {string} */ key, /** @type {Player | null} */ player = null) =>
    t(`online.status.${key}`, {
      ...otherName(t, room, player),
      why: state === "offline" || state === "refused" ? why(t, room) : "",
    });
  if (state === "conflict") return { state, text: words(state, rival?.seat) };
  if (state === "ahead") return { state, text: words(state, ahead) };
  if (state === "over") return { state, text: ending ? words(ending.how, ending.loser) : words(state) };
  if (state === "offline") return { state, text: words(delivered(room) ? state : "unsent") };
  if (state === "inviting" && isRematch) return { state, text: words("rematch") };
  if (room.claimable) return { state, text: words("claimable") };
  if (state === "waiting" && !room.seat) return { state, text: words(room.own ? "late" : "watching") };
  return { state, text: words(state) };
}
