// The pad on which a roll of real dice is entered: a tap for each die, one for the tile, and one to confirm.

import { PIECE_BOX, die, tile } from "../../art/pieces.js";
import { REGIONS as TONES, at, box, inked, line } from "../../art/brushes.js";
import { motif } from "../../art/plants.js";
import { enterRoll, presentRoll } from "./typed-roll.js";
import { REGIONS } from "../../table/scene.js";
import { button, draw, h, picture, set, setText } from "../../ui/dom.js";

/** @import { Effect } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */

export const needs = /** @type {const} */ ([
  "t",
  "stage",
  "table",
  "presenter",
  "frame",
  "panels",
  "guard",
  "announce",
]);
export const styles = [new URL("./pad.css", import.meta.url)];
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/** @type {Effect[]} */
const FACES = ["0", "1", "2", "3", "totem", "crate"];
const TILE = REGIONS.length;

/** @param {number} slot @param {Effect | undefined} effect */
function pieceArt(slot, effect) {
  const region = REGIONS[slot];
  if (slot === TILE) return tile(effect ?? null);
  if (effect) return die(region, effect);
  return inked(box(-25, -26, 50, 52, 12), TONES[region][0], 1.6, TONES[region][3]) + at(0, 0, 1, motif(region));
}

/** @param {Host} host @param {Sitting} sitting @param {() => void} close */
function dicePad({ t, presenter, guard, announce }, sitting, close) {
  const { match } = sitting;
  const { played, tiles } = presentRoll(match);
  const correcting = played.length > 0;
  const entered = /** @type {(Effect | undefined)[]} */ (
    correcting ? played[0].split(" ").slice(1) : [...Array(TILE), tiles.length === 1 ? tiles[0] : undefined]
  );
  let slot = 0;
  const offered = () => (slot === TILE ? tiles : FACES);
  /** @param {number} index */
  const nameOf = (index) => (index === TILE ? t("dice.tile") : t(`dice.die.${REGIONS[index]}`));
  /** @param {string} label @param {(index: number) => void} onTap */
  function row(label, onTap) {
    const buttons = entered.map((_, index) =>
      h("button", { type: "button", "data-repeats": true, onclick: () => onTap(index) }, picture("", PIECE_BOX)),
    );
    return {
      buttons,
      element: h("div", { class: `dice-${label}`, role: "group", "aria-label": t(`dice.${label}`) }, ...buttons),
    };
  }
  const slots = row("slots", (index) => ((slot = index), show()));
  const faces = row("faces", (index) => {
    entered[slot] = offered()[index];
    const missing = entered.findIndex((effect) => !effect);
    const hadFocus = faces.element.matches(":focus-within");
    if (missing >= 0) slot = missing;
    show();
    if (hadFocus && missing < 0) confirm.focus({ preventScroll: true });
  });
  function enter() {
    if (entered.includes(undefined)) return announce(question.textContent ?? "");
    guard.noteMove();
    const lost = enterRoll(match, /** @type {Effect[]} */ (entered));
    close();
    if (lost) presenter.say(t("dice.takenBack"), "told");
  }
  const confirm = button(t("dice.confirm"), enter, { class: "button gold", "data-action": "enter-roll" });
  const way = correcting
    ? button(t("button.back"), close, { "data-action": "back" })
    : sitting.canUndo && button(t("button.undo"), () => sitting.undo(), { "data-action": "undo" });
  const question = h("p");

  function show() {
    const complete = !entered.includes(undefined);
    setText(
      question,
      complete ? t("dice.check") : t(slot === TILE ? "dice.whichTile" : "dice.whichFace", { die: nameOf(slot) }),
    );
    announce(question.textContent ?? "");
    set(confirm, "aria-disabled", !complete && "true");
    slots.buttons.forEach((button, index) => {
      const effect = entered[index];
      draw(button.children[0], pieceArt(index, effect));
      set(button, "aria-label", `${nameOf(index)}: ${t(effect ? `effect.${effect}` : "dice.missing")}`);
      set(button, "aria-pressed", String(index === slot));
    });
    faces.buttons.forEach((button, index) => {
      const effect = offered()[index];
      if (!effect && button.matches(":focus")) faces.buttons[0].focus({ preventScroll: true });
      set(button, "hidden", !effect);
      if (!effect) return;
      draw(button.children[0], pieceArt(slot, effect));
      set(button, "data-face", effect);
      set(button, "aria-label", t(`effect.${effect}`));
      set(button, "aria-pressed", String(effect === entered[slot]));
    });
  }
  show();
  const actions = h("div", { class: "dice-actions" }, confirm, way);
  return {
    element: h("div", { class: "dice-pad" }, question, slots.element, faces.element, actions),
    first: faces.buttons[0],
  };
}

/** @param {Host} host @param {Sitting} sitting @param {AbortSignal} signal */
export function companion(host, sitting, signal) {
  const { stage, table, presenter, frame, panels } = host;
  let [correcting, shown] = [false, ""];
  /** @param {boolean} on */
  function correct(on) {
    correcting = on;
    sitting.hold("dice", on);
    presenter.lead();
  }
  const label = h("span");
  const tool = h(
    "button",
    { type: "button", "data-action": "correct-roll", onclick: () => correct(true) },
    picture(line(box(-13, -13, 26, 26, 6) + "M-5.5-5.5h.1M0 0h.1M5.5 5.5h.1", "currentColor", 3.2)),
    label,
  );
  const removeTool = table.addTool(tool);
  signal.addEventListener("abort", () => (removeTool(), shown && table.setTray(null)));
  presenter.accompany(
    {
      amend(_, t) {
        const { view } = sitting.match;
        const live = stage.front === sitting && !sitting.cursor.isParked && !view.result;
        setText(label, t("dice.correct"));
        set(tool, "hidden", !live);
        const wanted = live && (correcting || view.phase === "roll") ? `${t.lang} ${view.moves}` : "";
        if (wanted === shown) return;
        const hadFocus = frame.hasFocus && !panels.isOpen;
        const pad = wanted ? dicePad(host, sitting, () => correct(false)) : null;
        shown = wanted;
        table.setTray(pad?.element ?? null);
        if (hadFocus) queueMicrotask(() => (pad ? pad.first.focus({ preventScroll: true }) : frame.lead(true)));
      },
      tap(tap) {
        // Nothing is played under a roll that is being corrected.
        return Boolean(shown) && correcting && tap.on !== "button";
      },
    },
    signal,
  );
}
