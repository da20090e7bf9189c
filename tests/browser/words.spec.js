// The catalogue, as a site's owner edits it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { press, test, visit } from "./support/host.js";
import { expectScreen } from "./support/page.js";
import { expect } from "./support/test.js";

const path = (host) => `${host.folder}/locales/en.json`;
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Every sentence between marks, so that any word without them is not from the catalogue. */
const marked = (words) =>
  typeof words === "string"
    ? `«${words}»`
    : Object.fromEntries(Object.entries(words).map(([key, value]) => [key, marked(value)]));

async function expectOnlyMarkedWords(page) {
  const unmarked = await page.evaluate(() => {
    const app = document.getElementById("app").cloneNode(true);
    app.querySelectorAll("style").forEach((style) => style.remove());
    const labels = [...app.querySelectorAll("[aria-label], [alt]")].map((each) => each.ariaLabel ?? each.alt);
    const outside = (text) => (/«[^«»]*»/.test(text) ? outside(text.replace(/«[^«»]*»/g, "")) : text);
    const texts = [app.textContent, document.getElementById("announcer").textContent, ...labels];
    return texts.flatMap((text) => outside(text).match(/\p{L}+/gu) ?? []);
  });
  expect(unmarked).toEqual([]);
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("every word of both games and the kit comes from the site's catalogue", async ({ page, host }) => {
    writeFileSync(path(host), JSON.stringify(marked(JSON.parse(readFileSync(path(host), "utf8")))));
    for (const [link, ...controls] of [
      ["", "Chapters", "Chapter 2", "Unlock the full game", "Unlock", "Simulate failure", "Shelf", "seed shop"],
      ["", "Chapters", "First Petals", "Play", "free", "Hint", "Pause", "Settings", "Reset progress"],
      ["#/daily", "Play"],
      ["#/nowhere"],
      ["#/study/first-session", "Yes, record", "Skip", "Pause", "End playtest", "End playtest", "Skip"],
      ["starbloom/"],
      ["starbloom/#/level/1", "Play", "Pause", "Settings"],
    ]) {
      await page.goto("about:blank");
      await page.goto(link);
      for (const control of [null, ...controls]) {
        if (control) await press(page, control);
        await expect(page.locator("body")).not.toHaveAttribute("data-screen", "launch");
        await expectOnlyMarkedWords(page);
      }
    }
  });

  test("a reworded line stays text, however it was saved, and a missing key keeps its words", async ({
    page,
    host,
  }) => {
    const words = JSON.stringify({ home: { chapters: "<b>Kapitel</b> ü" } });
    for (const encoding of ["utf8", "utf16le"]) {
      writeFileSync(path(host), `\ufeff${words}`, encoding);
      await page.goto("");
      await expect(button(page, "<b>Kapitel</b> ü")).toBeVisible();
      await expect(button(page, "Daily")).toBeVisible();
    }
  });

  test("a broken catalogue is left out whole, and the console says why", async ({ page, host }) => {
    writeFileSync(path(host), JSON.stringify({ home: { chapters: "Kapitel", daily: 3 } }));
    const [warning] = await Promise.all([
      page.waitForEvent("console", (line) => /catalogue/.test(line.text())),
      page.goto(""),
    ]);
    expect(warning.text()).toContain("home.daily");
    await expect(button(page, "Chapters")).toBeVisible();
  });

  test.describe(() => {
    test.use({ expectedErrors: /404/ });

    test("a site without its catalogue speaks as it was built", async ({ page, host }) => {
      rmSync(path(host));
      await page.goto("");
      await expect(button(page, "Chapters")).toBeVisible();
    });
  });
});

test("a rewording reaches a returning player at once, and is kept for offline", async ({ page, host }) => {
  await visit(page);
  writeFileSync(path(host), JSON.stringify({ home: { daily: "Today's" } }));
  await page.reload();
  await expect(button(page, "Today's")).toBeVisible();
  await expect
    .poll(() => page.evaluate(async () => (await caches.match("locales/en.json")).text()))
    .toContain("Today's");
  host.close();
  await page.reload();
  await expectScreen(page, "home");
  await expect(button(page, "Today's")).toBeVisible();
});
