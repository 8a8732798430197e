// The panels of an online game that is on the table: its invitation, a turn as a link, its seat, and the way to those.

import { isLoopback } from "../../net/addresses.js";
import { button, h, setText } from "../../ui/dom.js";
import { receiveLink } from "./invitation.js";
import { linkBox, pasteBox, relayBox } from "./parts.js";
import { otherName, statusOf } from "./status.js";

/** @import { Room } from "../../net/room.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Desk } from "./desk.js" */

/**
 * Opens a panel that has the game's status at its head, kept true while it is open.
 * @param {Desk} desk @param {Room} room @param {(t: Words) => Content} build @param {() => boolean} [done] Closes it.
 */
async function openLive(desk, room, build, done) {
  const { services } = desk;
  await desk.findPage(room);
  if (desk.onTable !== room || done?.()) return;
  services.ui.panels.open(() => {
    const content = build(services.t);
    const status = h("p", { class: "online-now" });
    const open = new AbortController();
    const draw = () => setText(status, statusOf(services.t, room, !desk.device.invites(room)).text);
    room.subscribe(() => (done?.() ? services.ui.panels.close() : draw()), open.signal);
    draw();
    return { ...content, body: [status, ...(content.body ?? [])], onClose: () => open.abort() };
  });
}

/** @param {Desk} desk */
const paste = (desk) => pasteBox(desk, (text) => receiveLink(desk, text));

/** @param {Desk} desk @param {Room} room */
export const invitePanel = (desk, room) =>
  openLive(
    desk,
    room,
    (t) => {
      const { play, watch } = desk.device.links(room);
      return {
        name: "invite",
        title: t("online.invite.title"),
        body: [
          h("p", {}, t("online.invite.about")),
          linkBox(desk, "play", play ?? watch, true),
          isLoopback(desk.page) && h("p", { class: "online-fault" }, t("online.invite.loopback")),
          h("small", {}, t("online.invite.stay")),
          h("details", {}, h("summary", {}, t("online.link.watch")), linkBox(desk, "watch", watch)),
          h("details", {}, h("summary", {}, t("online.invite.answer")), paste(desk)),
        ],
      };
    },
    () => room.ledger.guest !== null,
  );

/** @param {Desk} desk @param {Room} room */
export const turnPanel = (desk, room) =>
  openLive(desk, room, (t) => {
    const { turn } = desk.device.links(room.ownEvent ? room : (desk.offeredIn.get(room) ?? room));
    return {
      name: "turn-link",
      title: t("online.asLink"),
      body: [
        h("p", {}, t(room.claiming ? "online.turn.claim" : "online.turn.about", otherName(t, room))),
        turn !== null && linkBox(desk, "turn", turn, true),
        h("p", {}, t("online.turn.answer")),
        paste(desk),
      ],
    };
  });

/** @param {Desk} desk @param {Room} room @param {"watch" | "seat"} name */
const linkPanel = (desk, room, name) =>
  openLive(desk, room, (t) => ({
    name: `${name}-link`,
    title: t(`online.link.${name}`),
    body: [h("p", {}, t(`online.${name}.about`)), linkBox(desk, name, desk.device.links(room)[name] ?? "", true)],
  }));

/** @param {Desk} desk @param {Room} room */
export const gamePanel = (desk, room) =>
  openLive(desk, room, (t) => {
    const { seat, claiming, ledger } = room;
    /** @param {string} name @param {string} label @param {() => unknown} run */
    const entry = (name, label, run) => button(t(label), run, { "data-action": name });
    const entries = [
      desk.device.invites(room) && !ledger.guest && entry("showLink", "online.showLink", () => invitePanel(desk, room)),
      (room.ownEvent !== null || desk.offeredIn.has(room)) &&
        entry("asLink", "online.asLink", () => turnPanel(desk, room)),
      entry("watch-link", "online.link.watch", () => linkPanel(desk, room, "watch")),
      (seat !== null || claiming) && entry("seat-link", "online.link.seat", () => linkPanel(desk, room, "seat")),
      seat && ledger.toMove && entry("resign", "menu.resign", () => desk.services.go.resign()),
    ];
    return {
      name: "online",
      title: t("online.title"),
      body: [
        h("div", { class: "entries" }, ...entries),
        paste(desk),
        relayBox(desk, desk.device.addresses(room.offer)),
      ],
    };
  });
