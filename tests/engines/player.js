// A player's hands and eyes, over a WebDriver session.
import { mkdirSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../scripts/lib/site-server.js";
import { ENGINES } from "./engines.js";
import { withSession } from "./webdriver.js";

const SHOTS = "shots/engines";

class Player {
  constructor(session, site, engine) {
    Object.assign(this, { session, site, engine });
  }

  /** Opens a link as a newcomer, with nothing saved. */
  async arrive(link, [width, height]) {
    await this.session.goto(`${this.site}icon-180.png`);
    await this.session.evaluate(() => localStorage.clear());
    await this.session.resize(width, height);
    await this.session.goto(new URL(link, this.site).href);
  }

  read = (look, ...args) => expect.poll(() => this.session.evaluate(look, ...args), { intervals: [50] });
  sees = (screen) => this.read(() => document.body.dataset.screen).toBe(screen);
  snapshot = () => this.session.evaluate(() => pinbloom.snapshot());
  tap = (selector) => this.session.click((selector) => document.querySelector(selector), selector);

  press(name) {
    const named = (name) =>
      [...document.querySelectorAll("button")].find(
        (button) => !button.closest("[inert]") && (button.ariaLabel ?? button.textContent).trim().startsWith(name),
      );
    return this.session.click(named, name);
  }

  /** Taps a pin until it leaves: twice, or more often while a mixing move's warning must show. */
  async release(...pins) {
    for (const pin of pins) {
      await expect(async () => {
        await this.tap(`[data-pin="${pin}"]`);
        expect((await this.snapshot()).pins).not.toContain(pin);
      }).toPass({ intervals: [0], timeout: 30_000 });
    }
  }

  /** Saves a picture of the screen at rest, which must not be wider than the window. */
  async photograph(name) {
    await this.read(() => document.fonts.status).toBe("loaded");
    const overflow = await this.session.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        else animation.pause();
      }
      return document.documentElement.scrollWidth - innerWidth;
    });
    mkdirSync(SHOTS, { recursive: true });
    writeFileSync(`${SHOTS}/${name}-${this.engine}.png`, await this.session.screenshot());
    expect(overflow).toBeLessThanOrEqual(0);
  }
}

export const test = base.extend({
  player: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const site = await serveSite();
      const play = (session) => use(new Player(session, site.url, project.name));
      await withSession(ENGINES[project.name], play).finally(site.close);
    },
    { scope: "worker", timeout: 120_000 },
  ],
});
