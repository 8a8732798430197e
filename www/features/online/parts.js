// What the online panels share: the list of relays with its check, the player's name, and a place for what went wrong.

import { relayName } from "../../net/addresses.js";
import { checkRelay } from "../../net/check.js";
import { explainFailure } from "../../text/failure.js";
import { button, h, set, setText } from "../../ui/dom.js";
import { troubleWords } from "./status.js";

/** @import { OnlinePlay } from "./online-play.js" */

/** A place for what went wrong, and a way to run something that may. @param {OnlinePlay} play */
export function mishaps({ services }) {
  const element = h("p", { class: "online-fault", role: "alert" });
  /** @param {() => unknown} work */
  async function trying(work) {
    setText(element, "");
    try {
      await work();
    } catch (error) {
      setText(element, explainFailure(services.t, error));
      element.scrollIntoView({ block: "nearest" });
    }
  }
  return { element, trying };
}

/** A row for each relay, and the button that checks them. @param {OnlinePlay} play @param {string[]} addresses @param {() => void} [onCheck] */
export function relayList({ services: { t }, lobby }, addresses, onCheck) {
  const rows = new Map(addresses.map((address) => [address, h("li", {}, relayName(address))]));
  let checked = false;
  /** @param {{ address: string, live: boolean, trouble?: import("../../net/relays/trouble.js").Trouble | null }} relay */
  function draw({ address, live, trouble }) {
    const row = rows.get(address);
    if (!row) return;
    const relay = relayName(address);
    set(row, "data-ok", trouble ? "false" : live && "true");
    setText(
      row,
      trouble ? troubleWords(t, address, trouble) : t(`online.relay.${live ? "works" : "checking"}`, { relay }),
    );
  }
  function check() {
    checked = true;
    onCheck?.();
    for (const address of addresses) {
      draw({ address, live: false });
      void checkRelay(lobby.world, address).then(({ ok, trouble }) => draw({ address, live: ok, trouble }));
    }
  }
  const element = addresses.length
    ? h(
        "div",
        { class: "online-relays" },
        h("small", {}, t("online.relays")),
        h("ul", { "aria-live": "polite" }, ...rows.values()),
        button(t("online.check"), check, { "data-action": "check" }),
      )
    : null;
  return { element, show: (/** @type {Parameters<typeof draw>[0][]} */ relays) => checked || relays.forEach(draw) };
}

/**
 * What a player is told before the first contact. The `line` stands by the button, so that it cannot be scrolled away.
 * @param {OnlinePlay} play @param {string[]} addresses @param {boolean} [takesSeat]
 */
export function beforeContact(play, addresses, takesSeat = true) {
  const { t } = play.services;
  const words = t("online.through", { relays: t.list(addresses.map(relayName)) });
  const { element } = relayList(play, addresses);
  return {
    warning: takesSeat && !play.canStore && h("p", { class: "online-fault" }, t("online.cannotStore")),
    details: element && h("details", { class: "online-more" }, h("summary", {}, t("online.details")), element),
    line: h("small", { class: "online-asks" }, addresses.length ? words : t("online.note.byLinks")),
  };
}

/** The field for this player's own name, which is remembered. @param {OnlinePlay} play @param {() => unknown} onEnter */
export function nameField({ services: { t, storage } }, onEnter) {
  const { form } = storage.choices;
  const input = h("input", { name: "name", value: form.ownName, maxlength: 40, autocomplete: "nickname" });
  input.addEventListener("input", () => (form.ownName = input.value));
  onEnterKey(input, onEnter);
  return h("label", { class: "field online-name" }, h("b", {}, t("online.yourName")), input);
}

/** @param {HTMLElement} input @param {() => unknown} run */
export function onEnterKey(input, run) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    run();
  });
}
