// Turns an automaton's drawing into a rig of HTML layers, which a browser can move without repainting.
// Each group that is or holds a joint becomes an <i> of no size, and each run of still shapes an <svg> just big enough
// for them, so a layer takes no more memory than its picture. crates/art/styles/rig.css places them.
import { optimize } from "svgo";
import { bloomKeyframes, blooms } from "./bloom-keyframes.js";
import { childElements, extent, transformSteps } from "./extent.js";

/** @typedef {import("svgo").XastElement} Element */
/**
 * @typedef {object} Assembly What the layers of one rig share.
 * @property {string} name The automaton's, which keeps its keyframes apart from those of others on the page.
 * @property {Map<string, Element>} byId
 * @property {string[]} keyframes The rules that its joints have needed so far.
 */

const [WIDTH, HEIGHT] = [312, 336];
const JOINTS = ["part", "act", "emit", "sway", "spin"];
const SETTINGS = ["pivot", "asleep", "faint", "to", "at", "for", "times", "every"];
/** Presentation attributes that shapes inherit as well from an HTML element's style. */
const INHERITED = /^(fill(-opacity|-rule)?|stroke(-(width|opacity|line(cap|join)|miterlimit|dash(array|offset)))?)$/;

/** @param {Element} element */
const jointKinds = ({ attributes }) => (attributes.class ?? "").split(" ").filter((name) => JOINTS.includes(name));

/** A stage after the first drops into place when it is earned. @param {Element} element */
const isFitted = ({ attributes }) => Number(attributes["data-stage"]) > 1;

/** @param {Element} element @returns {boolean} */
const moves = (element) => jointKinds(element).length > 0 || isFitted(element) || childElements(element).some(moves);

/** @param {Element} element @returns {Element[]} */
const descendants = (element) => childElements(element).flatMap((child) => [child, ...descendants(child)]);

/** A length as a percentage of the rig's width, so that the rig fits any width. @param {number} units */
function length(units) {
  const percent = Number(((units * 100) / WIDTH).toFixed(2));
  return percent ? `${percent}cqw` : "0";
}

/** @param {string} name @param {Record<string, string | undefined>} attributes @param {string} content */
function tag(name, attributes, content) {
  // Quotes are left out where HTML allows, and single where it does not: JSON would escape double ones.
  const written = Object.entries(attributes)
    .flatMap(([key, value]) => {
      if (!value) return [];
      const escaped = value.replaceAll("&", "&amp;").replaceAll("'", "&#39;");
      return /[\s"=<>`]/.test(escaped) ? ` ${key}='${escaped}'` : ` ${key}=${escaped}`;
    })
    .join("");
  if (content || ["i", "span"].includes(name)) return `<${name}${written}>${content}</${name}>`;
  return `<${name}${written}${written.endsWith("'") ? "" : " "}/>`;
}

/** @param {Element} element @returns {string} */
const shape = (element) => tag(element.name, element.attributes, childElements(element).map(shape).join(""));

/** @param {Element[]} shapes @param {Map<string, Element>} byId */
function picture(shapes, byId) {
  const { x, y, width, height } = extent(shapes, byId);
  const style = `--x:${x};--y:${y};--w:${width}`;
  return tag("svg", { viewBox: `${x} ${y} ${width} ${height}`, style }, shapes.map(shape).join(""));
}

/** @param {string} transform A `transform` attribute. */
const cssTransform = (transform) =>
  transformSteps(transform)
    .map(([name, values]) => {
      if (name === "translate") return `translate(${values.map(length)})`;
      if (name === "matrix") return `translate(${values.slice(4).map(length)})matrix(${values.slice(0, 4)},0,0)`;
      return `${name}(${values}${name === "scale" ? "" : "deg"})`;
    })
    .join("");

/** A joint's settings, in the rig's lengths. @param {string} style @returns {import("./bloom-keyframes.js").Settings} */
function readSettings(style) {
  return Object.fromEntries(
    `--pivot:${WIDTH / 2}px ${HEIGHT / 2}px;${style}`
      .split(";")
      .filter((declaration) => declaration.trim())
      .map((declaration) => {
        const [, name = "", value] = declaration.match(/^\s*--(\w+)\s*:\s*(.*\S)/) ?? [];
        if (!SETTINGS.includes(name)) throw new Error(`"${declaration}" is not one of a joint's settings`);
        const scaled = value.replace(/(-?[\d.]+)px/g, (_, units) => length(Number(units)));
        if (/%|matrix|\dr?em/.test(value) || (name === "pivot" && !/^(0|\S+cqw) (0|\S+cqw)$/.test(scaled)))
          throw new Error(`"${declaration}" has a length that is not in px`);
        return [name, scaled];
      }),
  );
}

/** @param {string} kind @param {string} style @param {Assembly} assembly */
function jointStyle(kind, style, { name, keyframes }) {
  const settings = readSettings(style);
  const { pivot, asleep, faint, to = "none", every = "4000" } = settings;
  const bloom = name + keyframes.length;
  if (blooms(kind)) keyframes.push(`@keyframes ${bloom}{${bloomKeyframes(kind, settings)}}`);
  return Object.entries(blooms(kind) ? { pivot, asleep, faint, bloom } : { pivot, to: kind === "sway" && to, every })
    .flatMap(([setting, value]) => (value ? `--${setting}:${value}` : []))
    .join(";");
}

/** The earliest stage that a group holds. @param {Element} group */
const firstStage = (group) =>
  descendants(group)
    .map(({ attributes }) => attributes["data-stage"])
    .sort()[0];

/** @param {Element} group @param {Assembly} assembly @param {string} [within] The stage that it is inside. */
function layer(group, assembly, within) {
  const { class: classes, "data-stage": stage, transform, style, ...rest } = group.attributes;
  const [kind, secondKind] = jointKinds(group);
  if (group.name !== "g") throw new Error(`a <${group.name}> is or holds a joint, which only a <g> may`);
  if (secondKind) throw new Error(`one joint is both ${kind} and ${secondKind}`);
  if (kind && transform) throw new Error(`a joint has transform="${transform}"`);
  const lost = style && !kind ? "style" : Object.keys(rest).find((name) => !INHERITED.test(name));
  if (lost) throw new Error(`a group that is or holds a joint has ${lost}, which only still shapes may have`);

  const placing = kind ? jointStyle(kind, style ?? "", assembly) : transform && `transform:${cssTransform(transform)}`;
  const wakes = kind && (stage ?? within ?? firstStage(group));
  const attributes = { "data-stage": stage, "data-wakes": wakes, class: classes, style: placing };
  const placed = tag("i", attributes, layers(group, assembly, stage ?? within));
  // On an element of their own they yield to the group's classes, as attributes do.
  const inherited = Object.entries(rest).map((declaration) => declaration.join(":"));
  return inherited.length ? tag("i", { style: inherited.join(";") }, placed) : placed;
}

/** A group's children in paint order. @param {Element} group @param {Assembly} assembly @param {string} [within] @returns {string} */
function layers(group, assembly, within) {
  /** @type {Element[][]} */
  const runs = [];
  for (const child of childElements(group)) {
    const last = runs.at(-1);
    if (last && !moves(last[0]) && !moves(child)) last.push(child);
    else runs.push([child]);
  }
  return runs.map((run) => (moves(run[0]) ? layer(run[0], assembly, within) : picture(run, assembly.byId))).join("");
}

/** The drawing's root, with its attributes in one order and its ids cut short. @param {string} svg @param {string} name */
function parse(svg, name) {
  /** @type {Element[]} */
  const roots = [];
  /** @type {import("svgo").CustomPlugin} */
  const keepRoot = {
    name: "keepRoot",
    fn: ({ children }) => void roots.push(...children.filter((child) => child.type === "element")),
  };
  optimize(svg, {
    plugins: [
      "sortAttrs",
      { name: "cleanupIds", params: { force: true } },
      { name: "prefixIds", params: { prefix: name, delim: "-", prefixClassNames: false } },
      keepRoot,
    ],
  });
  return roots[0];
}

/**
 * Phrasing content that looks and moves like the drawing.
 * @param {string} svg @param {string} name The automaton's. @param {string} path The drawing's file, for an error to name.
 */
export function rig(svg, name, path) {
  try {
    const root = parse(svg, name);
    const { viewBox, class: classes, ...rest } = root?.attributes ?? {};
    if (viewBox !== `0 0 ${WIDTH} ${HEIGHT}` || classes !== "automaton" || Object.keys(rest).join() !== "xmlns")
      throw new Error(`the root must have just xmlns, class="automaton" and viewBox="0 0 ${WIDTH} ${HEIGHT}"`);
    const named = descendants(root).filter(({ attributes }) => attributes.id);
    const byId = new Map(named.map((element) => [element.attributes.id, element]));
    /** @type {string[]} */
    const keyframes = [];
    const body = layers(root, { name, byId, keyframes });
    // Only inside an <svg> is a <style> phrasing content.
    return tag(
      "span",
      { class: classes },
      body + tag("svg", { display: "none" }, tag("style", {}, keyframes.join(""))),
    );
  } catch (error) {
    throw new Error(`${path} cannot become a rig: ${/** @type {Error} */ (error).message}.`, { cause: error });
  }
}
