// Roughly where SVG shapes lie. A curve counts by its control points, and an arc by its ends and its apex.

/** @typedef {import("svgo").XastElement} Element */
/** @typedef {[number, number]} Point */

/** How many numbers each path command takes. @type {Record<string, number>} */
const ARITY = { m: 2, l: 2, t: 2, h: 1, v: 1, q: 4, s: 4, c: 6, a: 7, z: 0 };
/** Boxes are rounded outwards to this many units: few different numbers compress well. */
const GRID = 20;
const PAINTS_NOTHING = ["defs", "clipPath"];

/** @param {string} text */
const numbers = (text) => (text.match(/[-+]?(\d*\.\d+|\d+)(e[-+]?\d+)?/g) ?? []).map(Number);

/** @param {Element} element */
export const childElements = (element) => element.children.filter((child) => child.type === "element");

/**
 * The steps of a `transform` attribute, outermost first, with their defaults filled in and turns about the origin.
 * @param {string} transform @returns {[string, number[]][]}
 */
export const transformSteps = (transform) =>
  [...transform.matchAll(/(\w+)\s*\(([^)]*)\)/g)].flatMap(([, name, text]) => {
    const values = numbers(text);
    const [first, second, third] = values;
    if (name === "translate") return [[name, [first, second ?? 0]]];
    if (name === "rotate" && values.length === 3)
      return transformSteps(`translate(${second} ${third}) rotate(${first}) translate(${-second} ${-third})`);
    if (!["rotate", "scale", "matrix", "skewX", "skewY"].includes(name)) throw new Error(`${name}() is no transform`);
    return [[name, values]];
  });

/** @param {Point} point @param {[string, number[]]} step @returns {Point} */
function moved([x, y], [name, [a, b = a, c, d, e, f]]) {
  const [sin, cos, tan] = [Math.sin, Math.cos, Math.tan].map((ratio) => ratio((a * Math.PI) / 180));
  if (name === "translate") return [x + a, y + b];
  if (name === "scale") return [x * a, y * b];
  if (name === "rotate") return [x * cos - y * sin, x * sin + y * cos];
  if (name === "skewX") return [x + y * tan, y];
  if (name === "skewY") return [x, y + x * tan];
  return [a * x + c * y + e, b * x + d * y + f];
}

/** @param {Point} from @param {Point} to @param {number[]} arc @returns {Point} */
function apex([x0, y0], [x1, y1], [rx, ry, , isLarge, isClockwise]) {
  const chord = Math.hypot(x1 - x0, y1 - y0) || 1;
  const radius = Math.max(Math.min(rx, ry), chord / 2);
  const rise = radius + (isLarge ? 1 : -1) * Math.sqrt(radius ** 2 - (chord / 2) ** 2);
  const bulge = ((isClockwise ? 1 : -1) * rise) / chord;
  return [(x0 + x1) / 2 + (y1 - y0) * bulge, (y0 + y1) / 2 - (x1 - x0) * bulge];
}

/** @param {string} data */
function pathPoints(data) {
  /** @type {Point[]} */
  const points = [];
  /** @type {Point} */
  let pen = [0, 0];
  let start = pen;
  for (const [, letter, text] of data.matchAll(/([mlthvqscaz])([^mlthvqscaz]*)/gi)) {
    const [command, values] = [letter.toLowerCase(), numbers(text)];
    if (command === "z") pen = start;
    for (let index = 0; command !== "z" && index < values.length; index += ARITY[command]) {
      const given = values.slice(index, index + ARITY[command]);
      const [x, y] = letter === command ? pen : [0, 0];
      if (command === "h") points.push([x + given[0], pen[1]]);
      else if (command === "v") points.push([pen[0], y + given[0]]);
      else if (command === "a")
        points.push(apex(pen, [x + given[5], y + given[6]], given), [x + given[5], y + given[6]]);
      else for (let pair = 0; pair < given.length; pair += 2) points.push([x + given[pair], y + given[pair + 1]]);
      pen = points[points.length - 1];
      if (command === "m" && index === 0) start = pen;
    }
  }
  return points;
}

/** @param {Element} element @param {Map<string, Element>} byId @returns {Point[]} */
function untransformedPoints(element, byId) {
  const { name, attributes } = element;
  const [x, y, width, height, cx, cy, r, rx, ry] = "x y width height cx cy r rx ry"
    .split(" ")
    .map((key) => Number(attributes[key] ?? 0));
  if (PAINTS_NOTHING.includes(name)) return [];
  switch (name) {
    case "g":
      return childElements(element).flatMap((child) => outlinePoints(child, byId));
    case "use": {
      const shared = byId.get(attributes.href?.slice(1));
      if (!shared) throw new Error(`a <use> names ${attributes.href}, which is not in the drawing`);
      return outlinePoints(shared, byId).map((point) => moved(point, ["translate", [x, y]]));
    }
    case "path":
      return pathPoints(attributes.d ?? "");
    case "polygon":
    case "polyline":
      return pathPoints(`M${attributes.points}`);
    case "line":
      return pathPoints(`M${["x1", "y1", "x2", "y2"].map((key) => attributes[key] ?? 0)}`);
    case "rect":
      return pathPoints(`M${x} ${y}h${width}v${height}H${x}`);
    case "circle":
    case "ellipse":
      return pathPoints(`M${cx - (r || rx)} ${cy - (r || ry)}H${cx + (r || rx)}V${cy + (r || ry)}H${cx - (r || rx)}`);
    default:
      throw new Error(`<${name}> is not a shape`);
  }
}

/** @param {Element} element @param {Map<string, Element>} byId */
function outlinePoints(element, byId) {
  const steps = transformSteps(element.attributes.transform ?? "");
  return untransformedPoints(element, byId).map((point) => steps.reduceRight(moved, point));
}

/**
 * A box around sibling shapes and a usual edge, in their parent's coordinates.
 * @param {Element[]} shapes @param {Map<string, Element>} byId What a `<use>` may name.
 */
export function extent(shapes, byId) {
  const points = shapes.flatMap((shape) => outlinePoints(shape, byId));
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const along = points.length ? points.map((point) => point[axis]) : [0];
    const least = Math.floor((Math.min(...along) - 1) / GRID) * GRID;
    return [least, Math.ceil((Math.max(...along) + 1) / GRID) * GRID - least];
  });
  if (Number.isNaN(x + y + width + height)) throw new Error("a shape has a size or a place that is not a plain number");
  return { x, y, width, height };
}
