// The question before a real loss.

import { button, h } from "../ui/dom.js";

/**
 * @param {import("../features/feature.js").Needs<["t", "panels"]>} host
 * @param {string} loss Its words are `confirm.<loss>.title`, `.text` and `.yes`.
 * @param {(t: import("../text/words.js").Words) => Record<string, string>} values
 * @param {() => unknown} go @returns {import("./panels.js").Panel}
 */
export const confirmLoss = (host, loss, values, go) => () => {
  const { t, panels } = host;
  // The big button never throws an item away.
  const wasteful = loss === "end" || loss === "skip";
  const big = { class: "button primary", "data-focus": true };
  const back = button(t("button.back"), () => panels.close(), { "data-action": "back", ...(wasteful && big) });
  const yes = button(t(`confirm.${loss}.yes`), () => (panels.close(), go()), {
    "data-action": "confirm",
    ...(!wasteful && big),
  });
  return {
    name: "confirm",
    isQuestion: true,
    title: t(`confirm.${loss}.title`),
    body: [h("p", {}, t(`confirm.${loss}.text`, values(t)))],
    actions: wasteful ? [yes, back] : [back, yes],
  };
};
