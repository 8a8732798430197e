// Every game stored on the site, with export and import.

export { gameRow, gamesByStanding } from "./rows.js";

/** @type {import("../feature.js").Manifest<{ myGames(): void }>} */
export const myGames = {
  load: () => import("./my-games.js"),
  routes: ["myGames"],
  styles: [new URL("./my-games.css", import.meta.url)],
  entries: {
    title: ({ t, go }) => [{ name: "saved", label: t("menu.saved"), icon: "games", run: () => go.myGames() }],
  },
};
