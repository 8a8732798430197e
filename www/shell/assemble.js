// The wiring. It builds each service whole, from those before it, and then opens the first game.

import { BotWorker } from "../engine/bot-worker.js";
import { arrival } from "../features/arrival/manifest.js";
import { FEATURES } from "../features/index.js";
import { online } from "../features/online/manifest.js";
import { Stage } from "../play/stage.js";
import { realTime } from "../play/time.js";
import { PlayLayer } from "../present/play-layer.js";
import { Presenter } from "../present/presenter.js";
import { soundMoves } from "../present/sound.js";
import { Table } from "../table/table.js";
import { Language } from "../text/language.js";
import { adoptStyles } from "../ui/styles.js";
import { emptyTable } from "../widgets/empty-table.js";
import { Notices } from "../widgets/notices.js";
import { Panels } from "../widgets/panels.js";
import { siteLanguage } from "./chosen-language.js";
import { tellHost } from "./events.js";
import { Features } from "./features.js";
import { followPlay } from "./flow.js";
import { Frame } from "./frame.js";
import { Guard } from "./guard.js";
import { Opener } from "./opener.js";
import { Settings } from "./settings.js";
import { Site } from "./site.js";
import { openStorage } from "./storage.js";

/** @import { Services } from "../features/feature.js" */
/** @typedef {{ element: HTMLElement, root: ShadowRoot, ownPage: import("./launch.js").OwnPage | null } & Pick<Services, "engine" | "t">} Given */
/** @typedef {Awaited<ReturnType<typeof assemble>>} Shell */

/** Of the features that need no download of their own. */
export const FEATURE_STYLES = FEATURES.flatMap(({ create, styles = [] }) => (create ? styles : []));

/** @param {Given} given @returns {Services} */
function buildServices({ element, root, engine, t: firstWords, ownPage }) {
  const language = new Language(firstWords);
  const t = language.following;
  const time = realTime;
  const bot = new BotWorker();
  const site = new Site(element, ownPage !== null, language);
  const stage = new Stage();
  const table = new Table(
    (tap) => (tap.on === "button" && tap.name === "menu" ? go.menu() : presenter.tapped(tap)),
    (tap) => presenter.explain(tap),
  );
  const frame = new Frame(root, table, t);
  const guard = new Guard(frame.element);
  const notices = new Notices(t, frame);
  const panels = new Panels({ t, stage, site, frame, guard, table: table.element });
  const ui = { frame, guard, notices, panels };
  const storage = openStorage({ engine, time, stage, notices }, element, {
    stored: () => features.get(arrival)?.forgetLink(),
    follow: (listed, handle) => void notices.attempt(() => open.follow(listed, handle)),
  });
  const { comforts } = storage.choices;
  const presenter = new Presenter({ stage, table, ui, language, comforts, empty: emptyTable({ engine }, {}) });
  /** @type {Features} */
  const features = new Features(FEATURES, {
    services: () => services,
    adoptStyles: (styles) => adoptStyles(root, ...styles),
    showFetching: (work) => frame.showFetching(work),
    attempt: (work) => notices.attempt(work),
  });
  const { go } = features;
  const open = new Opener({ t, engine, bot, time, stage, ui, storage, presenter, features, go });
  const services = { t, engine, bot, time, site, stage, ui, storage, presenter, open, features, go };

  frame.element.lang = t.lang;
  language.onChange = () => {
    frame.element.lang = t.lang;
    presenter.say("");
    // The menu lists actions of the table, which have their new words once it is drawn.
    presenter.flush();
    notices.draw();
    panels.refresh();
  };
  return services;
}

/**
 * Builds an element's inside, and opens its first game.
 * @param {Given} given @param {() => unknown} earlyRecord
 */
export async function assemble(given, earlyRecord) {
  const services = buildServices(given);
  const { engine, bot, site, stage, ui, storage, presenter, features } = services;
  const { frame, panels, notices } = ui;
  const settings = new Settings({ engine, notices, choices: storage.choices, siteLayouts: site.layouts }, site.element);

  frame.element.addEventListener("keydown", (event) => {
    if (!panels.isOpen && !event.defaultPrevented && presenter.pressed(event)) event.preventDefault();
  });
  stage.subscribe(({ kind, sitting }) => {
    if (kind !== "opened" && kind !== "raised") return;
    presenter.addLayer(sitting, new PlayLayer(services, sitting));
    features.attend(sitting);
  });
  soundMoves(stage, () => storage.choices.comforts.sound);
  followPlay(services);

  const first = await features.load(arrival);
  await first.openFirst(settings.readAll(given.ownPage?.complaints), earlyRecord);
  presenter.draw();
  presenter.flush();

  /** @type {AbortController | null} */
  let connection = null;
  return {
    stage,
    features,
    showRecord: first.showRecord,
    loadOnline: () => features.load(online),

    /** Out of the page, it keeps its game but holds no Worker and no listener. @param {boolean} connected */
    setConnected(connected) {
      const isFirst = connection === null;
      connection?.abort();
      connection = new AbortController();
      const { signal } = connection;
      const flush = () => storage.autosave.flush();
      if (connected) {
        site.connection = signal;
        addEventListener("storage", (event) => storage.autosave.otherTabWrote(event), { signal });
        addEventListener("pagehide", flush, { signal });
        document.addEventListener("visibilitychange", () => document.hidden && flush(), { signal });
        frame.watch(signal);
        stage.run(signal);
        features.start(signal);
        if (!isFirst) panels.refresh();
      } else {
        flush();
        bot.stop();
        frame.wakeLock.keepFor(0);
      }
      // No event is sent before the element can answer for its `record`.
      if (isFirst) tellHost(site.element, stage, () => presenter.catchUp());
    },

    /** Says whether the attribute differs from when it was last read. @param {string} name */
    async attributeChanged(name) {
      if (!(await settings.reread(name))) return false;
      site.changes.tell(name);
      if (name === "lang") await notices.attempt(() => site.chooseLanguage(siteLanguage(site.element)));
      else if (name === "src" || name === "mode") await first.follow(name);
      else panels.refresh();
      return true;
    },
  };
}
