// Pencil: try either plate for either side before splitting or choosing, and compare the scores.

import { showPencilCopy } from "../../present/copy.js";
import { shortNames } from "../../present/names.js";
import { RANK } from "../../table/scene.js";
import { Pad } from "./pad.js";
import { planLayer } from "./plan.js";
import { Sketch } from "./sketch.js";

/** @import { Group, Player } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Services } from "../feature.js" */

/** Keeps a game's sketches of this round, by the position and the split. @param {Services} services @param {Sitting} sitting */
function drawerFor(services, sitting) {
  const { match } = sitting;
  /** @type {Map<string, Sketch>} */
  const sketches = new Map();
  services.presenter.addLayer(sitting, planLayer(services, sitting, sketches));
  // When a split is due, any other sketch is of an earlier round, or of a split that was undone.
  match.subscribe(() => {
    if (match.view.phase !== "split") return;
    for (const [key, sketch] of sketches) if (sketch.at !== match.view.moves) sketches.delete(key);
  });
  /** @param {string[]} opening */
  function sketchOf(opening) {
    const key = [match.view.moves, ...opening].join();
    const sketch = sketches.get(key) ?? new Sketch(match, opening);
    sketches.set(key, sketch);
    return sketch;
  }
  return { sitting, sketchOf };
}

/** @param {Services} services @param {Sitting} real @param {Sketch} sketch */
function openPencil(services, real, sketch) {
  const { t, presenter, ui } = services;
  /** @type {{ group: Group, side: Player }} */
  let shown = { group: "tile", side: sketch.chooser };
  const pad = new Pad(sketch, (group) => show(group, shown.side));

  /** @param {Group} group @param {Player} side */
  function show(group, side) {
    const line = sketch.line(group, side);
    if (!line && group !== shown.group) return show(group, sketch.chooser);
    const chooser = shortNames(presenter.names)[sketch.chooser];
    if (!line) return presenter.say(t("pencil.unfinished", { name: chooser }), "refused");
    shown = { group, side };
    ui.guard.noteMove();
    const copy = showPencilCopy(services, real, {
      at: sketch.at,
      moves: line.moves,
      fixed: line.before,
      handsOver: false,
    });
    copy.match.subscribe(() => {
      sketch.turns[group][side] = copy.match.game.history(sketch.at + line.before).map((move) => move.text);
    });
    presenter.addLayer(copy, layerOf(copy));
  }

  function rubOut() {
    sketch.rubOut(shown.group);
    show(shown.group, sketch.chooser);
  }

  /** @param {Sitting} copy */
  function play(copy) {
    const moves = sketch.opening.length ? sketch.opening : sketch.line(shown.group, sketch.owner)?.moves;
    copy.close();
    ui.guard.noteMove();
    if (moves) real.play(moves);
  }

  /** @param {Sitting} copy @returns {import("../../present/layers.js").Layer} */
  const layerOf = (copy) => ({
    name: "pencil",
    // A pencilled turn is never ended.
    scene(scene) {
      if (scene.view.effect) return scene;
      const usedUp = scene.view.usedUp && { line: t("pencil.usedUp"), note: t("pencil.usedUp.note") };
      return { ...scene, primary: null, prompt: { ...scene.prompt, ...usedUp } };
    },
    wants({ names }) {
      const { group, side } = shown;
      const hasOwn = sketch.turns[group][sketch.owner].length > 0;
      const playing = sketch.opening.length ? "pencil.offer" : hasOwn ? "pencil.play" : "pencil.take";
      const other = side === "red" ? "blue" : "red";
      return {
        header: pad.show(t, shortNames(names)[sketch.chooser], group),
        actions: [
          { name: "play-pencilled", label: t(playing), main: true, run: () => play(copy) },
          {
            name: "other-side",
            label: t("pencil.otherSide"),
            icon: "swap",
            rank: RANK.high,
            run: () => show(group, other),
          },
          { name: "rub-out", label: t("pencil.rubOut"), icon: "again", rank: RANK.low, run: rubOut },
          { name: "close", label: t("pencil.close"), icon: "close", run: () => copy.close() },
        ],
      };
    },
  });

  show("tile", sketch.chooser);
}

/** @param {Services} services */
export function create(services) {
  const { t, stage, presenter } = services;
  /** @type {ReturnType<typeof drawerFor> | undefined} */
  let drawer;
  return {
    pencil() {
      const sitting = stage.front;
      if (!sitting?.active || !["split", "choose"].includes(sitting.view.phase)) return;
      const split = sitting.turn.primary?.text;
      if (sitting.view.phase === "split" && !split) return presenter.say(t("refuse.emptyGroup"), "refused");
      if (drawer?.sitting !== sitting) drawer = drawerFor(services, sitting);
      openPencil(services, sitting, drawer.sketchOf(split ? [split] : []));
    },
  };
}
