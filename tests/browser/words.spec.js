// The catalogue, as a site's owner edits it.
import { rmSync, writeFileSync } from "node:fs";
import { cached, press, test, visit } from "./support/host.js";
import { expectScreen } from "./support/page.js";
import { expect } from "./support/test.js";

const path = (host) => `${host.folder}/locales/en.json`;
const button = (page, name) => page.getByRole("button", { name, exact: true });

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a language is added by a file and a line of config.json, and has its own plurals", async ({ page, host }) => {
    writeFileSync(`${host.folder}/config.json`, JSON.stringify({ languages: ["en", "pl"] }));
    const board = {
      pause: "Pauza",
      moves_one: "{{count}} ruch",
      moves_few: "{{count}} ruchy",
      moves_many: "{{count}} ruchów",
    };
    writeFileSync(`${host.folder}/locales/pl.json`, JSON.stringify({ board }));
    await page.goto("?lang=pl#/level/flower-1");
    await expect(page.locator("main")).toContainText("0 ruchów");
    await page.evaluate(() =>
      pinbloom
        .level()
        .certificate.solution.slice(0, 2)
        .forEach((pin) => pinbloom.apply(pin)),
    );
    await expect(page.locator("main")).toContainText("2 ruchy");
    await press(page, "Pauza");
    await press(page, "Settings");
    await expect(page.locator("#languages button")).toHaveText(["English", "Polski"]);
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

test.describe(() => {
  test.use({ locale: "ja" });

  test("both games work offline in the language of a first visit, and keep no other", async ({ page, host }) => {
    await visit(page, "starbloom/");
    await visit(page);
    const kept = Object.values(await cached(page, host.url)).flat();
    expect(kept.filter((file) => file.includes("locales"))).toEqual(["locales/ja.json"]);
    host.close();
    for (const link of ["starbloom/", "./"]) {
      await page.goto(link);
      await expect(button(page, "設定")).toBeVisible();
    }
  });
});
