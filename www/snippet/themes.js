// Ready-made colours, and a check that one's own stay readable.

/** @typedef {Record<string, string>} Theme `#rrggbb` by the name after `--marabunta-` */

/** The first is what the game looks like with nothing set. @type {Record<string, Theme>} */
export const THEMES = {
  garden: { table: "#2c6839", paper: "#fdf6e3", ink: "#35261a", accent: "#ffd34d", red: "#c0221f", blue: "#17398f" },
  night: { table: "#1d2b45", paper: "#f3f5fa", ink: "#1c2333", accent: "#ffc857", red: "#b8243c", blue: "#1553a8" },
  walnut: { table: "#4a3020", paper: "#fbf0dc", ink: "#34220f", accent: "#f7c860", red: "#ad2c16", blue: "#17527d" },
  plum: { table: "#43233f", paper: "#fdf3f4", ink: "#301a2d", accent: "#ffcf70", red: "#b81f41", blue: "#3040a0" },
};

// What is drawn on the paper colour, or under it.
const BESIDE_PAPER = ["table", "ink", "red", "blue"];
const READABLE = 4.5;

/** WCAG's relative luminance. @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((place) => parseInt(colour.slice(place, place + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colours that are too close to the paper's for WCAG AA. @param {Theme} theme */
export function hardToRead(theme) {
  return BESIDE_PAPER.filter((name) => {
    const [dark, light] = [luminance(theme[name]), luminance(theme.paper)].sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05) < READABLE;
  });
}
