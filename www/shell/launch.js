// Starting up, in two steps: first the little that shows the title, and then the shell and the engine.

import { compiledEngine, loadEngine } from "../engine/load.js";
import { isFirstVisit } from "../features/title/page.js";
import { TABLE_STYLES } from "../table/styles.js";
import { explainFailure } from "../text/failure.js";
import { LAST_RESORT, loadWords } from "../text/words.js";
import { button, h } from "../ui/dom.js";
import { reloadPage } from "../ui/reload.js";
import { adoptStyles } from "../ui/styles.js";
import { chosenLanguage, storeOf } from "./chosen-language.js";
import { keepKeys } from "./keys.js";
import { EarlyTitle, emptyFrame } from "./placeholder.js";

/** @typedef {{ complaints: import("./complaints.js").Complaint[] }} OwnPage */
/**
 * @typedef {object} Start
 * @property {OwnPage | null} ownPage
 * @property {() => unknown} earlyRecord The record, if any, that a script has set by the time it is asked.
 * @property {Promise<void>} asked Resolves once a script needs the game, wherever the element lies.
 */

const FIRST_STYLES = [
  new URL("./frame.css", import.meta.url),
  new URL("../widgets/parts.css", import.meta.url),
  new URL("../widgets/panel.css", import.meta.url),
  new URL("../widgets/list-row.css", import.meta.url),
  new URL("../features/title/title.css", import.meta.url),
];

/** If the engine comes within this, the title is drawn only once. */
const SOON_MS = 30;

/** @param {Promise<unknown>} work @returns {Promise<boolean>} */
const isLate = (work) =>
  Promise.race([work.then(() => false), new Promise((resolve) => setTimeout(resolve, SOON_MS, true))]);

/** Resolves once an element is within a screen's length of being seen. @param {HTMLElement} element @returns {Promise<void>} */
const nearScreen = (element) =>
  new Promise((resolve) => {
    const sight = new IntersectionObserver(
      (seen) => {
        if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
        sight.disconnect();
        resolve();
      },
      { rootMargin: "100%" },
    );
    sight.observe(element);
  });

/** @param {HTMLElement} element @param {Start} start */
const opensOnFirstTitle = (element, { earlyRecord }) =>
  earlyRecord() === undefined &&
  !location.hash.includes("=") &&
  !element.hasAttribute("src") &&
  ["", "play"].includes(element.getAttribute("mode") ?? "") &&
  isFirstVisit(storeOf(element).keys(""));

/** The shell's code, and the styles of the features that come with it. @param {ShadowRoot} root */
async function loadShell(root) {
  const shell = await import("./assemble.js");
  await adoptStyles(root, ...shell.FEATURE_STYLES);
  return shell;
}

/** @param {HTMLElement} element @param {ShadowRoot} root @param {Start} start */
export async function launch(element, root, start) {
  const { ownPage, earlyRecord, asked } = start;
  const words = loadWords(chosenLanguage(element, ownPage !== null));
  const styles = adoptStyles(root, ...TABLE_STYLES, ...FIRST_STYLES);
  // If this fails, it is tried again below, where the cause is told.
  asked.then(compiledEngine).catch(() => {});
  keepKeys(root);
  try {
    const [t] = await Promise.all([words, styles]);
    if (!root.firstChild) root.append(...emptyFrame(t));
    await Promise.race([asked, nearScreen(element)]);
    const coming = Promise.all([loadShell(root), loadEngine()]);
    // Its failure is told below, and must not count as unheard until then.
    coming.catch(() => {});
    const showsEarly = (await isLate(compiledEngine())) && opensOnFirstTitle(element, start);
    const early = showsEarly ? new EarlyTitle(root, t) : null;
    const [{ assemble }, engine] = await coming;

    await early?.lifted;
    const focused = early?.focused;
    const assembled = assemble({ element, root, engine, t, ownPage }, earlyRecord);
    // The real title may have to wait for a club's map.
    early?.show();
    const shell = await assembled;
    await early?.lifted;
    early?.handOver(focused);
    return shell;
  } catch (error) {
    const [t] = await Promise.all([words.catch(() => null), styles.catch(() => {})]);
    const message = t ? `${t("fault.start")} ${explainFailure(t, error)}` : `${LAST_RESORT.message} (${error})`;
    const reload = button(t ? t("button.reload") : LAST_RESORT.reload, reloadPage);
    root.replaceChildren(h("div", { class: "game failed", role: "alert" }, h("p", {}, message), reload));
    throw error;
  }
}
