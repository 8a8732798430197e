// The final score as a table, with a column for the track and one for each region.

import { cupcake } from "../../art/things.js";
import { regionIcon } from "../../table/region-icons.js";
import { PLAYERS, REGIONS } from "../../table/scene.js";
import { portrait } from "../../table/sheet-head.js";
import { h, picture } from "../../ui/dom.js";

/** @import { Player, View } from "../../../pkg/marabunta.js" */

/** The points that each part gives a player, the track first. @param {View} view @param {Player} player */
export const pointsOf = ({ sheets, regions }, player) => [
  sheets[player].points,
  ...REGIONS.map((region) => (regions[region].leader === player ? regions[region].worth : 0)),
];

/** @param {"col" | "row"} scope @param {Node} art @param {string} name */
const heading = (scope, art, name) => h("th", { scope, title: name }, art, h("bdi", { class: "unseen" }, name));

/** The names stand at the head of the table, so here a face is enough. @param {import("../../text/words.js").Words} t @param {import("../../table/scene.js").Scene} scene */
export function tally(t, scene) {
  const { view, names } = scene;
  const columns = [
    heading("col", picture(cupcake()), t("result.track")),
    ...REGIONS.map((region) => heading("col", regionIcon(region), t(`region.${region}`))),
    h("th", { scope: "col" }, t("result.total")),
  ];
  const rows = PLAYERS.map((player) => {
    const parts = pointsOf(view, player).map((points) => h("td", { "data-none": !points }, String(points)));
    const face = heading("row", picture(portrait(scene, player)), names[player]);
    return h("tr", { class: player }, face, ...parts, h("td", {}, String(view.score[player])));
  });
  return h("table", { class: "tally" }, h("thead", {}, h("tr", {}, h("td"), ...columns)), h("tbody", {}, ...rows));
}
