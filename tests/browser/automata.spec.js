// The game's automata are rigs of HTML layers. Each must look like its flat drawing, and move only whole layers.
import { readFileSync } from "node:fs";
import { CAMPAIGN, apply, press, reach, returning, stillness, visit } from "../../scripts/lib/driver.js";
import { entries, flatArt, riggedArt } from "../../scripts/site/content.js";
import { rig } from "../../scripts/site/rig.js";
import { expect, test } from "./support/test.js";

const sheet = (name) => readFileSync(`crates/art/styles/${name}.css`, "utf8");
/** What the joints of docs/automata.md mean, said directly of a flat drawing. */
const FLAT_MOTION = `
  .part, .act, .emit, .sway, .spin { --to: none; --at: 0; --for: 700; --times: 1; --every: 4000; }
  .blooming :is(.part, .act, .emit) {
    animation: var(--movement) calc(var(--for) * 1ms) calc(var(--at) * 1ms) var(--times);
  }
  .part { --movement: wake cubic-bezier(0.45, 0, 0.25, 1.18) backwards; }
  .act { --movement: gesture ease-in-out; }
  .emit { --movement: emit ease-out; }
  .idling .sway { animation: sway calc(var(--every) * 1ms) ease-in-out infinite; }
  .idling .spin { animation: spin calc(var(--every) * 1ms) linear infinite; }
  @keyframes wake { from { transform: var(--asleep); opacity: var(--faint); } }
  @keyframes gesture { 35%, 65% { transform: var(--to); } }
  @keyframes emit { 15%, 70% { opacity: 1; } to { transform: var(--to); } }
  @keyframes sway { 50% { transform: var(--to); } }
  @keyframes spin { to { transform: rotate(360deg); } }`;
const POSES = [
  "",
  'class="asleep"',
  'data-restored="2"',
  'class="blooming" data-time="600"',
  'class="blooming" data-time="1400"',
  'class="idling" data-time="1700"',
];
/** Not the drawing's own width, so that a length which fails to scale shows. */
const [WIDTH, CELL] = [260, 320];
const DENSITY = 2;
/** Pixels of one pose that anti-aliasing may leave unexplained. */
const TOLERANCE = 60;

/** One picture of the art in every pose, side by side. */
async function photograph(page, art, motion) {
  await page.setContent(`<style>${sheet("automaton")}${motion}
    body { display: flex; margin: 0; }
    div { flex: none; width: ${WIDTH}px; padding: 20px ${(CELL - WIDTH) / 2}px; overflow: clip; }
    </style>${POSES.map((pose) => `<div ${pose}>${art}</div>`).join("")}`);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      const joint = animation.effect.target;
      animation.currentTime = Number(joint.closest("[data-time]").dataset.time);
      // A paused layer is resampled, which blurs hairlines. A plain matrix is drawn in place.
      const { transform, opacity } = getComputedStyle(joint);
      const { a, b, c, d, e, f } = new DOMMatrix(transform);
      Object.assign(joint.style, { transform: `matrix(${[a, b, c, d, e, f]})`, opacity, animation: "none" });
    }
  });
  return (await page.screenshot()).toString("base64");
}

/** For each pose, how many pixels of either picture have a colour that is no blend of the other's nearby. */
async function countStrayPixels({ pictures, cell }) {
  const SLACK = 40;
  const [first, second] = await Promise.all(
    pictures.map(async (picture) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height);
    }),
  );
  const row = first.width * 4;
  const neighbours = [-row, 0, row].flatMap((offset) => [offset - 4, offset, offset + 4]);
  const strays = (own, other, index) => {
    const nearby = neighbours.map((offset) => other[index + offset] ?? other[index]);
    return own[index] < Math.min(...nearby) - SLACK || own[index] > Math.max(...nearby) + SLACK;
  };
  const counts = Array(first.width / cell).fill(0);
  const [a, b] = [first.data, second.data];
  for (let pixel = 0; pixel < a.length; pixel += 4) {
    for (let index = pixel; index < pixel + 3; index++) {
      if (Math.abs(a[index] - b[index]) <= SLACK || !(strays(a, b, index) || strays(b, a, index))) continue;
      counts[Math.floor((pixel % row) / 4 / cell)]++;
      break;
    }
  }
  return counts;
}

async function strayPixels(page, flat, rigged) {
  const pictures = [await photograph(page, flat, FLAT_MOTION), await photograph(page, rigged, sheet("rig"))];
  return page.evaluate(countStrayPixels, { pictures, cell: CELL * DENSITY });
}

const drawing = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" class="automaton" viewBox="0 0 312 336">${content}</svg>`;

test.describe("beside its flat drawing", () => {
  test.use({ viewport: { width: CELL * POSES.length, height: CELL }, deviceScaleFactor: DENSITY, isMobile: false });

  test("every rig looks the same in every pose", async ({ page }) => {
    for (const name of entries("crates/art/automata")) {
      const counts = await strayPixels(page, flatArt(name), riggedArt(name));
      POSES.forEach((pose, index) => expect.soft(counts[index], `${name} ${pose}`).toBeLessThanOrEqual(TOLERANCE));
    }
  });

  test("a rig keeps inherited paint, clips and every kind of transform", async ({ page }) => {
    const flat = drawing(`<defs><clipPath id="half"><rect width="40" height="90"/></clipPath></defs>
      <g class="rose" stroke-width="9" stroke-dasharray="20 14" transform="rotate(20 90 60) skewX(12) translate(70)">
        <g class="part fine" stroke-width="14" style="--pivot:40px 40px;--asleep:translate(30px,0) rotate(30deg)">
          <circle cx="40" cy="40" r="36" clip-path="url(#half)"/>
        </g>
        <g transform="matrix(0 1 -1 0 150 90)">
          <g class="sway" style="--pivot:0px 0px;--to:scale(.7)"><polygon points="0,0 90,10 40,80"/></g>
        </g>
      </g>`);
    expect(Math.max(...(await strayPixels(page, flat, rig(flat, "sample", "sample.svg"))))).toBeLessThanOrEqual(
      TOLERANCE,
    );
  });

  test("one joint out of place is noticed", async ({ page }) => {
    const flat = flatArt("flower");
    const bent = rig(flat.replace("--asleep:rotate(-85deg)", "--asleep:rotate(-75deg)"), "bent", "bent.svg");
    const counts = await strayPixels(page, flat, bent);
    expect(counts[POSES.indexOf('class="asleep"')]).toBeGreaterThan(TOLERANCE);
  });
});

test("a drawing that cannot be rigged is refused with its file and the cause", () => {
  const joint = (attributes, content = '<circle r="4"/>') => `<g class="part" ${attributes}>${content}</g>`;
  const pivot = 'style="--pivot:0px 0px"';
  for (const [svg, cause] of [
    [drawing(joint(`${pivot} transform="scale(2)"`)), "a joint has transform"],
    [drawing(joint('style="--speed:2"')), "not one of a joint's settings"],
    [drawing(joint('style="--at:1500;--for:500"')), "within 1900 ms"],
    [drawing(joint('style="--pivot:50% 50%"')), "in px"],
    [drawing(`<g clip-path="url(#half)">${joint(pivot)}</g>`), "has clip-path"],
    [drawing(`<circle class="spin" ${pivot} r="4"/>`), "only a <g>"],
    [drawing(joint(pivot, "<text>Hello</text>")), "<text> is not a shape"],
    [drawing(joint(pivot, '<use href="#odd-missing"/>')), "#odd-missing"],
    [drawing("").replace("312", "300"), "viewBox"],
  ])
    expect(() => rig(svg, "odd", "odd.svg")).toThrow(new RegExp(`^odd.svg cannot become a rig: .*${cause}`));
});

test("Home, the shelf and a bloom move whole layers, and nothing inside an SVG", async ({ page }) => {
  /** Runs in the page, in the same task as any move, so that a bloom cannot end first. */
  const survey = (moves) => {
    moves.forEach((id) => pinbloom.apply(id));
    const targets = document.getAnimations().map(({ effect }) => effect.target);
    return {
      isMoving: targets.some((target) => target.closest(".automaton")),
      shapes: targets.filter((target) => target.ownerSVGElement).map((target) => target.cloneNode().outerHTML),
    };
  };
  const expectOnlyLayersToMove = async (moves = []) =>
    expect(await page.evaluate(survey, moves)).toEqual({ isMoving: true, shapes: [] });

  await returning(page, { solved: 8 });
  await visit(page, "");
  await reach(page, "home");
  await expectOnlyLayersToMove();

  await press(page, "Chapters");
  await reach(page, "shelf");
  await expectOnlyLayersToMove();

  const { id, certificate } = CAMPAIGN[0];
  await visit(page, `#/level/${id}`);
  await apply(page, certificate.solution.slice(0, -1));
  await stillness(page);
  await expectOnlyLayersToMove(certificate.solution.slice(-1));
});
