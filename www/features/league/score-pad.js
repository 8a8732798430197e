// Typing the score of a game that was played with the box.

import { PLAYERS } from "../../play/players.js";
import { div, h, set, setText } from "../../ui/dom.js";
import { control, onEnter, playerMark } from "../../widgets/controls.js";
import { nameOf, scoreInWords } from "./wording.js";

/** @import { Player } from "../../../pkg/marabunta.js" */

/** Few games reach 100, so the pad moves on to blue after this many digits. Back at red, it takes a third. */
const USUAL_DIGITS = 2;

/**
 * @param {import("./screen.js").LeagueScreen} screen @param {import("./fixtures.js").Fixture} table
 * @returns {import("../../widgets/panels.js").Panel}
 */
export function scorePanel(screen, table) {
  const { t, view } = screen;
  const typed = { red: String(table.result?.score?.red ?? ""), blue: String(table.result?.score?.blue ?? "") };
  /** @type {Player} */
  let active = "red";
  /** The next digit replaces the number, as in a field whose text is selected. */
  let replaces = true;
  let hasMovedOn = false;
  const score = () => (typed.red && typed.blue ? { red: Number(typed.red), blue: Number(typed.blue) } : null);

  function save() {
    const given = score();
    if (given) screen.give(table, { score: given });
  }

  return () => {
    const said = h("p", { class: "league-said", "aria-live": "polite" });
    const done = control("save", "", save, { kind: "gold" });
    const [red, blue] = PLAYERS.map((seat) => {
      const input = h("input", {
        name: seat,
        inputmode: "none",
        maxlength: 3,
        autocomplete: "off",
        "data-focus": seat === "red",
      });
      input.addEventListener("focus", () => {
        [active, replaces] = [seat, true];
        input.select();
        draw();
      });
      input.addEventListener("input", () => {
        [typed[seat], replaces] = [input.value.replace(/\D/g, ""), false];
        draw();
      });
      return onEnter(input, () => (seat === "red" ? inputs.blue.focus() : save()));
    });
    /** @type {Record<Player, HTMLInputElement>} */
    const inputs = { red, blue };

    function draw() {
      for (const seat of PLAYERS) {
        if (inputs[seat].value !== typed[seat]) inputs[seat].value = typed[seat];
        set(inputs[seat], "data-active", seat === active);
      }
      const given = score();
      const lead = given ? given.red - given.blue : 0;
      const verdict = lead
        ? t("league.pad.won", { player: nameOf(view, lead > 0 ? table.red : table.blue), lead: Math.abs(lead) })
        : t("league.draw");
      setText(said, given ? verdict : t("league.pad.next", { player: nameOf(view, table[active]) }));
      setText(done, given ? t("league.pad.save", { score: scoreInWords(given) }) : t("league.save"));
      set(done, "aria-disabled", !given && "true");
    }

    /** @param {string} digit */
    function type(digit) {
      typed[active] = (replaces ? digit : typed[active] + digit).slice(0, 3);
      replaces = false;
      if (active === "red" && typed.red.length === USUAL_DIGITS && !hasMovedOn)
        [active, replaces, hasMovedOn] = ["blue", true, true];
      draw();
    }

    function erase() {
      if (!typed[active]) active = "red";
      [typed[active], replaces] = [typed[active].slice(0, -1), false];
      draw();
    }

    function other() {
      [active, replaces] = [active === "red" ? "blue" : "red", true];
      draw();
    }

    const digit = (/** @type {string} */ key) => control(`key-${key}`, key, () => type(key));
    const keys = [
      ...[..."123456789"].map(digit),
      control("key-other", t("league.pad.other"), other, { icon: "swap", bare: true }),
      digit("0"),
      control("key-erase", t("league.pad.erase"), erase, { icon: "erase", bare: true }),
    ];
    // The fields take a real keyboard, so the pad need not lie in its way.
    for (const key of keys) key.tabIndex = -1;
    const fields = PLAYERS.map((seat) =>
      h("label", { class: seat }, h("b", { class: "row" }, playerMark(seat), screen.name(table[seat])), inputs[seat]),
    );
    draw();
    return {
      name: "league-score",
      title: t("league.pad.title"),
      body: [div("pad league-totals", ...fields), said, div("pad league-keys", ...keys)],
      actions: [done],
    };
  };
}
