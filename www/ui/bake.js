// Reads our SVG markup into plain shapes, with each placement and fade worked into the path data and
// the paint. A shape with a `transform` or an `opacity` costs the browser time in every frame.

/** @typedef {{ tag: string, attributes: Record<string, string>, children: (Shape | string)[] }} Shape */
/** @typedef {number[]} Matrix As in SVG's `matrix()`. */

const STILL = [1, 0, 0, 1, 0, 0];
/** How many numbers each path command takes. @type {Record<string, number>} */
const TAKES = { M: 2, L: 2, T: 2, H: 1, V: 1, Q: 4, S: 4, C: 6, A: 7 };
/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** @param {number} value */
const round = (value) => Math.round(value * 100) / 100;
/** @param {string} text */
const numbers = (text) => (text.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number);

/** @param {Matrix} outer @param {Matrix} inner */
const within = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
  ...[a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j],
  ...[a * k + c * l + e, b * k + d * l + f],
];

/** Path data under a matrix. @param {string} path @param {Matrix} matrix */
export function moved(path, [a, b, c, d, e, f]) {
  let [x, y, startX, startY, out] = [0, 0, 0, 0, ""];
  for (const [, letter, rest] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    let command = letter.toUpperCase();
    const [relative, values] = [letter !== command, numbers(rest)];
    if (command === "Z") [x, y, out] = [startX, startY, `${out}Z`];
    for (let next = 0; next < values.length;) {
      const [fromX, fromY] = relative ? [x, y] : [0, 0];
      let given = values.slice(next, (next += TAKES[command]));
      if (command === "H") given = [given[0], y - fromY];
      if (command === "V") given = [x - fromX, given[0]];
      out += TAKES[command] === 1 ? "L" : command;
      if (command === "A") {
        const [wide, high, tilt, large, sweep] = given.splice(0, 5);
        const flipped = a * d < b * c;
        // A radius that is a little short is stretched to fit; one that is a little long bends a half circle.
        const radii = [wide * Math.hypot(a, b), high * Math.hypot(c, d)].map((radius) => round(radius - 0.012));
        const turn = round((Math.atan2(b, a) * 180) / Math.PI + (flipped ? -tilt : tilt));
        out += `${radii.join(" ")} ${turn} ${large} ${flipped ? 1 - sweep : sweep} `;
      }
      for (let index = 0; index < given.length; index += 2) {
        x = fromX + given[index];
        y = fromY + given[index + 1];
        out += `${round(a * x + c * y + e)} ${round(b * x + d * y + f)} `;
      }
      if (command === "M") [startX, startY, command] = [x, y, "L"];
    }
  }
  return out;
}

/** @param {Shape} shape @param {Matrix} matrix @param {number} opacity */
function settle({ tag, attributes }, matrix, opacity) {
  if (tag === "g" && !attributes.transform) return;
  if (opacity < 1)
    for (const name of ["fill-opacity", "stroke-opacity"])
      attributes[name] = `${round(opacity * Number(attributes[name] ?? 1))}`;
  if (matrix === STILL) return;
  if (tag !== "path" || attributes.transform) {
    attributes.transform = `matrix(${matrix}) ${attributes.transform ?? ""}`;
    return;
  }
  const scale = Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
  attributes.d = moved(attributes.d, matrix);
  for (const name of ["stroke-width", "stroke-dasharray"])
    attributes[name] &&= numbers(attributes[name])
      .map((length) => round(length * scale))
      .join(" ");
}

/**
 * The shapes of some markup. A group whose only attribute is a `matrix()`, an `opacity` or `data-apart` is dissolved.
 * @param {string} markup
 */
export function bake(markup) {
  /** @type {Shape["children"]} */
  const shapes = [];
  /** @type {{ into: Shape["children"], matrix: Matrix, opacity: number, alike?: Map<string, Shape> }[]} */
  const open = [{ into: shapes, matrix: STILL, opacity: 1 }];
  for (const [, closes, tag, written, text] of markup.matchAll(/<(\/?)(\w+)([^>]*)>|([^<]+)/g)) {
    const outer = open[open.length - 1];
    if (text) outer.into.push(text.replace(/&(amp|lt|gt|quot);/g, (_, name) => ENTITIES[name]));
    if (closes) open.pop();
    if (text || closes) continue;
    const pairs = [...written.matchAll(/([\w:-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    const [name, value] = tag === "g" && pairs.length === 1 ? pairs[0] : [];
    if (name === "opacity") open.push({ ...outer, opacity: outer.opacity * Number(value) });
    else if (name === "data-apart") open.push({ ...outer, alike: new Map() });
    else if (value?.startsWith("matrix")) open.push({ ...outer, matrix: within(outer.matrix, numbers(value)) });
    else {
      /** @type {Shape} */
      const shape = { tag, attributes: Object.fromEntries(pairs), children: [] };
      settle(shape, outer.matrix, outer.opacity);
      const paint = outer.alike && tag === "path" ? JSON.stringify({ ...shape.attributes, d: "" }) : "";
      const like = outer.alike?.get(paint);
      if (like) like.attributes.d += shape.attributes.d;
      else outer.into.push(shape);
      if (paint && !like) outer.alike?.set(paint, shape);
      const passes = tag === "g" && !shape.attributes.transform;
      if (!written.endsWith("/"))
        open.push({ into: shape.children, matrix: passes ? outer.matrix : STILL, opacity: passes ? outer.opacity : 1 });
    }
  }
  return shapes;
}
