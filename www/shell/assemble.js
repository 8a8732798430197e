// The wiring: the one place that knows every part. Each part is handed only what it names.

import { BotWorker } from "../engine/bot-worker.js";
import { Stage } from "../play/stage.js";
import { realTime } from "../play/time.js";
import { Presenter } from "../present/presenter.js";
import { soundMoves } from "../present/sound.js";
import { logBeside, needs as logNeeds } from "../features/log/log.js";
import { emptyTable } from "../widgets/empty-table.js";
import { Notices } from "../widgets/notices.js";
import { Panels } from "../widgets/panels.js";
import { Table } from "../table/table.js";
import { Language } from "../text/language.js";
import { onDownload } from "../ui/dom.js";
import { rememberLanguage, siteLanguage } from "./chosen-language.js";
import { tellHost } from "./events.js";
import { followPlay } from "./flow.js";
import { Frame } from "./frame.js";
import { Guard } from "./guard.js";
import { Navigator } from "./navigator.js";
import { Online, needs as onlineNeeds } from "./online.js";
import { Opener, linkPage, needs as openerNeeds } from "./opener.js";
import { Seating, needs as seatingNeeds } from "./seating.js";
import { Settings, needs as settingsNeeds } from "./settings.js";
import { openStorage, needs as storageNeeds } from "./storage.js";
import { mayNotDownload } from "./surroundings.js";
import { Taps, needs as tapsNeeds } from "./taps.js";

/** @import { Services } from "../features/feature.js" */
/** @typedef {Awaited<ReturnType<typeof assemble>>} Shell */

/**
 * Builds an element's inside, and opens its first game.
 * @param {{ element: HTMLElement, root: ShadowRoot, ownPage: import("./launch.js").OwnPage | null } & Pick<Services, "engine" | "t">} given
 * @param {() => unknown} earlyRecord
 */
export async function assemble({ element, root, engine, t, ownPage }, earlyRecord) {
  const language = new Language(t);
  const stage = new Stage();
  const bot = new BotWorker();
  const table = new Table(
    (tap) => taps.tapped(tap),
    (tap) => taps.ask(tap),
  );
  // The parts that need one another are added as they are made.
  const services = /** @type {Services} */ ({
    get t() {
      return language.t;
    },
    engine,
    root,
    stage,
    bot,
    table,
    time: realTime,
    siteLayouts: {},
    ownPage: ownPage !== null,
    get linkPage() {
      return linkPage();
    },
    go: (name, argument) => navigator.go(name, argument),
    attempt: (work) => navigator.attempt(work),
    announce: (text) => frame.announce(text),
    async chooseLanguage(lang) {
      await navigator.attempt(() => language.speak(lang));
      rememberLanguage(element, ownPage !== null, language.t.lang);
      if (ownPage) document.documentElement.lang = language.t.lang;
    },
  });
  const navigator = new Navigator(services);
  const narrow = navigator.narrow.bind(navigator);

  const panels = new Panels(narrow(["t", "root", "stage", "table", "frame", "guard", "ownPage"]));
  const notices = new Notices(narrow(["t", "announce"]));
  const frame = new Frame(root, table, panels.element, notices.element);
  const guard = new Guard(frame.element);
  const presenter = new Presenter(
    narrow(["t", "stage", "table", "announce", "choices", "frame", "guard"]),
    emptyTable(services, {}),
  );
  const taps = new Taps(narrow(tapsNeeds), guard);
  const settings = new Settings(narrow(settingsNeeds), element);
  const seating = new Seating(narrow(seatingNeeds), navigator);
  const open = new Opener(narrow(openerNeeds), seating, settings);
  const online = new Online(narrow(onlineNeeds), navigator, element);
  Object.assign(services, { online, panels, notices, frame, guard, presenter, open });

  frame.element.lang = t.lang;
  frame.element.addEventListener("keydown", (event) => taps.pressed(event));
  language.onChange = () => {
    frame.element.lang = language.t.lang;
    presenter.say("");
    notices.draw();
    panels.refresh();
  };
  soundMoves(stage, () => services.choices.comforts.sound);
  logBeside(narrow(logNeeds));
  followPlay(narrow(["stage", "panels", "presenter", "go"]), guard, frame, (error) => navigator.complain(error));

  /** @param {() => unknown} [early] */
  async function openPlace(early) {
    const storage = openStorage(narrow(storageNeeds), element, {
      stored: () => open.stored(),
      follow: (listed, handle) => void navigator.attempt(() => seating.follow(listed, handle)),
    });
    Object.assign(services, storage);
    void online.checkRelays();
    await open.openFirst(settings.readAll(ownPage?.complaints), early);
    presenter.flush();
  }
  await openPlace(earlyRecord);

  const warnOfSandbox = () =>
    notices.show(
      "sandbox",
      (t) => t("notice.sandbox"),
      stage.sitting ? { label: "menu.share", run: () => navigator.go("share") } : undefined,
    );

  /** Aborts when the element leaves the page. @type {AbortController | null} */
  let connection = null;
  return {
    stage,
    open,
    online,

    /** Out of the page, it keeps its game but holds no Worker and no listener. @param {boolean} connected */
    setConnected(connected) {
      const first = connection === null;
      connection?.abort();
      const { signal } = (connection = new AbortController());
      const flush = () => services.autosave.flush();
      if (connected) {
        addEventListener("storage", (event) => services.autosave.otherTabWrote(event), { signal });
        addEventListener("hashchange", () => open.followLink(), { signal });
        addEventListener("pagehide", flush, { signal });
        document.addEventListener("visibilitychange", () => document.hidden && flush(), { signal });
        if (mayNotDownload()) onDownload(warnOfSandbox, signal);
        frame.watch(signal);
        addEventListener("hashchange", () => online.followLink(), { signal });
        online.connection = signal;
        stage.run(signal);
        if (first) online.followLink();
        // A review that lost its Worker when the element was moved starts again.
        if (!first) panels.refresh();
      } else {
        flush();
        bot.stop();
        frame.keepAwake(false);
      }
      // No event is sent before the element can answer for its `record`.
      if (first) tellHost(element, stage, () => presenter.catchUp());
    },

    /** @param {string} name */
    async attributeChanged(name) {
      const { mode } = settings;
      if (!(await settings.reread(name))) return;
      if (name === "relays") await online.checkRelays();
      if (name === "lang") await services.chooseLanguage(siteLanguage(element));
      else if (name === "src") await open.showOriginal();
      else if (name === "storage-key") await openPlace();
      else if (name === "mode") await open.followMode(mode);
      else panels.refresh();
    },
  };
}
