// "Play a friend": the terms of a new online game, and the relays that it will use.

import { SEATS } from "../../net/offer.js";
import { explainFailure } from "../../text/failure.js";
import { button, h } from "../../ui/dom.js";
import { clockChoice, clockOf } from "../../widgets/clock-choice.js";
import { choice } from "../../widgets/controls.js";
import { cleanName, layoutOf, setupOf } from "../../widgets/chosen-setup.js";
import { receiveLink } from "./invitation.js";
import { mishaps, nameField, pasteBox, relayBox } from "./parts.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
function create(desk) {
  const { choices } = desk.services.storage;
  const { ownSeat, ownName, clock } = choices.form;
  const seat = SEATS.find((seat) => seat === ownSeat) ?? SEATS[Math.floor(Math.random() * 2)];
  const names = { [seat]: cleanName(ownName) || undefined };
  choices.remember();
  return desk.invite({ setup: { ...setupOf(desk.services), names }, seat, clock: clockOf(clock) });
}

/** @param {Desk} desk @param {string[]} relays @returns {import("../../widgets/panels.js").Content} */
function form(desk, relays) {
  const { services } = desk;
  const {
    t,
    go,
    storage: { choices },
  } = services;
  const fault = mishaps(desk);
  let busy = false;
  async function start() {
    if (busy) return;
    busy = true;
    await fault.trying(() => create(desk));
    busy = false;
  }
  const seats = [
    ...SEATS.map((value) => ({ value, label: t(`player.${value}`) })),
    { value: "random", label: t("online.friend.either") },
  ];
  const board = { map: layoutOf(services, "map").label, sheet: layoutOf(services, "sheet").label };
  const options = () => go.options({ isOnline: true });
  return {
    name: "friend",
    title: t("online.friend.title"),
    body: [
      h("p", {}, t("online.friend.about")),
      nameField(desk, start),
      choice("seat", t("online.friend.seat"), seats, choices.form.ownSeat, (seat) => (choices.form.ownSeat = seat)),
      clockChoice(t, choices.form.clock, (clock) => (choices.form.clock = clock)),
      h(
        "div",
        { class: "online-row" },
        h("p", {}, t("online.terms.board", board)),
        button(t("new.options"), options, { "data-action": "options" }),
      ),
      relayBox(desk, desk.device.addresses({ relays })),
      h(
        "details",
        {},
        h("summary", {}, t("online.friend.invited")),
        pasteBox(desk, (text) => receiveLink(desk, text)),
      ),
      fault.element,
    ],
    actions: [button(t("online.friend.create"), start, { class: "button gold", "data-action": "create" })],
  };
}

/** @param {Desk} desk */
export async function friendForm(desk) {
  const { panels, notices } = desk.services.ui;
  try {
    const relays = await desk.relays();
    panels.open(() => form(desk, relays));
  } catch (error) {
    notices.show("relays", (t) => explainFailure(t, error));
  }
}
