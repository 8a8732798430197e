// What a person's tap on the table does.

import { explain, joined, nameItem } from "../table/describe.js";
import { confirmLoss } from "./panels/confirm.js";
import { log } from "./panels/log.js";
import { menu } from "./panels/menu.js";
import { openRules } from "./panels/on-demand.js";
import { result } from "./panels/result.js";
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
  const advice = moves.every((move) => move === "end" || move === "skip") ? "pass" : view.phase;
  app.suggest(
    new Suggestion(match, view.moves, moves, (t) => t(`hint.${advice}`, { why: reasonsInWords(t, reasons) })),
  );
}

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
  const pressed = tap.on === "button" ? BUTTONS[tap.name] : undefined;
  if (pressed) return void pressed(app);
  if (!match || !turn) return;
  if (app.replay || (app.asking && tap.on !== "button")) return ask(app, tap);
  if (!app.active) {
    if (tap.on !== "button") ask(app, tap);
    else if (match.view.result) app.panels.open(result);
    else app.computer.hurry();
    return;
  }
  if (app.guard.handingOver) return;

  const { moves, loss, refused, selected } = turn.respond(tap);
  if (moves) {
    const play = () => app.play(moves, "person");
    if (!loss) return void play();
    const usable = match.view.items.filter((item) => match.legal.some((move) => move.item === item.name));
    app.guard.noteMove();
    app.panels.open(confirmLoss(loss, (t) => ({ items: usable.map((item) => nameItem(t, item)).join(", ") }), play));
  } else if (refused) {
    const explains = tap.on === "item" || (tap.on === "cell" && match.view.phase !== "resolve");
    refuse(app, refused, explains ? about(app, tap) : "");
  } else if (selected) {
    app.say("");
    app.frame.lead();
  } else {
    ask(app, tap);
  }
}
