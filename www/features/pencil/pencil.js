// Pencil: try either group for either side before splitting or choosing, and compare the scores.

import { within } from "../../play/listeners.js";
import { Sketch } from "./sketch.js";
import { shortNames } from "../../present/names.js";
import { showCopy } from "../../present/copy.js";
import { Pad } from "./pad.js";
import { offerPlan } from "./plan.js";

/** @import { Group, Player } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "stage",
  "presenter",
  "table",
  "frame",
  "guard",
  "panels",
  "go",
]);
export const styles = [new URL("./pencil.css", import.meta.url)];
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/** Each game's sketches of this round, by the position and the split. @type {WeakMap<Sitting, Map<string, Sketch>>} */
const drawers = new WeakMap();

/** @param {Host} host @param {Sitting} real @param {string[]} opening */
function sketchFor(host, real, opening) {
  const { match } = real;
  const drawer = drawers.get(real) ?? new Map();
  if (!drawers.has(real)) {
    drawers.set(real, drawer);
    match.subscribe(() => match.view.phase === "split" && forgetOthers(drawer, match.view.moves));
    offerPlan(host, real, drawer);
  }
  const key = [match.view.moves, ...opening].join();
  if (!drawer.has(key)) drawer.set(key, new Sketch(match, opening));
  return /** @type {Sketch} */ (drawer.get(key));
}

/** A split is due, so any other sketch is of an earlier round, or of a split that was undone. @param {Map<string, Sketch>} drawer @param {number} at */
function forgetOthers(drawer, at) {
  for (const [key, sketch] of drawer) if (sketch.at !== at) drawer.delete(key);
}

/** @param {Host} host */
export function run(host) {
  const { stage, presenter, table, frame, panels, guard, go } = host;
  const real = stage.sitting;
  if (!real?.active || stage.front !== real || !["split", "choose"].includes(real.view.phase)) return;
  const opening = real.view.phase === "split" ? [real.turn.primary?.text ?? ""] : [];
  if (opening[0] === "") return presenter.say(host.t("refuse.emptyGroup"), "refused");
  const { match } = real;
  const sketch = sketchFor(host, real, opening);
  const open = within(stage.signal);
  /** @type {{ group: Group, side: Player, sitting?: Sitting, stay?: AbortController }} */
  let shown = { group: "tile", side: sketch.chooser };

  /** @param {Group} group @param {Player} side */
  function show(group, side) {
    const line = sketch.line(group, side);
    if (!line && group !== shown.group) return show(group, sketch.chooser);
    if (!line)
      return presenter.say(
        host.t("pencil.unfinished", { name: shortNames(presenter.names)[sketch.chooser] }),
        "refused",
      );
    // The copy that this one replaces must not close the pad as it goes.
    shown = { group, side };
    const { sitting, stay } = showCopy(host, match, sketch.at, {
      moves: line.moves,
      fixed: line.before,
      handsOver: false,
    });
    shown = { group, side, sitting, stay };
    stay.signal.addEventListener("abort", () => shown.stay === stay && open.abort());
    sitting.subscribe(({ kind }) => {
      if (kind !== "moves" && kind !== "rewind") return;
      sketch.turns[group][side] = sitting.match.game.history(sketch.at + line.before).map((move) => move.text);
    }, stay.signal);
    presenter.accompany(companion, stay.signal);
  }

  const otherSide = () => (shown.side === "red" ? "blue" : "red");
  /** A pencilled turn is never ended: its button leads to the other side instead. */
  const atEnd = () => !shown.sitting?.view.effect;

  /** @type {import("../../present/presenter.js").Companion} */
  const companion = {
    amend(scene, t) {
      const names = shortNames(scene.names);
      pad.show(t, names, shown);
      if (!atEnd()) return;
      scene.primary = { label: t("pencil.otherSide"), ready: true, quiet: !scene.view.usedUp };
      if (scene.view.usedUp) Object.assign(scene.prompt, { line: t("pencil.usedUp"), note: t("pencil.usedUp.note") });
    },
    tap(tap) {
      if (tap.on !== "button" || tap.name !== "primary" || !atEnd()) return false;
      guard.noteMove();
      show(shown.group, otherSide());
      return true;
    },
  };

  const pad = new Pad(sketch, {
    group: (group) => show(group, shown.side),
    side: (side) => show(shown.group, side),
    rubOut: () => (sketch.rubOut(shown.group), show(shown.group, sketch.chooser)),
    close: () => open.abort(),
    play() {
      const moves = opening.length ? opening : sketch.line(shown.group, sketch.owner)?.moves;
      open.abort();
      guard.noteMove();
      if (moves) real.offer(moves);
    },
  });
  /** The button that opens or closes the pad is about to go, and the keys would go with it. */
  const keepFocus = () => frame.hasFocus && (frame.element.focus({ preventScroll: true }), presenter.lead());
  keepFocus();
  table.setAside(pad.element);
  open.signal.addEventListener("abort", () => (keepFocus(), table.setAside(null), shown.stay?.abort()));
  // The real game goes on behind the pencil: a clock may run out, or the other player resign.
  real.subscribe(({ kind }) => {
    if (kind !== "moves" && kind !== "rewind" && kind !== "cursor") return;
    open.abort();
    if (kind === "moves" && match.view.result && !panels.isOpen) go("result");
  }, open.signal);
  show("tile", sketch.chooser);
}
