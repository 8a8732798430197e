// The rules, and asking what a thing on the table is.

/** @type {import("../feature.js").Manifest<{ rules(): void }>} */
export const rules = {
  load: () => import("./index.js"),
  routes: ["rules"],
  styles: [new URL("./rules.css", import.meta.url)],
  entries: { menu: ({ t, go }) => [{ name: "rules", label: t("button.rules"), icon: "rules", run: () => go.rules() }] },
};
