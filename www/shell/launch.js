// Starting up: loading what the first game needs, and saying why when that fails.

import { FEATURES } from "../features/index.js";
import { button, h } from "../ui/dom.js";
import { reloadPage } from "../ui/reload.js";
import { adoptStyles } from "../ui/styles.js";
import { TABLE_STYLES } from "../table/table.js";
import { LAST_RESORT, loadWords } from "../text/words.js";
import { assemble } from "./assemble.js";
import { chosenLanguage } from "./chosen-language.js";
import { emptyFrame } from "./frame.js";
import { keepKeys } from "./keys.js";
import { loadEngine } from "../engine/load.js";
import { explainFailure } from "../text/failure.js";

/** @typedef {{ complaints: import("./complaints.js").Complaint[] }} OwnPage */

const SHELL_STYLES = [
  new URL("./frame.css", import.meta.url),
  new URL("../widgets/panel.css", import.meta.url),
  ...FEATURES.flatMap(({ create, styles = [] }) => (create ? styles : [])),
];

/**
 * @param {HTMLElement} element @param {ShadowRoot} root @param {OwnPage | null} ownPage
 * @param {() => unknown} earlyRecord The record, if any, that a script has set by the time it is asked.
 */
export async function launch(element, root, ownPage, earlyRecord) {
  const words = loadWords(chosenLanguage(element, ownPage !== null));
  const styles = adoptStyles(root, ...TABLE_STYLES, ...SHELL_STYLES);
  keepKeys(root);
  try {
    // The engine comes last, and the page should not jump when it does.
    const waiting = Promise.all([words, styles]).then(
      ([t]) => root.firstChild ?? root.append(...emptyFrame(t("notice.loading"))),
    );
    const [t, engine] = await Promise.all([words, loadEngine(), waiting]);
    return await assemble({ element, root, engine, t, ownPage }, earlyRecord);
  } catch (error) {
    const [t] = await Promise.all([words.catch(() => null), styles.catch(() => {})]);
    const message = t ? `${t("fault.start")} ${explainFailure(t, error)}` : `${LAST_RESORT.message} (${error})`;
    const reload = button(t ? t("button.reload") : LAST_RESORT.reload, reloadPage);
    root.replaceChildren(h("div", { class: "game failed", role: "alert" }, h("p", {}, message), reload));
    throw error;
  }
}
