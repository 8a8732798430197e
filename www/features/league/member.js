// A member's two screens: tapping their name, and their next game.

import { PLAYERS } from "../../play/players.js";
import { div, h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { meetingArt } from "./art.js";
import { reminder } from "./dates.js";
import { dayInWords, timeLeft } from "./days.js";
import { gamesOf, isInvited, isOverdue, nextGameOf, opponentOf } from "./fixtures.js";
import { twoLines } from "./parts.js";
import { tableList } from "./round.js";
import { nameOf, pointsInWords } from "./wording.js";

/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen */
export function whoSection(screen) {
  const { t, view } = screen;
  const players = view.players.toSorted((one, other) => one.name.localeCompare(other.name, t.lang));
  const names = players.map(({ id, name }) => control(`me-${id}`, name, () => screen.choose(id)));
  return h(
    "section",
    { class: "stack league-who" },
    div("league-sky", meetingArt()),
    div("columns league-roll", ...names),
    h("p", {}, t("league.who.missing")),
  );
}

/** @param {LeagueScreen} screen @param {number | null} id */
function standingOf({ t, view }, id) {
  const { rank = 1, points = 0 } = view.standings.find(({ player }) => player === id) ?? {};
  return `${t("league.place", { rank })} · ${pointsInWords(t, points)}`;
}

/** @param {...Node} parts */
const matchCard = (...parts) => div("league-match", div("league-sky", meetingArt()), ...parts);

/** @param {LeagueScreen} screen @param {Fixture} game */
function nextGame(screen, game) {
  const { t, view, copy, today, games } = screen;
  const name = (/** @type {number} */ id) => (id === copy.myId ? t("player.you") : screen.name(id));
  const sides = PLAYERS.map((seat) => div(seat, twoLines(name(game[seat]), standingOf(screen, game[seat]))));
  const where = t("league.roundTable", game.at);
  const first =
    game.red === copy.myId ? t("league.youFirst") : t("league.theyFirst", { player: nameOf(view, game.red) });
  const [title, note] =
    game.due === null
      ? [where, first]
      : [t("league.playBy", { day: dayInWords(t, game.due) }), `${timeLeft(t, game.due, today)} · ${first}`];
  const waits = isInvited(game, copy) && t("league.invited", { player: nameOf(view, opponentOf(game, copy.myId)) });
  const play = games.ways(copy, game)[0];
  // With a game that was started elsewhere there is a choice to make, which the table's panel explains.
  const open = () => screen.openTable(game);
  const remind = () =>
    screen.open(() => ({ name: "league-form", title: t("league.remind"), body: [reminder(screen, [game])] }));
  return matchCard(
    div("pad league-sides", ...sides),
    h(
      "div",
      { class: "panel-actions", "data-wrong": isOverdue(game, today) },
      waits ? twoLines(waits, title) : twoLines(title, note),
      control("play", t(`league.step.${play.name}`), play.name === "recover" ? open : play.run, { kind: "gold" }),
      control("score", t("league.enterScore"), () => screen.enterScore(game), { icon: "pen" }),
      game.due === null || !copy.isShared
        ? control("ways", t("league.otherWays"), open, { icon: "more" })
        : control("remind", t("league.remind"), remind, { icon: "comment" }),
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
  const next = nextGameOf(view, copy);
  const others = gamesOf(view, copy.myId).filter(({ key }) => key !== next?.key);
  return h(
    "section",
    { class: "columns league-mine" },
    next
      ? nextGame(screen, next)
      : matchCard(div("panel-actions", twoLines(t(restKey(screen)), standingOf(screen, copy.myId)))),
    others.length > 0 && div("stack", h("h3", {}, t("league.yourGames")), tableList(screen, others, "round")),
  );
}
