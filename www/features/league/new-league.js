// Making a league: the names on one side, and how long it lasts on the other.

import { SIDES } from "../../play/players.js";
import { explainFailure } from "../../text/failure.js";
import { isolated } from "../../text/words.js";
import { div, h, setText } from "../../ui/dom.js";
import { layoutOf } from "../../widgets/chosen-setup.js";
import { control, toggle } from "../../widgets/controls.js";
import { eveningArt, seasonArt } from "./art.js";
import { dayField, intervalField } from "./dates.js";
import { dayInWords, dayOf } from "./days.js";
import { backButton, labelled, pageFoot, pageHead, select } from "./parts.js";

/** @import { Services } from "../feature.js" */

/** What has been typed survives a reload under this key. */
const DRAFT = "league-draft";
const MOST_OFFERED_ROUNDS = 12;

/** The rounds in which everyone meets everyone once. @param {number} players */
const allRounds = (players) => players - 1 + (players % 2);
/** Enough rounds for one player alone to win them all. @param {number} players */
const usualRounds = (players) => Math.max(1, Math.min(allRounds(players), Math.max(3, Math.ceil(Math.log2(players)))));

/** @param {Services} services */
function firstDraft({ storage, time }) {
  const { map, sheet, compulsory } = storage.choices.form;
  const draft = { names: "", title: "", isSeason: false, rounds: 0, isTwice: false, every: 7, map, sheet, compulsory };
  return { ...draft, .../** @type {{}} */ (storage.store.readJson(DRAFT)), due: dayOf(time.now()) + 7 };
}

/** @param {Services} services @param {ReturnType<typeof firstDraft>} draft @param {string} name @param {string[]} players */
function fileOf(services, draft, name, players) {
  const setup = {
    map: layoutOf(services, "map", draft.map).layout,
    sheet: layoutOf(services, "sheet", draft.sheet).layout,
    rules: { lastTileCompulsory: draft.compulsory },
  };
  const league = new services.engine.League(
    draft.isSeason
      ? { name, setup, system: "round-robin", legs: draft.isTwice ? 2 : 1 }
      : { name, setup, system: "swiss", rounds: draft.rounds || usualRounds(players.length) },
  );
  try {
    for (const player of players) league.apply({ kind: "add", name: player });
    if (draft.isSeason) league.apply({ kind: "due", round: 1, day: draft.due, every: draft.every });
    league.apply({ kind: "pair" });
    return league.save();
  } finally {
    league.free();
  }
}

/**
 * @param {Services} services @param {{ start(file: string): void, openOther(): void }} on
 * @returns {import("../../widgets/panels.js").Panel}
 */
export function newLeaguePage(services, on) {
  const { t, engine, site, storage, time, ui } = services;
  const draft = firstDraft(services);
  const defaultTitle = () =>
    t(draft.isSeason ? "league.new.seasonTitle" : "league.new.eveningTitle", { day: dayInWords(t, dayOf(time.now())) });

  return () => {
    const names = h("textarea", {
      name: "names",
      placeholder: t("league.new.example"),
      maxlength: 12_000,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "words",
      "aria-describedby": "league-read",
    });
    const read = h("p", { id: "league-read", class: "league-read", "aria-live": "polite" });
    const title = h("input", { name: "title", maxlength: 80, value: draft.title, autocomplete: "off" });
    const plans = [h("b"), h("b")];
    const begin = control("start", "", start, { kind: "gold" });

    /** @param {Partial<typeof draft>} changes */
    function change(changes) {
      Object.assign(draft, changes);
      storage.store.put(DRAFT, JSON.stringify(draft));
      const found = engine.readNames(draft.names);
      const count = found.length;
      const doubt = found.find(({ doubt }) => doubt);
      const lines = draft.names.split("\n").flatMap((line) => line.trim() || []);
      const isAsTyped = String(lines) === String(found.map(({ name }) => name));
      const listed = isAsTyped ? t("league.new.oneALine") : found.map(({ name }) => isolated(name)).join(", ");
      const note = doubt ? t(`league.new.${doubt.doubt}`, { player: isolated(doubt.name) }) : listed;
      read.replaceChildren(h("b", {}, t("league.players", { count })), h("small", { "data-wrong": !!doubt }, note));
      const evening = [
        t("league.rounds", { count: draft.rounds || usualRounds(count) }),
        t("league.tables", { count: count >> 1 }),
      ];
      const season = [
        t("league.rounds", { count: allRounds(count) * (draft.isTwice ? 2 : 1) }),
        t(`league.every.${draft.every}`),
      ];
      [evening, season].forEach((plan, place) => setText(plans[place], count > 1 ? plan.join(", ") : ""));
      [forEvening.hidden, forSeason.hidden] = [draft.isSeason, !draft.isSeason];
      title.placeholder = defaultTitle();
      setText(begin, t(draft.isSeason ? "league.new.startSeason" : "league.startRound", { round: 1 }));
      return found;
    }

    function start() {
      const found = change({});
      try {
        if (found.some(({ doubt }) => doubt)) return names.focus();
        const players = found.map(({ name }) => name);
        on.start(fileOf(services, draft, draft.title.trim() || defaultTitle(), players));
        storage.store.remove(DRAFT);
      } catch (error) {
        ui.notices.show("league", (t) => explainFailure(t, error));
      }
    }

    /** @param {"map" | "sheet"} kind */
    function board(kind) {
      const values = [
        ...(site.layouts[kind] ? ["site"] : []),
        ...SIDES,
        ...storage.layouts.list(kind).map(({ id }) => id),
      ];
      /** @type {[string, string][]} */
      const options = values.map((value) => [value, layoutOf(services, kind, value).label]);
      if (!values.includes(draft[kind])) draft[kind] = values[0];
      return labelled(
        t(`new.${kind}`),
        select(kind, options, draft[kind], (value) => change({ [kind]: value })),
      );
    }

    /** @type {[number, string][]} */
    const counts = Array.from({ length: MOST_OFFERED_ROUNDS + 1 }, (_, count) => [
      count,
      count ? String(count) : t("league.new.usualRounds"),
    ]);
    const rounds = select("rounds", counts, draft.rounds, (value) => change({ rounds: Number(value) }));
    const forEvening = div("", labelled(t("league.new.rounds"), rounds));
    const forSeason = div(
      "columns",
      dayField(t, 1, draft.due, (due) => change({ due })),
      intervalField(t, draft.every, (every) => change({ every })),
      toggle("twice", t("league.new.meetTwice"), draft.isTwice, (isTwice) => change({ isTwice })),
    );
    const rule = toggle("compulsory", t("new.compulsory"), draft.compulsory, (compulsory) => change({ compulsory }));
    const settings = div(
      "stack league-settings",
      forEvening,
      forSeason,
      div("columns", board("map"), board("sheet")),
      rule,
    );

    const kinds = ["evening", "season"].map((kind, place) => {
      const isSeason = kind === "season";
      const [checked, onclick] = [isSeason === draft.isSeason, () => change({ isSeason })];
      const input = h("input", { type: "radio", name: "kind", value: kind, checked, onclick });
      const words = h("span", {}, h("strong", {}, t(`league.new.${kind}`)), t(`league.new.${kind}.note`), plans[place]);
      return h("label", { class: "option league-kind" }, input, isSeason ? seasonArt() : eveningArt(), words);
    });

    names.value = draft.names;
    names.addEventListener("input", (event) => {
      const found = change({ names: names.value });
      // What was pasted is put back as it was understood, a name to a line, to be corrected there.
      if (/** @type {InputEvent} */ (event).inputType !== "insertFromPaste" || found.length === 0) return;
      names.value = found.map(({ name }) => `${name}\n`).join("");
      change({ names: names.value });
    });
    title.addEventListener("input", () => change({ title: title.value }));
    change({});

    const other = control("open-league", t("league.open"), on.openOther, { icon: "games" });
    const page = div(
      "page league league-new",
      pageHead(backButton(services), t("league.new"), "", other),
      div(
        "league-body",
        div("league-names", h("label", {}, h("h3", {}, t("league.new.who")), names), read),
        div(
          "stack league-choices",
          h("fieldset", { class: "stack" }, h("legend", {}, t("league.new.howLong")), ...kinds),
          labelled(t("league.new.title"), title),
          h("details", {}, h("summary", {}, t("league.new.settings")), settings),
        ),
      ),
      pageFoot(h("small", {}, t("league.new.late")), begin),
    );
    return { name: "league", title: t("league.new"), page };
  };
}
