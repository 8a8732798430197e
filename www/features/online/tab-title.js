// The mark in the tab's title. It is found by its two signs, since a translator or a chat widget may rewrite the rest.

const MARK = /●[^·]*·\s*/g;

/** The words of each element that has some to show. A page has one title for them all. @type {Map<object, string>} */
const wanted = new Map();
let shown = "";

/** @param {object} owner @param {string} words None takes the owner's mark away. */
export function markTab(owner, words) {
  if (words) wanted.set(owner, words);
  else wanted.delete(owner);
  const [next = ""] = wanted.values();
  if (next === shown && (!next || document.title.includes("●"))) return;
  const plain = shown ? document.title.replace(MARK, "").replaceAll("●", "") : document.title;
  document.title = next ? `● ${next} · ${plain}` : plain;
  shown = next;
}
