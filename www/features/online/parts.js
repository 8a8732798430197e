// What the online panels share: the list of relays with its check, and the form that comes before the first contact.

import { relayName } from "../../net/addresses.js";
import { checkRelay } from "../../net/check.js";
import { explainFailure } from "../../text/failure.js";
import { div, h, set, setText } from "../../ui/dom.js";
import { control, onEnter } from "../../widgets/controls.js";

/** @import { Trouble } from "../../net/relays/trouble.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { OnlinePlay } from "./online-play.js" */

/** Something that may fail, as a function that runs it once at a time, and a place that says why it did. @param {OnlinePlay} play @param {() => unknown} work */
export function attempt({ services }, work) {
  const fault = h("p", { class: "fault", role: "alert" });
  let busy = false;
  async function run() {
    if (busy) return;
    busy = true;
    setText(fault, "");
    try {
      await work();
    } catch (error) {
      setText(fault, explainFailure(services.t, error));
      fault.scrollIntoView({ block: "nearest" });
    }
    busy = false;
  }
  return { fault, run };
}

/** A row for each relay, and the button that checks them. @param {OnlinePlay} play @param {string[]} addresses @param {() => void} [onCheck] */
export function relayList({ services: { t }, lobby }, addresses, onCheck) {
  const rows = new Map(addresses.map((address) => [address, h("li", {}, relayName(address))]));
  let checked = false;
  /** @param {{ address: string, live: boolean, trouble?: Trouble | null }} relay */
  function draw({ address, live, trouble }) {
    const row = rows.get(address);
    if (!row) return;
    const text = t(`online.relay.${trouble?.cause ?? (live ? "works" : "checking")}`, { relay: relayName(address) });
    const said = trouble?.cause === "refused" && trouble.said;
    set(row, "data-ok", trouble ? "false" : live && "true");
    setText(row, said ? t("online.relay.said", { text, said }) : text);
  }
  function check() {
    checked = true;
    onCheck?.();
    for (const address of addresses) {
      draw({ address, live: false });
      void checkRelay(lobby.world, address).then(({ ok, trouble }) => draw({ address, live: ok, trouble }));
    }
  }
  const list = h("ul", { class: "stack online-relays", "aria-live": "polite" }, ...rows.values());
  const parts = [h("small", {}, t("online.relays")), list, control("check", t("online.check"), check)];
  return {
    element: addresses.length > 0 && div("stack", ...parts),
    show: (/** @type {Parameters<typeof draw>[0][]} */ relays) => checked || relays.forEach(draw),
  };
}

/** Warns before a seat is taken that would not outlast the page. @param {OnlinePlay} play */
export const storageWarning = (play) =>
  !play.canStore && h("p", { class: "fault" }, play.services.t("online.cannotStore"));

/**
 * The body and foot of a panel whose button makes the first contact. The line that names the relays stands by that
 * button, so that it cannot be scrolled away.
 * @param {OnlinePlay} play @param {{ relays: string[] }} offer @param {{ name: string, label: string, run: () => unknown }} action
 * @param {(nameField: HTMLElement) => NonNullable<Content["body"]>} body
 */
export function contactForm(play, offer, action, body) {
  const { t, storage } = play.services;
  const { form } = storage.choices;
  const { fault, run } = attempt(play, () => (storage.choices.remember(), action.run()));
  const input = h("input", { name: "name", value: form.ownName, maxlength: 40, autocomplete: "nickname" });
  input.addEventListener("input", () => (form.ownName = input.value));
  const addresses = play.lobby.addresses(offer);
  const { element } = relayList(play, addresses);
  const asks = element ? t("online.through", { relays: t.list(addresses.map(relayName)) }) : t("online.note.byLinks");
  return {
    body: [
      ...body(h("label", { class: "field online-name" }, h("b", {}, t("online.yourName")), onEnter(input, run))),
      element && h("details", {}, h("summary", {}, t("online.details")), element),
      fault,
    ],
    actions: [h("small", { class: "online-asks" }, asks), control(action.name, action.label, run, { kind: "gold" })],
  };
}
