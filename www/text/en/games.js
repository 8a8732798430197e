export default {
  "saved.none": "No game is saved here yet.",
  "saved.open": "Open",
  "saved.delete": "Delete",
  "saved.reallyDelete": "Delete for good",
  "saved.import": "Import a game file",
  "saved.finished": "Finished",
  "saved.onTable": "on the table",
  "saved.damaged": "A save that is damaged, or comes from a newer release.",
  "saved.advice": "Games are kept in this browser only. Safari clears them after a week without a visit, so export any that you want to keep.",
};
