// The editor's words in Polish.

export const editor = {
  "editor.close": "Zamknij",
};
