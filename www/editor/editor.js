// The editor of maps and sheets.

import { button } from "../dom.js";

/** @param {import("../app/editor-host.js").EditorHost} host */
export async function openEditor(host) {
  host.layer.appendChild(button(host.t("editor.close"), () => host.close())).focus();
}
