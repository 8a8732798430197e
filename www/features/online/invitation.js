// Opening an online link. Nothing is contacted until the person has seen the relays and tapped.

import { otherSeat, readLog } from "../../net/offer.js";
import { thumbnail } from "../../table/ground.js";
import { explainFailure } from "../../text/failure.js";
import { button, h } from "../../ui/dom.js";
import { emptyTable } from "../../widgets/empty-table.js";
import { cleanName } from "../../widgets/chosen-setup.js";
import { mishaps, nameField, relayBox } from "./parts.js";
import { isolated } from "../../text/words.js";

/** @import { Link } from "../../net/links.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Desk } from "./desk.js" */

/** A used link leaves the address, so that a reload shows the game and a seat's secret is not left lying there. */
function clearAddress() {
  if (/^#o=/i.test(location.hash)) history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {Words} t @param {import("../../net/offer.js").Offer} offer @param {import("../../../pkg/marabunta.js").Setup} setup @param {boolean} playing */
function terms(t, { clock, seat }, { map = "basic", sheet = "basic", first = "red", rules }, playing) {
  const named = (/** @type {string | { name: string }} */ layout) =>
    typeof layout === "string" ? t(`side.${layout}`) : layout.name || t("new.unnamed");
  return [
    playing && t(`online.terms.${otherSeat(seat)}`),
    playing && t(first === seat ? "online.terms.second" : "online.terms.first"),
    t("online.terms.board", { map: named(map), sheet: named(sheet) }),
    rules?.lastTileCompulsory && t("online.terms.compulsory"),
    clock
      ? t("online.terms.clock", { minutes: clock.minutes.toLocaleString(t.lang), increment: clock.increment })
      : t("online.terms.noClock"),
  ].flatMap((text) => (text ? h("li", {}, text) : []));
}

/** @param {Desk} desk @param {Exclude<Link, { kind: "turn" }>} link @returns {import("../../widgets/panels.js").Content} */
function panel(desk, link) {
  const { services, device } = desk;
  const { t } = services;
  const { offer, claim } = link.ticket;
  const { setup } = readLog(services.engine, offer.start);
  const role = link.kind === "seat" ? "seat" : claim ? "play" : "watch";
  const name = setup.names?.[offer.seat]?.trim();
  const fault = mishaps(desk);
  const addresses = device.addresses(offer);
  const enter = () =>
    fault.trying(async () => {
      services.storage.choices.remember();
      await desk.enter(link, role === "play" ? cleanName(services.storage.choices.form.ownName) : "");
      clearAddress();
    });
  return {
    name: "invitation",
    title: t(`online.invited.${role}`, { name: name ? isolated(name) : t("online.someone") }),
    body: [
      h(
        "div",
        { class: "online-terms" },
        thumbnail(emptyTable(services, setup).cells),
        h("ul", {}, ...terms(t, offer, setup, role === "play")),
      ),
      role === "play" && nameField(desk, enter),
      relayBox(desk, addresses),
      addresses.length < offer.relays.length && h("small", {}, t("online.invited.skipped")),
      role !== "watch" && h("small", {}, t(`online.invited.${role}.note`)),
      fault.element,
    ],
    actions: [button(t(`online.invited.${role}.go`), enter, { class: "button gold", "data-action": "join" })],
  };
}

/** Throws if the link cannot be used. @param {Desk} desk @param {string} text */
export async function receiveLink(desk, text) {
  desk.requireOffered();
  const link = desk.device.read(text);
  const known = link.kind === "invitation" ? desk.device.findFor(link.ticket) : null;
  const settled = link.kind === "invitation" && known && (known.own || known.ledger.guest || !link.ticket.claim);
  if (link.kind !== "invitation") clearAddress();
  if (link.kind !== "turn" && !settled) return desk.services.ui.panels.open(() => panel(desk, link));
  await desk.enter(link);
  clearAddress();
}

/** A link in the page's address. @param {Desk} desk @param {string} text */
export async function openLink(desk, text) {
  const { notices } = desk.services.ui;
  notices.hide("link");
  try {
    await receiveLink(desk, text);
  } catch (error) {
    notices.show("link", (t) => t("notice.link", { cause: explainFailure(t, error) }));
  }
}
