// What a person's tap on the table does.

import { explain, joined, nameItem } from "../table/describe.js";
import { confirmLoss } from "../screens/confirm.js";
import { log } from "../screens/log.js";
import { menu } from "../screens/menu.js";
import { openRules } from "../screens/on-demand.js";
import { result } from "../screens/result.js";
import { shortNames } from "./prompt.js";
import { Suggestion, reasonsInWords } from "./suggestion.js";

/** @import { Tap } from "../table/scene.js" */
/** @import { App } from "./app.js" */

/** @param {App} app @param {Tap} tap */
const about = (app, tap) => explain(app.t, app.view, shortNames(app.names), tap);

/** Says what a thing is. Asking never spends it. @param {App} app @param {Tap} tap */
export function ask(app, tap) {
  app.asking = false;
  app.say(about(app, tap), "told");
}

/** @param {App} app @param {string} reason @param {string} [more] */
const refuse = (app, reason, more) => app.say(joined([app.t(`refuse.${reason}`), more]), "refused");

/** @param {App} app */
async function hint(app) {
  const { match } = app;
  if (!match || !app.canHint) return refuse(app, "noHint");
  if (app.remark.text === app.t("hint.thinking")) return;
  const { record, view } = match;
  app.say(app.t("hint.thinking"), "told");
  const { moves, reasons } = await app.thinker.ask({ kind: "hint", record });
  if (app.match !== match || match.record !== record || app.replay) return;
  /** @type {Suggestion["words"]} */
  const words = (t, [next], phase) =>
    t(`hint.${next === "end" || next === "skip" ? "pass" : phase}`, {
      why: reasonsInWords(t, reasons, phase === "split"),
    });
  app.suggest(new Suggestion(match, view.moves, moves, words));
}

/** The buttons that act on the game, and so are explained instead when the player is asking. */
const TRAY_BUTTONS = ["primary", "undo", "hint"];

/** @type {Record<string, ((app: App) => unknown) | undefined>} */
const BUTTONS = {
  rules: openRules,
  log: (app) => app.panels.open(log),
  menu: (app) => app.panels.open(menu),
  hint: (app) => app.attempt(() => hint(app)),
  undo: (app) => app.undo() || refuse(app, "noUndo"),
  ask(app) {
    app.asking = !app.asking;
    app.say(app.asking ? app.t("note.asking") : "", "told");
  },
};

/** @param {App} app @param {Tap} tap */
export function tapped(app, tap) {
  const { match, turn } = app;
  if (app.asking && (tap.on !== "button" || TRAY_BUTTONS.includes(tap.name))) return ask(app, tap);
  if (tap.on === "button" && tap.name !== "ask") app.asking = false;
  const run = tap.on === "button" ? BUTTONS[tap.name] : undefined;
  if (run) return void run(app);
  if (!match || !turn) return;
  if (app.replay) return ask(app, tap);
  if (!app.active) {
    if (tap.on !== "button") ask(app, tap);
    else if (match.view.result) app.panels.open(result);
    else {
      app.guard.noteHurry();
      app.computer.hurry();
    }
    return;
  }
  if (app.guard.handingOver || (tap.on === "button" && app.guard.justHurried)) return;

  const { moves, loss, refused, selected } = turn.respond(tap);
  if (moves) {
    const play = () => app.play(moves, "person");
    if (!loss) return void play();
    const usable = match.view.items.filter((item) => match.legal.some((move) => move.item === item.name));
    const { effect } = match.view;
    const lost = effect ? [{ effect: effect.name, region: effect.region }] : usable;
    app.panels.open(confirmLoss(loss, (t) => ({ items: lost.map((item) => nameItem(t, item)).join(", ") }), play));
  } else if (refused) {
    const explains = tap.on === "item" || (tap.on === "cell" && match.view.phase !== "resolve");
    refuse(app, refused, explains ? about(app, tap) : "");
  } else if (selected) {
    app.say("");
    app.frame.lead();
  } else if (tap.on === "item" && match.view.phase === "split") {
    // The split is no longer the hinted one; and the guide's words are not to be pushed aside.
    app.suggestion = null;
    app.say(app.guide ? "" : about(app, tap), "told");
  } else {
    ask(app, tap);
  }
}

/** The keys that work anywhere on the table. @param {App} app @param {KeyboardEvent} event */
export function pressed(app, event) {
  if (app.panels.isOpen) return;
  if (app.replay) return app.replay.key(event);
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  tapped(app, { on: "button", name: "undo" });
}
