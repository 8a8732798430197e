// The question before a real loss.

import { button, h } from "../ui/dom.js";

/**
 * @param {import("./host.js").Needs<["t", "panels"]>} host
 * @param {string} loss Its words are `confirm.<loss>.title`, `.text` and `.yes`.
 * @param {(t: import("../text/words.js").Words) => Record<string, string>} values
 * @param {() => unknown} go @returns {import("./panels.js").Panel}
 */
export const confirmLoss =
  (host, loss, values, go) =>
  ({ t, panels } = host) => ({
    name: "confirm",
    isQuestion: true,
    title: t(`confirm.${loss}.title`),
    body: [h("p", {}, t(`confirm.${loss}.text`, values(t)))],
    actions: [
      button(t("button.back"), () => panels.close(), { "data-action": "back" }),
      button(t(`confirm.${loss}.yes`), () => (panels.close(), go()), {
        class: "button primary",
        "data-action": "confirm",
        "data-focus": true,
      }),
    ],
  });
