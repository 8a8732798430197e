// A member's two screens: tapping their name, and their next game.

import { PLAYERS } from "../../play/players.js";
import { h } from "../../ui/dom.js";
import { meetingArt } from "./art.js";
import { reminder } from "./dates.js";
import { dayInWords } from "./days.js";
import { gamesOf, isOverdue, nextGameOf } from "./fixtures.js";
import { action } from "./parts.js";
import { tableRow } from "./round.js";
import { nameOf, pointsInWords, timeLeft } from "./wording.js";

/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen */
export function whoSection(screen) {
  const { t, view } = screen;
  const players = view.players.toSorted((one, other) => one.name.localeCompare(other.name, t.lang));
  const names = players.map(({ id, name }) => action(`me-${id}`, name, () => screen.choose(id)));
  return h(
    "section",
    { class: "league-who" },
    h("div", { class: "league-sky" }, meetingArt()),
    h("div", { class: "league-roll" }, ...names),
    h("p", {}, t("league.who.missing")),
  );
}

/** @param {LeagueScreen} screen @param {Fixture} game */
function nextGame(screen, game) {
  const { t, view, copy, today, games } = screen;
  const sides = PLAYERS.map((seat) => {
    const { rank = 1, points = 0 } = view.standings.find(({ player }) => player === game[seat]) ?? {};
    const standing = `${t("league.place", { rank })} · ${pointsInWords(t, points)}`;
    return h(
      "p",
      { class: seat },
      h("b", {}, game[seat] === copy.myId ? t("player.you") : screen.name(game[seat])),
      h("small", {}, standing),
    );
  });
  const where = t("league.roundTable", game.at);
  const first =
    game.red === copy.myId ? t("league.youFirst") : t("league.theyFirst", { player: nameOf(view, game.red) });
  const [title, note] =
    game.due === null
      ? [where, first]
      : [t("league.playBy", { day: dayInWords(t, game.due) }), `${timeLeft(t, game.due, today)} · ${first}`];
  const play = games.ways(copy, game)[0];
  const remind = () =>
    screen.open(() => ({ name: "league-form", title: t("league.remind"), body: [reminder(screen, [game])] }));
  return h(
    "div",
    { class: "league-match" },
    h("div", { class: "league-sky" }, meetingArt()),
    h("div", { class: "league-sides" }, ...sides),
    h(
      "div",
      { class: "panel-actions" },
      h("p", { "data-wrong": isOverdue(game, today) }, h("b", {}, title), h("small", {}, note)),
      // With a game that was started elsewhere there is a choice to make, which the table's panel explains.
      action("play", t(`league.step.${play.name}`), play.name === "recover" ? () => screen.openTable(game) : play.run, {
        gold: true,
      }),
      action("score", t("league.enterScore"), () => screen.enterScore(game), { icon: "pen" }),
      game.due === null || !copy.isShared
        ? action("ways", t("league.otherWays"), () => screen.openTable(game), { icon: "more" })
        : action("remind", t("league.remind"), remind, { icon: "comment" }),
    ),
  );
}

/** Why a player has nothing to play. @param {LeagueScreen} screen */
function restKey({ view, copy }) {
  if (view.finished || view.system !== "swiss") return "league.rest.done";
  if (view.players.some(({ id, away }) => away && id === copy.myId)) return "league.rest.away";
  return view.rounds.at(-1)?.bye === copy.myId ? "league.rest.bye" : "league.rest.wait";
}

/** @param {LeagueScreen} screen */
export function mySection(screen) {
  const { t, view, copy } = screen;
  const next = nextGameOf(view, copy.myId);
  const others = gamesOf(view, copy.myId).filter(({ key }) => key !== next?.key);
  const rows = h("ul", { class: "league-tables" }, ...others.map((game) => tableRow(screen, game, "round")));
  return h(
    "section",
    { class: "league-mine" },
    next ? nextGame(screen, next) : h("p", { class: "league-empty" }, t(restKey(screen))),
    others.length > 0 && h("div", {}, h("h3", {}, t("league.yourGames")), rows),
  );
}
