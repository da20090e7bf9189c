import { monkey } from "./support/monkey.js";
import { hand, holdBeats, open, progress, runTo, seen, snapshot, started, validSwap } from "./support/starbloom.js";
import { expect, test } from "./support/test.js";

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape"];

test("whatever a monkey does, the screen equals the rules", async ({ page }) => {
  const { inputs, below, pick } = monkey();
  const anywhere = () => ({ x: below(320), y: below(454) });
  const anyCell = () => [below(7), below(6)];
  const screen = () => page.evaluate(() => document.body.dataset.screen);

  await holdBeats(page, { freeze: true });
  await open(page, "#/level/8", { "starbloom:progress": progress(12) });
  const hands = [await hand(page, "mouse"), await hand(page, "touch")];

  async function pressOneOf(selector) {
    const middles = await page.evaluate((selector) => {
      const boxes = [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
      return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    }, selector);
    const { x, y } = pick(middles);
    await page.mouse.click(x, y);
  }

  async function reload() {
    const before = await snapshot(page);
    await page.reload();
    await started(page);
    expect(await snapshot(page)).toEqual(before);
  }

  async function scribble() {
    const player = pick(hands);
    await player.press({ x: 20 + below(280), y: 64 + below(326) });
    await player.move(anywhere());
    await (player === hands[1] && below(2) ? player.touch("touchCancel") : player.release());
  }

  const swapValidly = async () => pick(hands).drag(...validSwap((await snapshot(page)).grid));
  const inPlay = [
    ...Array(4).fill(swapValidly),
    ...Array(2).fill(scribble),
    ...Array(2).fill(() => pick(hands).tap(anyCell())),
    ...Array(2).fill(() => page.keyboard.press(pick(KEYS))),
    () => pressOneOf(".ability, .round"),
  ];

  let compared = 0;
  for (let input = 0; input < inputs; input++) {
    const now = await screen();
    if (below(50) === 0) await reload();
    else if (now === "ready" || now === "animating") await pick(inPlay)();
    else await pressOneOf(below(3) ? ":is(.card, footer) .primary" : ":is(.card, footer) button");

    // Some turns are left part-played for the next input to interrupt.
    if (below(3)) await runTo(page);
    else await page.evaluate(() => window.endBeat());
    if ((await screen()) !== "ready") continue;
    expect(await seen(page), `after input ${input}`).toEqual(await snapshot(page));
    compared++;
  }
  expect(compared).toBeGreaterThan(inputs / 3);
});
