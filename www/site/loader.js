// dist/marabunta.js: the one script whose address never changes. It loads a release from that release's own folder.
import { refresh } from "./reload.js";

const TAG = "marabunta-game";

/** @typedef {Element & { ready?: Promise<unknown> }} Waiting */

/** Our own pages name their script and their release, so a cached page never gets a newer release's code. */
function entry() {
  const [, release = RELEASE, name = "element"] = /[?&]page=([0-9a-f]+)\.(home|snippet)\b/.exec(import.meta.url) ?? [];
  return { address: new URL(`${release}/${name}.js`, import.meta.url).href, ownPage: name !== "element" };
}

/**
 * The host's next script runs before the release has arrived, and may already want `ready`.
 * @param {Waiting} element
 * @param {Promise<unknown>} loaded
 */
function lendReady(element, loaded) {
  if ("ready" in element) return;
  /** @type {Promise<unknown>} */
  const lent = loaded.then(() => {
    if (element.ready === lent) delete element.ready;
    return element.ready;
  });
  lent.catch(() => {});
  element.ready = lent;
}

/** @param {Element} place @param {string} address */
function failureNotice(place, address) {
  const wanted = [place.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages, "en"];
  const lang =
    wanted.map((tag) => tag.trim().toLowerCase().split("-")[0]).find((code) => Object.hasOwn(WORDS, code)) ?? "en";
  const notice = Object.assign(document.createElement("div"), { lang });
  const text = Object.assign(document.createElement("p"), {
    textContent: WORDS[lang].failed.replace("{address}", () => address),
  });
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: WORDS[lang].reload });
  // The release's style sheets are out of reach too, and a strict policy allows styles only this way.
  notice.style.cssText =
    "all:initial;display:block;padding:8px 24px 24px;border:2px solid #2c4730;border-radius:14px;" +
    "background:#fdf6e3;color:#33261a;font:17px/1.5 system-ui,sans-serif;overflow-wrap:anywhere";
  button.style.cssText =
    "min-height:44px;padding:0 24px;border:0;border-radius:10px;background:#2c4730;color:#fff;font:inherit;font-weight:700;cursor:pointer";
  button.addEventListener("click", () =>
    refresh(import.meta.url)
      .catch(() => {})
      .then(() => location.reload()),
  );
  notice.setAttribute("role", "alert");
  notice.append(text, button);
  return notice;
}

/** Stands in for the element, so that every game on the page, now or later, says what went wrong. @param {Promise<unknown>} failure */
function defineStandIn(failure) {
  if (customElements.get(TAG)) return;
  class StandIn extends HTMLElement {
    ready = failure;
    connectedCallback() {
      if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(failureNotice(this, address));
    }
  }
  customElements.define(TAG, StandIn);
}

const { address, ownPage } = entry();
const loaded = import(address);
for (const element of document.querySelectorAll(TAG)) lendReady(element, loaded);
try {
  await loaded;
} catch (cause) {
  console.error(cause);
  if (ownPage) document.body.replaceChildren(failureNotice(document.body, address));
  else defineStandIn(loaded);
}
