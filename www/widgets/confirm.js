// The question before a real loss.

import { button, h } from "../ui/dom.js";

/**
 * @param {Pick<import("../features/feature.js").Services, "t" | "ui">} services
 * @param {string} loss Its words are `confirm.<loss>.title`, `.text` and `.yes`.
 * @param {() => Record<string, string>} values
 * @param {() => unknown} go @returns {import("./panels.js").Panel}
 */
export const confirmLoss =
  ({ t, ui: { panels } }, loss, values, go) =>
  () => {
    function agree() {
      panels.close();
      go();
    }
    // The big button never throws an item away.
    const wasteful = loss === "end" || loss === "skip";
    const big = { class: "button primary", "data-focus": true };
    const back = button(t("button.back"), () => panels.close(), { "data-action": "back", ...(wasteful && big) });
    const yes = button(t(`confirm.${loss}.yes`), agree, {
      "data-action": "confirm",
      ...(!wasteful && big),
    });
    return {
      name: "confirm",
      isQuestion: true,
      title: t(`confirm.${loss}.title`),
      body: [h("p", {}, t(`confirm.${loss}.text`, values()))],
      actions: wasteful ? [yes, back] : [back, yes],
    };
  };
