// The presenter, the opener and some features with no browser, over a table that only keeps what it is told to show.
import { Stage } from "../../../www/play/stage.js";
import { PlayLayer } from "../../../www/present/play-layer.js";
import { Presenter } from "../../../www/present/presenter.js";
import { Features } from "../../../www/shell/features.js";
import { Opener } from "../../../www/shell/opener.js";
import { loadWords } from "../../../www/text/words.js";
import { emptyTable } from "../../../www/widgets/empty-table.js";
import { engine, handTime, matchOf, settle, think } from "./core.js";

globalThis.matchMedia = () => ({ matches: true });
const t = await loadWords("en");
const nothing = () => {};

/** An element's services with these features, and a game on its table. */
export async function house(manifests, moves, meta) {
  const [stage, time] = [new Stage(), handTime()];
  const seen = { spoken: [], complaints: [], panels: [], kept: [] };
  const table = {
    element: { ownerDocument: { defaultView: null } },
    overflow: [],
    settle: nothing,
    show: (scene, _, slots) => Object.assign(seen, { scene, slots }),
  };
  const attempt = async (work) => {
    try {
      await work();
    } catch (error) {
      seen.complaints.push(error.message);
    }
  };
  const ui = {
    frame: { announce: (words) => seen.spoken.push(words), lead: nothing },
    guard: { noteMove: nothing, noteHurry: nothing },
    notices: { attempt },
    panels: { open: (panel) => seen.panels.push(panel), close: nothing },
  };
  const comforts = { pace: "normal" };
  const storage = { choices: { comforts }, autosave: { keep: (sitting) => seen.kept.push(sitting) } };
  const presenter = new Presenter({ stage, table, ui, language: { t }, comforts, empty: emptyTable({ engine }, {}) });
  const features = new Features(manifests, {
    services: () => services,
    adoptStyles: async () => {},
    showFetching() {},
    attempt,
  });
  const bot = { ask: ({ record, level }) => think(record, level) };
  const parts = { t, engine, bot, time, stage, ui, storage, presenter, features, go: features.go };
  const services = { ...parts, open: new Opener(parts) };
  stage.subscribe(({ kind, sitting }) => {
    if (kind !== "opened" && kind !== "raised") return;
    presenter.addLayer(sitting, new PlayLayer(services, sitting));
    features.attend(sitting);
  });
  stage.run(new AbortController().signal);
  await services.open.match(matchOf(moves, meta));
  await settle();
  return {
    ...services,
    seen,
    /** The names of the actions on the table, the most important first. */
    actions: () => seen.slots.actions.map(({ name }) => name),
    /** Taps things on the table, or actions by their names. */
    async tap(...taps) {
      for (const tap of taps) {
        presenter.tapped(typeof tap === "string" ? { on: "button", name: tap } : tap);
        await settle();
      }
    },
    press: (key, more) => presenter.pressed({ key, target: { matches: () => false }, ...more }),
  };
}
