/** The editor keeps the language that it opened in. */
const editor = (...steps) => ({ steps: ["editor", ...steps], keepsLanguage: true });

export default {
  map: editor(),
  sheet: editor("tab-sheet"),
  saved: editor("save", "open"),
};
