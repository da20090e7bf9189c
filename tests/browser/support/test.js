// Playwright's `test`, with dist/ served as the base address and every console error a failure.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../../scripts/lib/site-server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** A pattern for the console errors that a test provokes on purpose. */
  expectedErrors: [null, { option: true }],
  context: async ({ context, expectedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    await use(context);
    expect(errors.filter((text) => !expectedErrors?.test(text))).toEqual([]);
  },
});

/** Plays every animation twenty times as fast, for a test that looks only at where they end. */
export async function hurry(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 20 });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
