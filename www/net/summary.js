// What of a room is stored with its game's record. It holds none of the room's secrets.

/** @import { Room } from "./room.js" */

/** The record's `meta`, which is the same on every device. @param {Room} room */
export const metaOf = ({ offer, ledger }) => ({
  date: offer.date,
  ...(ledger.ending?.how === "claim" && { claimed: true }),
});

/** What My games needs to know, and the room's id. @param {Room} room */
export const summaryOf = ({ id, seat, ledger }) => ({ id, seat, waiting: !ledger.guest, over: ledger.over });
