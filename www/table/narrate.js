// What happened, in plain words, for the log and the live region.

import { joined, nameItem } from "./describe.js";

/** @import { GameEvent, Item, View } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */

/**
 * @param {Words} t @param {import("./describe.js").Names} names @param {GameEvent[]} events
 * @param {Pick<View, "items" | "sheet">} view With the items of the events' round.
 * @param {boolean} [isBrief] Leaves out what the table shows: the dice on the plates, and the cells' names.
 */
export function narrate(t, names, events, { items, sheet }, isBrief) {
  /** @param {Item[]} wanted */
  const listed = (wanted) =>
    items
      .filter((item) => wanted.includes(item.name))
      .map((item) => nameItem(t, item))
      .join(", ");

  /** @param {GameEvent} event @param {number} index */
  function sentence(event, index) {
    /** @param {string} key @param {Record<string, string | number>} [values] */
    const say = (key, values) => t(`event.${key}`, { name: names[event.player], ...values });
    const where = "cell" in event && !isBrief ? t("event.where", { cell: event.cell }) : "";
    if (isBrief && ["roll", "split", "take"].includes(event.kind)) return say(`${event.kind}.brief`);
    switch (event.kind) {
      case "roll":
        return say("roll", { items: listed(items.map((item) => item.name)) });
      case "split":
        return say("split", { one: listed(event.withTile), other: listed(event.rest) });
      case "take":
        return say("take", { items: listed(event.items) });
      case "copy":
        return isBrief ? "" : say("copy", { item: listed([event.item]) });
      case "write":
        return say(event.anthill ? "anthill" : "write", {
          value: event.value,
          where,
          region: t(`inRegion.${event.region}`),
        });
      case "cross":
        return say("cross", { where });
      case "totem":
        return say("totem", { leaf: t(`onLeaf.${event.region}`) });
      case "crate":
        if (events[index + 1]?.kind === "bonus") return say("lastCrate");
        return say("crate", { bonus: t(`effect.${sheet.crateGroups[event.group - 1].bonus}`) });
      case "bonus":
        return say("bonus", { bonus: t(`effect.${event.bonus}`) });
      case "cupcake":
        return say(isBrief ? "cupcake.brief" : "cupcake", { count: event.points });
      case "points":
        return say("points", { count: event.points });
      case "skip":
      case "blocked":
        return say(event.kind, { effect: t(`effect.${event.effect}`) });
      case "end":
        return event.unused.length && !isBrief ? say("endUnused", { items: listed(event.unused) }) : say("end");
      case "resign":
      case "timeout":
        return say(event.kind);
      case "over":
        return joined(event.result.reasons.map((ending) => t(`ending.${ending}`)));
      default:
        // Starting an item needs no words: its steps follow.
        return "";
    }
  }
  return joined(events.map(sentence));
}
