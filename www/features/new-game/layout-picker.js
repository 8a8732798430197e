// The choice of a map or a sheet. Saved ones share one picture and a list, since there may be hundreds.

import { worker } from "../../art/ants.js";
import { GOLD, at, box, each, inked, oval } from "../../art/brushes.js";
import { EFFECTS } from "../../art/pieces.js";
import { anthill } from "../../art/things.js";
import { SIDES } from "../../play/players.js";
import { thumbnail } from "../../table/ground.js";
import { h, picture } from "../../ui/dom.js";
import { choice } from "../../widgets/controls.js";
import { emptyTable } from "../../widgets/empty-table.js";
import { layoutOf } from "../../widgets/chosen-setup.js";

/** @import { Services } from "../feature.js" */

/** A sheet's bonuses. The advanced side is marked with an ant. @param {import("../../../pkg/marabunta.js").SheetFile} sheet @param {boolean} advanced */
function sheetThumbnail({ crateGroups }, advanced) {
  const columns = Math.max(3, Math.ceil(crateGroups.length / 2));
  const pitch = 120 / columns;
  const bonuses = each(crateGroups, ({ bonus }, index) =>
    at(((index % columns) + 0.5) * pitch - 60, index < columns ? -19 : 19, pitch / 46, EFFECTS[bonus]),
  );
  const mark = advanced ? at(-64, -36, 0.75, inked(oval(0, 0, 22), GOLD) + at(0, 0, 0.85, worker("red")), -40) : "";
  return picture(inked(box(-66, -42, 132, 84, 9), "#fffdf7") + (bonuses || anthill) + mark, "-84 -54 168 100");
}

/** @param {Services} services @param {"map" | "sheet"} kind */
export function layoutPicker(services, kind) {
  const { t, site } = services;
  const { choices, layouts } = services.storage;
  const saved = layouts.list(kind);
  const chosen = layoutOf(services, kind).value;
  let own = saved.find(({ id }) => id === chosen) ?? saved.at(0);

  /** @param {{ value: string, label: string, layout: any }} named */
  function option({ value, label, layout }) {
    const { cells, sheet } = emptyTable(services, { [kind]: layout });
    return { value, label, art: kind === "map" ? thumbnail(cells) : sheetThumbnail(sheet, value === "advanced") };
  }
  /** @param {(typeof saved)[number]} layout */
  const ownOption = ({ file }) => option({ value: "own", label: file.name || t("new.unnamed"), layout: file });
  /** @param {string} value */
  const inputOf = (value) => /** @type {HTMLInputElement} */ (element.querySelector(`input[value="${value}"]`));
  /** @param {ReturnType<typeof option>} fresh */
  function redraw({ value, label, art }) {
    const [, picture, caption] = inputOf(value).parentElement?.children ?? [];
    picture.replaceWith(art);
    caption.textContent = label;
  }

  const values = [...(site.layouts[kind] ? ["site"] : []), ...SIDES, ...(kind === "map" ? ["random"] : [])];
  const options = [...values.map((value) => option(layoutOf(services, kind, value))), ...(own ? [ownOption(own)] : [])];
  const element = choice(kind, t(`new.${kind}`), options, chosen === own?.id ? "own" : chosen, (value) => {
    if (value === "random" && choices.form.map === value) {
      choices.drawAnotherMap();
      redraw(option(layoutOf(services, kind, value)));
    }
    choices.form[kind] = value === "own" && own ? own.id : value;
  });
  if (saved.length < 2) return element;

  const list = h(
    "select",
    { class: "button", name: `saved-${kind}` },
    ...saved.map(({ id, file }) => h("option", { selected: id === own?.id }, file.name || t("new.unnamed"))),
  );
  list.addEventListener("change", () => {
    own = saved[list.selectedIndex];
    redraw(ownOption(own));
    inputOf("own").checked = true;
    choices.form[kind] = own.id;
  });
  element.append(h("label", { class: "field" }, h("span", {}, t(`options.saved.${kind}`)), list));
  return element;
}
