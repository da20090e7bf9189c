// What the page shows, read from the DOM alone.
import { expect } from "./test.js";

/** Nothing scrolls, and every target is whole, on screen, at least 48 pixels and clear of the others. */
export async function expectBoardFits(page) {
  const faults = await page.evaluate(() => {
    const faults = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push(`scrolls: ${scrollWidth}x${scrollHeight}`);
    const parts = [...document.querySelectorAll("main button, [data-tray], .status p, .unsaved .note")].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
    const name = (part) => part.getAttribute("aria-label") ?? part.textContent;
    const boxes = parts.map((part) => part.getBoundingClientRect());
    boxes.forEach((box, index) => {
      const part = parts[index];
      if (part.matches("button") && Math.min(part.offsetWidth, part.offsetHeight) < 48)
        faults.push(`small: ${name(part)}`);
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        faults.push(`outside: ${name(part)}`);
      boxes.slice(0, index).forEach((other, earlier) => {
        const meet =
          box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
        if (meet) faults.push(`overlap: ${name(part)} and ${name(parts[earlier])}`);
      });
    });
    return faults;
  });
  expect(faults).toEqual([]);
}

/** Each colour's enamel and symbol, as the design gives them. */
const LOOKS = {
  poppy: "rgb(200, 64, 47) #triangle",
  marigold: "rgb(242, 182, 50) #star",
  cornflower: "rgb(37, 99, 176) #drop",
  mint: "rgb(127, 208, 174) #cross",
  plum: "rgb(77, 37, 82) #crescent",
};

/** The pins, braces and trays that are drawn are those of the rules state, each pin in its own colour and symbol. */
export const expectScreenMatchesRules = (page) => expect(() => compareWithRules(page)).toPass({ timeout: 5000 });

/** The scenery follows a tap by a frame, so one look may come too soon. */
async function compareWithRules(page) {
  const [drawn, rules] = await page.evaluate((looks) => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const state = document.querySelector(".play") && pinbloom.snapshot();
    if (!state || document.body.dataset.screen === "launch") return [null, null];
    const seen = (pin) =>
      `${getComputedStyle(pin.querySelector(".screw")).fill} ${pin.querySelector(".symbol").getAttribute("href")}`;
    const { pins } = pinbloom.level();
    const due = (id) => looks[pins.find((pin) => pin.id === id).color];
    const drawn = {
      pins: all("[data-pin]")
        .map((pin) => [Number(pin.dataset.pin), seen(pin)])
        .sort(([a], [b]) => a - b),
      braces: all(".plate:not(.gone)").length,
      trays: all("[data-tray]").map((tray) => all(".slot.landed", tray).map(seen)),
    };
    const rules = {
      pins: state.pins.map((id) => [id, due(id)]),
      braces: state.braces.length,
      trays: state.trays.map((tray) => tray.map(due)),
    };
    return [drawn, rules];
  }, LOOKS);
  expect(drawn).toEqual(rules);
}

export const expectScreen = (page, name) => expect(page.locator("body")).toHaveAttribute("data-screen", name);

/**
 * Wins by trial, error and Undo, knowing only what `look` reports: free pins with their symbols, and
 * each tray's symbols taken and held.
 */
export async function winByLooking({ look, release, undo }, lost = new Set()) {
  const { pins, trays } = await look();
  const position = pins.map((pin) => pin.id).join();
  if (!pins.length) return true;
  if (lost.has(position)) return false;
  const trayOf = (pin) => trays.find((tray) => tray.takes.includes(pin.symbol));
  const clean = pins.filter((pin) => pin.free && trayOf(pin).holds.every((held) => held === pin.symbol));
  const alike = (pin) => clean.filter((other) => other.symbol === pin.symbol).length + trayOf(pin).holds.length;
  const safe = clean.find((pin) => trayOf(pin).takes.length === 1);
  const promise = (pin) => (alike(pin) >= 3 ? 10 : 0) + trayOf(pin).holds.length;
  for (const pin of safe ? [safe] : clean.sort((a, b) => promise(b) - promise(a))) {
    await release(pin);
    if (await winByLooking({ look, release, undo }, lost)) return true;
    await undo();
  }
  lost.add(position);
  return false;
}
