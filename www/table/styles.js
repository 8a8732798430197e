// The table's style sheets, in order.

export const TABLE_STYLES = [
  new URL("./theme.css", import.meta.url),
  new URL("./table.css", import.meta.url),
  new URL("./bar.css", import.meta.url),
  new URL("./board.css", import.meta.url),
  new URL("./sheet.css", import.meta.url),
  new URL("./drawer.css", import.meta.url),
  new URL("./status.css", import.meta.url),
  new URL("./plates.css", import.meta.url),
  new URL("./buttons.css", import.meta.url),
  new URL("./ending.css", import.meta.url),
  new URL("./log.css", import.meta.url),
];
