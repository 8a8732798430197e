// What the online panels share: a link to pass on, a field for one, and the list of relays with its check.

import { qrCode } from "../../../pkg/libraries.js";
import { relayName } from "../../net/addresses.js";
import { checkRelay } from "../../net/check.js";
import { explainFailure } from "../../text/failure.js";
import { button, h, setText, shape } from "../../ui/dom.js";
import { troubleWords } from "./status.js";

/** @import { Desk } from "./desk.js" */

/** A longer link makes a code too fine for a phone to read from a screen. */
const LONGEST_CODE = 1000;

/** @param {string} url @param {string} label */
function code(url, label) {
  const { data, size } = qrCode(url, { ecc: "L", border: 4 });
  const d = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const svg = shape("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label });
  svg.append(shape("path", { d }));
  return svg;
}

/** @param {Desk} desk @param {"play" | "watch" | "turn" | "seat"} name @param {string} text @param {boolean} [withCode] */
export function linkBox(desk, name, text, withCode) {
  const { t, ui } = desk.services;
  const url = desk.address(text);
  const field = h("textarea", { readonly: true, rows: 2, name, "aria-label": t(`online.link.${name}`) }, url);
  field.addEventListener("focus", () => field.select());
  async function copyLink() {
    field.focus();
    // A club night on plain http has no `navigator.clipboard`, and this works on every page.
    if (!document.execCommand("copy")) return;
    copy.focus();
    setText(copy, t("online.copied"));
    ui.frame.announce(t("online.copied"));
  }
  const copy = button(t("online.copy"), copyLink, { "data-action": `copy-${name}` });
  const send = button(t("online.share"), () => navigator.share({ title: t("title"), url }).catch(() => {}));
  return h(
    "div",
    { class: "online-link" },
    withCode && url.length <= LONGEST_CODE && code(url, t("online.code")),
    h("div", {}, field, copy, "share" in navigator && send),
  );
}

/** A place for what went wrong, and a way to run something that may. @param {Desk} desk */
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

/** For a link that a chat app would open in another browser. @param {Desk} desk @param {(text: string) => unknown} open */
export function pasteBox(desk, open) {
  const { t } = desk.services;
  const fault = mishaps(desk);
  const input = h("input", {
    name: "link",
    autocomplete: "off",
    placeholder: t("online.paste"),
    "aria-label": t("online.paste"),
  });
  const go = () => fault.trying(() => open(input.value));
  input.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), go()));
  return h(
    "div",
    {},
    h("div", { class: "field" }, input, button(t("online.open"), go, { "data-action": "open-link" })),
    fault.element,
  );
}

/** Names the relays, and checks them when asked. @param {Desk} desk @param {string[]} addresses */
export function relayBox(desk, addresses) {
  const { t } = desk.services;
  if (!addresses.length) return h("p", { class: "online-row" }, t("online.byLinks"));
  const verdicts = h("ul", { "aria-live": "polite" });
  function check() {
    const rows = addresses.map((address) => {
      const relay = relayName(address);
      const row = h("li", {}, t("online.relay.checking", { relay }));
      void checkRelay(desk.device.world, address).then(({ trouble }) => {
        // A game that is waiting to try again must not say "not connected" beside "works".
        if (!trouble) desk.device.retry(address);
        row.dataset.ok = String(!trouble);
        setText(row, trouble ? troubleWords(t, address, trouble) : t("online.relay.works", { relay }));
      });
      return row;
    });
    verdicts.replaceChildren(...rows);
  }
  return h(
    "div",
    { class: "online-row" },
    h("p", {}, t("online.through", { relays: t.list(addresses.map(relayName)) })),
    button(t("online.check"), check, { "data-action": "check" }),
    verdicts,
  );
}

/** The field for this player's own name, which is remembered. @param {Desk} desk @param {() => unknown} onEnter */
export function nameField(
  {
    services: {
      t,
      storage: { choices },
    },
  },
  onEnter,
) {
  const label = t("online.yourName");
  const input = h("input", { name: "name", value: choices.form.ownName, maxlength: 40, autocomplete: "nickname" });
  input.addEventListener("input", () => (choices.form.ownName = input.value));
  input.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), onEnter()));
  return h("label", { class: "field online-name" }, h("b", {}, label), input);
}
