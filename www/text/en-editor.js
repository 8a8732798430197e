// The editor's words in English.

export const editor = {
  "editor.close": "Close",
};
