// What a person would find wrong with a screen. `installLook` runs in the page, and leaves `window.look` there.

export function installLook() {
  const CONTROLS = "button, input, select, textarea, summary, a[href], [role=button], [data-lit]";
  /** A card may lie over the parts of the board and the sheets that cannot be played now. */
  const MAY_BE_COVERED = ":is(.board, .sheet-body) [data-tap]:not([data-lit])";
  /** A sheet that a player has opened may lie over any of the board, and a tap puts it away. */
  const OPENED_BY_HAND = ".drawer:not([hidden], [data-shows=crates])";
  const UNFILLED = /\bundefined\b|\bNaN\b|\bnull\b|\[object |\{\w+\}/;
  /** A longer word is a name or a link, and may be broken anywhere. */
  const LONGEST_WORD = 18;

  const root = () => document.querySelector("marabunta-game").shadowRoot;
  const boxOf = (part) => part.getBoundingClientRect();
  const isShown = (part) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !part.closest("[inert], .unseen");
  const nameOf = (part) => {
    if (part.dataset.cell) return "a cell";
    const words = (part.getAttribute("aria-label") ?? part.textContent).trim().slice(0, 40);
    return `${part.dataset.action ?? part.dataset.tap ?? part.getAttribute("class") ?? part.localName} “${words}”`;
  };

  /** The panel on top, or else the table. */
  const front = () => root().querySelector(".shade:not([hidden]) > :last-child") ?? root().querySelector(".table");
  const places = () => [front(), root().querySelector(".notices")].filter(Boolean);

  /** The controls that a person can see. A checkbox or a radio button is tapped by its label. */
  const controls = () =>
    places()
      .flatMap((place) => [...place.querySelectorAll(CONTROLS)])
      .map((control) => (control.matches("[type=checkbox], [type=radio]") && control.closest("label")) || control)
      .filter((control) => isShown(control) && boxOf(control).width > 0);

  function* ancestorsOf(part) {
    for (let each = part; each; each = each.parentElement) yield each;
  }

  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const scrollerOf = (part) =>
    [...ancestorsOf(part.parentElement)].find(
      (each) => each.scrollHeight > each.clientHeight + 1 && scrolls(getComputedStyle(each).overflowY),
    ) ?? part.closest("[data-zoomed]");

  /** What a finger meets in place of a control. Dice may lie on a plate, so a control also counts if a third of it is free. */
  function coverOf(control) {
    const { x, y, width, height } = boxOf(control);
    const at = (across, down) => root().elementFromPoint(x + width * across, y + height * down);
    const middle = at(0.5, 0.5);
    if (control.contains(middle)) return null;
    const spots = [0.15, 0.5, 0.85].flatMap((across) => [0.15, 0.5, 0.85].map((down) => at(across, down)));
    return spots.filter((spot) => control.contains(spot)).length >= 3 ? null : (middle ?? document.body);
  }

  function controlFault(control) {
    const scroller = scrollerOf(control);
    const scrolled = scroller && [scroller.scrollLeft, scroller.scrollTop];
    if (scroller) control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const { left, top, right, bottom } = boxOf(control);
    const isOff = left < -1 || right > innerWidth + 1 || (!scroller && (top < -1 || bottom > innerHeight + 1));
    const cover = !isOff && coverOf(control);
    scroller?.scrollTo(...scrolled);
    if (isOff) return `${nameOf(control)} is off the screen`;
    return cover && `${nameOf(control)} is covered by ${nameOf(cover.closest("[class]") ?? cover)}`;
  }

  /** Whether a line of text leaves the screen, its button, or a box that clips and does not scroll. */
  function isCut(line, parent) {
    // A line's box is taller than its letters.
    const slack = line.height / 4;
    let down = true;
    let isPinned = false;
    for (const each of ancestorsOf(parent)) {
      const { overflowX, overflowY, position } = getComputedStyle(each);
      down &&= !scrolls(overflowY);
      // A label that is pinned to a button may lie across its edge.
      const holds = overflowX !== "visible" || (each.matches("button") && !isPinned);
      isPinned ||= position === "absolute";
      if (!holds) continue;
      const box = boxOf(each);
      if (line.left < box.left - 1.5 || line.right > box.right + 1.5) return true;
      if (down && (line.top < box.top - slack || line.bottom > box.bottom + slack)) return true;
    }
    return false;
  }

  function brokenWord(text, lineHeight) {
    const range = new Range();
    return [...text.data.matchAll(/\p{L}+/gu)].find(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return word.length <= LONGEST_WORD && range.getBoundingClientRect().height > lineHeight * 1.5;
    })?.[0];
  }

  function textFault(text) {
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    const said = `“${text.data.trim().slice(0, 60)}” in ${nameOf(text.parentElement.closest("[class]")).split(" “")[0]}`;
    if (lines.some((line) => isCut(line, text.parentElement))) return `${said} is cut`;
    const word = lines.length > 1 && brokenWord(text, lines[0].height);
    return word && `${said} breaks in “${word}”`;
  }

  /** Words that only a screen reader gets lie in a box of one pixel. */
  const isForEyes = (part) => isShown(part) && ![...ancestorsOf(part)].some((each) => each.offsetWidth === 1);

  function* textsIn(place) {
    const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (text.data.trim() && !text.parentElement.closest("svg, option, textarea") && isForEyes(text.parentElement))
        yield text;
    }
  }

  /** Words with a hole in them, whether they are shown or spoken. */
  function unfilled() {
    const labels = [...root().querySelectorAll("[aria-label]")].map((part) => part.getAttribute("aria-label"));
    const texts = places().map((place) => place.innerText);
    return [...labels, ...texts.flatMap((text) => text.split("\n"))]
      .filter((text) => UNFILLED.test(text))
      .map((text) => `“${text.slice(0, 80)}” is not filled in`);
  }

  function mapFault(least) {
    const cell = front().querySelector("[data-cell]");
    if (!least || !front().matches(".table")) return null;
    const width = cell ? boxOf(cell).width : 0;
    return width < least - 0.5 && `a cell is ${width.toFixed(0)} px wide, and not ${least}`;
  }

  const controlFaults = (except = ":not(*)") =>
    controls()
      .filter((control) => !control.closest(except) && !control.matches(MAY_BE_COVERED))
      .filter((control) => !(control.closest(".board") && root().querySelector(OPENED_BY_HAND)))
      .flatMap((control) => controlFault(control) || []);

  function faults({ cell, except = ":not(*)" }) {
    const page = document.documentElement;
    const texts = places().flatMap((place) => [...textsIn(place)]);
    const found = [
      (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) && "the page scrolls",
      mapFault(cell),
      controls().filter((control) => control.matches(".gold")).length > 1 && "more than one button is gold",
      front().querySelectorAll(".entries > *").length > 8 && "a menu has more than eight entries",
      ...unfilled(),
      ...texts.filter((text) => !text.parentElement.closest(except)).map(textFault),
      ...controlFaults(except),
    ];
    return [...new Set(found.filter(Boolean))];
  }

  window.look = { root, front, controls, controlFault, controlFaults, unfilled, faults };
}
