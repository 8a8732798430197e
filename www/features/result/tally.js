// The final score as a table, with a column for the track and one for each leaf.

import { head } from "../../art/ants.js";
import { REGIONS as TONES, at, box, inked } from "../../art/brushes.js";
import { motif } from "../../art/plants.js";
import { cupcake } from "../../art/things.js";
import { PLAYERS, REGIONS } from "../../table/scene.js";
import { draw, h, picture, set, setText } from "../../ui/dom.js";

/** @import { Player, Region, View } from "../../../pkg/marabunta.js" */

/** @param {Region} region */
const badge = (region) =>
  inked(box(-18, -17, 36, 34, 10), TONES[region][1], 1.4, TONES[region][3]) + at(0, 0, 0.9, motif(region));

/** The points that each part gives a player, the track first. @param {View} view @param {Player} player */
export const pointsOf = ({ sheets, regions }, player) => [
  sheets[player].points,
  ...REGIONS.map((region) => (regions[region].leader === player ? regions[region].worth : 0)),
];

/** @param {import("../../text/words.js").Words} t @param {View} view @param {Record<Player, string>} names */
export function tally(t, view, names) {
  const winner = view.result?.winner;
  /** @param {string} art @param {string} name */
  const column = (art, name) =>
    h("th", { scope: "col", title: name }, picture(art), h("span", { class: "unseen" }, name));
  const header = h(
    "tr",
    {},
    h("td"),
    column(at(0, 1, 0.9, cupcake()), t("result.track")),
    ...REGIONS.map((region) => column(badge(region), t(`leaf.${region}`))),
    h("th", { scope: "col" }, t("result.total")),
  );
  const faces = PLAYERS.map(() => picture("", "-38 -48 74 74"));
  const rows = PLAYERS.map((player, side) => {
    const given = h("bdi", { title: names[player], "data-long": names[player].length > 24 }, names[player]);
    const name = h("th", { scope: "row" }, h("div", {}, faces[side], given));
    return h("tr", { class: player }, name, ...pointsOf(view, player).map(() => h("td")), h("td"));
  });

  /** Shows the track and the leaves counted so far, or all. @param {Region[]} [counted] */
  function count(counted = REGIONS) {
    PLAYERS.forEach((player, side) => {
      const [, ...cells] = rows[side].cells;
      const shown = pointsOf(view, player).map((points, part) =>
        !part || counted.includes(REGIONS[part - 1]) ? points : null,
      );
      shown.forEach((points, part) => {
        setText(cells[part], points ?? "");
        set(cells[part], "data-scored", Boolean(points));
      });
      setText(cells[shown.length], shown.reduce((sum, points) => Number(sum) + Number(points)) ?? 0);
      draw(faces[side], head(player, counted !== REGIONS ? "keen" : winner && winner !== player ? "sad" : "glad"));
      set(rows[side], "data-won", counted === REGIONS && winner === player);
    });
  }
  return { element: h("table", { class: "tally" }, h("thead", {}, header), h("tbody", {}, ...rows)), count };
}
