// dist/marabunta.js: the one script whose address never changes. It loads a release from that release's own folder.
// Speed-up plug-ins often strip `type="module"`, so it must also run as a classic script: no `import.meta`, no top-level await.
import { loaderAddresses, reloadPage } from "../ui/reload.js";

const TAG = "marabunta-game";

/** @typedef {Element & { ready?: Promise<unknown> }} Waiting */

/** Null when this runs as a module. */
const classic = /** @type {HTMLScriptElement | null} */ (document.currentScript);
const ownAddress = (classic ? classic.src : loaderAddresses()[0]) || document.baseURI;
// Our own pages name their script and their release, so a cached page never gets a newer release's code.
const [ownPage, release = RELEASE, entry = "element"] = /[?&]page=([0-9a-f]+)\.(home|snippet)\b/.exec(ownAddress) ?? [];
const file = `./${release}/${entry}.js`;
const address = new URL(file, ownAddress).href;

/** Why the release could not be loaded, as far as a script can tell. */
function cause() {
  if (location.protocol === "file:") return "disk";
  if (origin === "null") return "sandbox";
  if (classic && !loaderAddresses().includes(classic.src)) return "moved";
  // A module from another host would not have run at all without that host's leave.
  return classic && !classic.crossOrigin && !address.startsWith(`${origin}/`) ? "foreign" : "failed";
}

/**
 * The host's next script runs before the release has arrived, and may already want `ready`.
 * @param {Waiting} element
 * @param {Promise<unknown>} loaded
 */
function lendReady(element, loaded) {
  if ("ready" in element) return;
  // The element removes this when it is defined. Reading its own `ready` starts it, so that waits until a script does.
  function get() {
    const lent = loaded.then(() => element.ready);
    lent.catch(() => {});
    return lent;
  }
  Object.defineProperty(element, "ready", { get, configurable: true });
}

/** That language if we speak it, and else the browser's. @param {string | null | undefined} wanted */
const languageFor = (wanted) =>
  [wanted ?? "", ...navigator.languages]
    .map((tag) => tag.trim().toLowerCase().split("-")[0])
    .find((code) => Object.hasOwn(WORDS, code)) ?? "en";

/** The page cannot name the visitor's language, and the release would ask for it a round trip later. */
function fetchWordsAhead() {
  const words = WORDS[languageFor(new URLSearchParams(location.search).get("lang"))].file;
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: `${RELEASE}/${words}` });
  document.head.append(link);
}

/** @param {Element} place */
function failureNotice(place) {
  const lang = languageFor(place.closest("[lang]")?.getAttribute("lang"));
  const notice = Object.assign(document.createElement("div"), { lang });
  const text = Object.assign(document.createElement("p"), {
    textContent: WORDS[lang][cause()].replace("{address}", () => address),
  });
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: WORDS[lang].reload });
  // The release's style sheets are out of reach too, and a strict policy allows styles only this way.
  notice.style.cssText =
    "all:initial;display:block;padding:8px 24px 24px;border:2px solid #2c4730;border-radius:14px;" +
    "background:#fdf6e3;color:#33261a;font:17px/1.5 system-ui,sans-serif;overflow-wrap:anywhere";
  button.style.cssText =
    "min-height:44px;padding:0 24px;border:0;border-radius:10px;background:#2c4730;color:#fff;font:inherit;font-weight:700;cursor:pointer";
  button.addEventListener("click", reloadPage);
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
      if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(failureNotice(this));
    }
  }
  customElements.define(TAG, StandIn);
}

// A module resolves `file` by itself; a classic script from another host cannot.
const loaded = import(classic ? address : file);
if (ownPage && release === RELEASE) fetchWordsAhead();
const lendToAll = () => document.querySelectorAll(TAG).forEach((element) => lendReady(element, loaded));
lendToAll();
// A classic script runs before the elements below it exist. The host's modules run just after this event.
document.addEventListener("readystatechange", lendToAll, { once: true });

/** scripts/dist/site.js awaits this where the script runs as a module, so that importing it defines the element. */
export const done = loaded.catch((error) => {
  console.error(error);
  if (ownPage) document.body.replaceChildren(failureNotice(document.body));
  else defineStandIn(loaded);
});
