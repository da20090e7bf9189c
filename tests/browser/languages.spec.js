// Every screen in every language, and how a language is chosen.
import { readFileSync } from "node:fs";
import { CAMPAIGN, apply, choose, jamLine, reach, snapshot, visit } from "../../scripts/lib/driver.js";
import { starbloomTour, studyTour } from "../../scripts/lib/side-tours.js";
import { tour } from "../../scripts/lib/tour.js";
import { sentences } from "../../scripts/site/words.js";
import { expectScreenMatchesRules } from "./support/page.js";
import { expect, hurry, test } from "./support/test.js";
import { allText, misfits } from "./support/text.js";

const served = (path) => JSON.parse(readFileSync(`dist/${path}`, "utf8"));
const LANGUAGES = served("config.json").languages;
const WORDS = Object.fromEntries(
  LANGUAGES.map((tag) => [tag, Object.fromEntries(sentences(served(`locales/${tag}.json`)))]),
);
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("every catalogue has English's keys and placeholders", () => {
  const placeholders = (words) =>
    Object.entries(words).map(([key, text]) => [key, [...new Set(text.match(/{{.*?}}/g))].sort()]);
  expect(LANGUAGES).toEqual(["en", "es", "de", "ja"]);
  for (const tag of LANGUAGES)
    expect(Object.fromEntries(placeholders(WORDS[tag])), tag).toEqual(Object.fromEntries(placeholders(WORDS.en)));
});

/** Measures a screen in both sizes of text. */
async function measure(page, name) {
  const faults = [];
  for (const isLarge of [true, false]) {
    await page.evaluate((isLarge) => document.documentElement.classList.toggle("large-text", isLarge), isLarge);
    faults.push(...(await page.evaluate(misfits)).map((fault) => `${name}${isLarge ? ", large" : ""}: ${fault}`));
  }
  return faults;
}

/** A tester's id is no word. */
const latin = (texts) => texts.flatMap((text) => text.replace(/[0-9a-f-]{8,}/g, "").match(/[a-z]{2,}/gi) ?? []);

for (const tag of LANGUAGES) {
  test.describe(tag, () => {
    test.use({ locale: tag });

    for (const [name, walk] of Object.entries({ game: tour, study: studyTour, Starbloom: starbloomTour })) {
      test(`the ${name} fits the smallest phone${tag === "ja" ? ", and has no English" : ""}`, async ({ page }) => {
        await hurry(page);
        const faults = [];
        const results = await walk(page, async (stop) => {
          if (stop !== "bloom") faults.push(...(await measure(page, stop)));
          if (tag === "ja") faults.push(...latin(await page.evaluate(allText)).map((word) => `${stop}: ${word}`));
        });
        expect(faults).toEqual([]);
        if (walk === studyTour) expect(results).toContain(`"language":"${tag}"`);
      });
    }

    test("the longest titles and status lines fit the board", async ({ page }) => {
      const longest = (pattern, count) =>
        Object.entries(WORDS[tag])
          .filter(([key]) => pattern.test(key))
          .sort((a, b) => b[1].length - a[1].length)
          .slice(0, count);
      const [[, plate]] = longest(/^content\.plates/, 1);
      const faults = [];
      const tryLines = async (pattern) => {
        for (const [, text] of longest(pattern, 16)) {
          await page
            .locator('[data-part="line"]')
            .evaluate(
              (part, text) => (part.textContent = text),
              text.replace("{{plate}}", plate).replace(/{{\w+}}/g, "3"),
            );
          faults.push(...(await measure(page, page.viewportSize().height)));
        }
      };
      await visit(page, `#/level/${CAMPAIGN[2].id}`);
      await tryLines(/^(hint|lesson|inspect|advice)\./);
      await apply(page, await jamLine(page, CAMPAIGN[2]));
      await tryLines(/^advice\.(?!blame|winnable|undecided)/);
      await page.setViewportSize({ width: 320, height: 553 });
      await tryLines(/^advice\.(?!blame|winnable|undecided)/);
      for (const [key, title] of longest(/^content\.boards/, 3)) {
        await visit(page, `#/level/${key.split(".")[2]}`);
        await expect(page.locator("main h1")).toHaveText(title);
        faults.push(...(await measure(page, key)));
      }
      expect([...new Set(faults)]).toEqual([]);
    });
  });
}

test("a pseudo-language 40% longer leaves no word untranslated on any screen", async ({ page }) => {
  test.slow();
  const pseudo = Object.entries(WORDS.en).map(([key, text]) => [
    key,
    `«${text}${"~".repeat(Math.ceil(text.length * 0.4))}»`,
  ]);
  await page.route("**/config.json", (route) =>
    route.fulfill({ json: { ...served("config.json"), languages: ["ja-XA"] } }),
  );
  await page.route("**/locales/ja-XA.json", (route) => route.fulfill({ json: Object.fromEntries(pseudo) }));
  const outside = (text) => (/«[^«»]*»/.test(text) ? outside(text.replace(/«[^«»]*»/g, "")) : text);
  const untranslated = [];
  // It is tagged as Japanese, so that the dates and lists that `Intl` writes have no Latin letters.
  const stop = async (name) =>
    untranslated.push(...latin((await page.evaluate(allText)).map(outside)).map((word) => `${name}: ${word}`));
  await hurry(page);
  for (const walk of [tour, studyTour, starbloomTour]) await walk(page, stop);
  expect(untranslated).toEqual([]);
});

test.describe("a Mexican phone", () => {
  test.use({ locale: "es-MX" });

  test("gets Spanish, and fetches no other language", async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(/(locales\/|words-|fraunces-de).*/.exec(request.url())?.[0]));
    await visit(page, "#/daily/2026-03-05");
    await expectLanguage(page, "es");
    await expect(page.locator("main")).toContainText("5 de marzo de 2026");
    expect(fetched.filter(Boolean)).toEqual(["locales/es.json"]);
    expect(served(await page.locator("[rel=manifest]").getAttribute("href")).lang).toBe("es");
  });

  test("follows the link over its setting, and its setting over its list", async ({ page }) => {
    await visit(page, "?lang=DE");
    await expectLanguage(page, "de");
    await choose(page, "common.settings");
    await button(page, "日本語").tap();
    await expect(button(page, "日本語")).toHaveAttribute("aria-pressed", "true");
    for (const [link, tag] of [
      [page.url(), "ja"],
      ["starbloom/", "ja"],
      ["./?lang=en", "en"],
      ["./?lang=tlh", "ja"],
    ]) {
      await page.goto("about:blank");
      await page.goto(link);
      await expectLanguage(page, tag);
    }
  });

  test("is asked for consent in a study's own language", async ({ page }) => {
    await page.route("**/studies/fixed.json", (route) => route.fulfill({ json: { language: "de" } }));
    await page.goto("#/study/fixed");
    await reach(page, "consent");
    expect(await page.locator("main h1").textContent()).toBe(WORDS.de["consent.title"]);
  });
});

test("changing language in the middle of a board loses nothing, in another tab too", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, "");
  await visit(page, `#/level/${CAMPAIGN[4].id}`);
  await apply(page, CAMPAIGN[4].certificate.solution.slice(0, 4));
  const before = await snapshot(page);
  await choose(page, "board.pause", "common.settings");
  await button(page, "Deutsch").tap();
  await expectLanguage(page, "de");
  await choose(page, "common.back", "common.resume");
  expect(await snapshot(page)).toEqual(before);
  await expectScreenMatchesRules(page);
  await choose(page, "board.undo");
  expect((await page.evaluate(allText)).join()).not.toMatch(/Tray|plate|Undo|moves/);
  expect((await snapshot(page)).pins).toHaveLength(before.pins.length + 1);
  await expect(button(other, WORDS.de["home.chapters"])).toBeVisible();
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a language that does not load leaves the old one, and says so", async ({ page }) => {
    await page.route("**/locales/de.json", (route) => route.abort());
    await visit(page, "");
    await choose(page, "common.settings");
    await button(page, "Deutsch").tap();
    await expect(page.locator("#languages")).toContainText(WORDS.en["language.unavailable"]);
    await expect(button(page, "English")).toHaveAttribute("aria-pressed", "true");
  });
});
