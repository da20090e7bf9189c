// Shows a page as someone with a colour-vision deficiency would see it. It is fetched only when asked for.
//
// Safari cannot put an SVG filter on a composited layer, so the colours themselves are changed: in a copy of
// the styles, in the pictures that they and the markup name, and in the markup's own paint.

/** Full-severity matrices from Machado, Oliveira and Fernandes (2009), for linear RGB. */
const MATRICES: Record<string, number[][]> = {
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
const PAINTS = ["fill", "stroke", "stop-color", "color"];
/** A colour in hexadecimal, but not an id in a reference or a selector. */
const COLOR = /(?<!url\(["']?|href=["'])#([\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?![\w-]|[^"<>;{}]*\{)/gi;
const PICTURE = /url\("?([^")]+\.svg(?:\?\w+)?)"?\)/g;

const toLinear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
const fromLinear = (value: number): number => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055);

function recolor(text: string, matrix: number[][]): string {
  return text.replace(COLOR, (_, digits: string) => {
    const [red, green, blue, alpha = ""] = digits.length > 4 ? digits.match(/../g)! : [...digits].map((d) => d + d);
    const light = [red, green, blue].map((pair) => toLinear(parseInt(pair, 16) / 255));
    const seen = matrix.map((row) => row.reduce((sum, weight, channel) => sum + weight * light[channel], 0));
    const bytes = seen.map((value) => Math.round(255 * fromLinear(Math.min(1, Math.max(0, value)))));
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}${alpha}`;
  });
}

/** As a CSS value. A picture that cannot be fetched stays as it is. */
async function recolorPicture(address: string, matrix: number[][]): Promise<string> {
  const svg = await fetch(address).then(
    (reply) => reply.text(),
    () => "",
  );
  return `url("${svg ? `data:image/svg+xml,${encodeURIComponent(recolor(svg, matrix))}` : address}")`;
}

async function recolorStyles(css: string, matrix: number[][]): Promise<string> {
  const addresses = [...new Set([...css.matchAll(PICTURE)].map((found) => found[1]))];
  const pictures = await Promise.all(addresses.map((address) => recolorPicture(address, matrix)));
  return recolor(css, matrix).replace(PICTURE, (_, address: string) => pictures[addresses.indexOf(address)]);
}

/** Recolours all that the page holds or comes to hold, and returns the way to undo that. */
function simulate(matrix: number[][]): () => void {
  const [seen, originals] = [new Set<string | Element>(), new Map<Element, string>()];
  // Rules outrank attributes, so the markup is left as its app drew it. These rank below every other.
  const rules = document.head.insertBefore(document.createElement("style"), document.head.firstChild);
  const isNew = (thing: string | Element): boolean => seen.size < seen.add(thing).size;
  const restyle = (element: Element, attribute: string, declare: (value: string) => Promise<string> | string): void => {
    const value = element.getAttribute(attribute) ?? "";
    const selector = `:where([${attribute}="${CSS.escape(value)}"])`;
    if (isNew(selector)) void Promise.resolve(declare(value)).then((rule) => rules.append(`${selector}{${rule}}`));
  };
  const sweep = (): void => {
    for (const paint of PAINTS) {
      for (const shape of document.querySelectorAll(`[${paint}^="#"]`))
        restyle(shape, paint, (color) => `${paint}:${recolor(color.replace(/[^#\w]/g, ""), matrix)}`);
    }
    for (const image of document.querySelectorAll('img[src*=".svg"]'))
      restyle(image, "src", async (address) => `content:${await recolorPicture(address, matrix)}`);
    for (const style of [...document.querySelectorAll("style")].filter((each) => each !== rules && isNew(each))) {
      originals.set(style, style.textContent);
      void recolorStyles(style.textContent, matrix).then((css) => rules.isConnected && (style.textContent = css));
    }
  };
  const observer = new MutationObserver(sweep);
  observer.observe(document, { subtree: true, childList: true, attributeFilter: [...PAINTS, "src"] });
  sweep();
  return () => {
    observer.disconnect();
    rules.remove();
    originals.forEach((css, style) => (style.textContent = css));
  };
}

let shown: { matrix?: number[][]; undo?: () => void } = {};

/** Matches the page to the `vision-` class on its root. */
export function showVision(): void {
  const matrix = MATRICES[/vision-(\w+)/.exec(document.documentElement.className)?.[1] ?? ""];
  if (matrix === shown.matrix) return;
  shown.undo?.();
  shown = { matrix, undo: matrix && simulate(matrix) };
}
