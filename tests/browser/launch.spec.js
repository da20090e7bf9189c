// The first load: what it fetches, what it allows, and what it says when it cannot go on.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { firstMoveFiles } from "../../scripts/site/first-move.js";
import { filesIn, press, test } from "./support/host.js";
import { expectScreen } from "./support/page.js";
import { expect } from "./support/test.js";
import { paints } from "./support/vision.js";

test.use({ serviceWorkers: "block" });

/** Takes files off the host. Returns how to put them back. */
function withhold(host, pattern) {
  const paths = filesIn(host.folder)
    .filter((name) => pattern.test(name))
    .map((name) => `${host.folder}/${name}`);
  expect(paths).not.toEqual([]);
  paths.forEach((path) => renameSync(path, `${path}.away`));
  return () => paths.forEach((path) => renameSync(`${path}.away`, path));
}

async function expectRetryReachesHome(page, message, mend) {
  await page.goto("");
  await expect(page.getByRole("status")).toContainText(message);
  await expectScreen(page, "launch");
  await mend();
  await press(page, "Try again");
  await expectScreen(page, "home");
}

test.describe("a failed load", () => {
  test.use({ expectedErrors: /404|SyntaxError/ });

  for (const part of ["wasm", "js"]) {
    test(`of the ${part} is reported on the launch screen, with a retry`, ({ page, host }) =>
      expectRetryReachesHome(page, "did not load", withhold(host, new RegExp(`^game-\\w+\\.${part}$`))));
  }

  for (const [what, pattern, message] of [
    ["damaged wasm", /^game-.*wasm$/, "did not load"],
    ["a script that the browser cannot parse", /^game-.*js$/, "too old"],
  ]) {
    test(`of ${what} is reported on the launch screen, with a retry`, async ({ page, host }) => {
      const whole = readFileSync(host.path(pattern));
      writeFileSync(host.path(pattern), "syntax of the future");
      await expectRetryReachesHome(page, message, () => writeFileSync(host.path(pattern), whole));
    });
  }

  for (const [what, pattern, control, screen] of [
    ["a level", /levels\/flower-1\.json$/, "Play", "ready"],
    ["an automaton", /^content-\w+\/automata\/flower\.json$/, "Play", "ready"],
    ["a daily pack", /^content-\w+\/daily\//, "Daily", "daily"],
  ]) {
    test(`of ${what} gets the Error screen, and Retry works`, async ({ page, host }) => {
      const putBack = withhold(host, pattern);
      await page.goto("");
      await press(page, control);
      await expectScreen(page, "error");
      putBack();
      await press(page, "Retry");
      await expectScreen(page, screen);
    });
  }
});

for (const [lack, message] of [
  ["color-mix", "too old"],
  ["adoptedStyleSheets", "too old"],
  [":has(", "too old"],
  ["WebAssembly", "needs WebAssembly"],
]) {
  test(`a browser without ${lack} is told so, and can retry`, async ({ page }) => {
    await page.addInitScript((lack) => {
      if (sessionStorage.upgraded) return;
      const supports = CSS.supports;
      CSS.supports = (...query) => !query.join().includes(lack) && supports(...query);
      delete window[lack];
      delete Document.prototype[lack];
    }, lack);
    await expectRetryReachesHome(page, message, () => page.evaluate(() => (sessionStorage.upgraded = "yes")));
  });
}

test.describe("the content security policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  for (const link of ["", "workbench/", "starbloom/"]) {
    test(`of /${link} allows inline script by hash alone`, async ({ page }) => {
      await page.goto(link);
      await expect(page.locator("#launch")).toBeHidden();
      const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
      const sources = /script-src ([^;]+)/.exec(policy)[1].split(" ");
      expect(sources.filter((source) => !source.startsWith("'sha256-"))).toEqual(["'self'", "'wasm-unsafe-eval'"]);

      await page.evaluate(() => {
        Object.assign(window, { ran: [], refused: [] });
        addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
        document.body.appendChild(document.createElement("script")).textContent = "ran.push('script')";
        document.body.setAttribute("onclick", "ran.push('handler')");
        document.body.click();
      });
      await expect.poll(() => page.evaluate(() => window.refused)).toEqual(["script-src-elem", "script-src-attr"]);
      expect(await page.evaluate(() => window.ran)).toEqual([]);
    });
  }
});

for (const link of ["", "workbench/", "starbloom/"]) {
  test(`/${link} asks extensions and browsers to leave its colours alone`, async ({ page }) => {
    const look = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return paints(page);
    };
    await page.goto(link);
    await expect(page.locator("#launch")).toBeHidden();
    await expect(page.locator('meta[name="darkreader-lock"]')).toBeAttached();
    await expect(page.locator('meta[name="color-scheme"]')).toHaveAttribute("content", /dark/);
    expect(await look("dark")).toEqual(await look("light"));
  });
}

test("the manifest, icons and card resolve under a sub-path", async ({ page, request, host }) => {
  await page.goto("");
  const address = (selector) => page.locator(selector).evaluate((link) => link.href);
  const manifestAddress = await address("link[rel=manifest]");
  const manifest = await (await request.get(manifestAddress)).json();
  const resolve = (path) => new URL(path, manifestAddress).href;
  expect([manifest.start_url, manifest.scope].map(resolve)).toEqual([`${host.url}index.html`, host.url]);

  const measure = (src) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const icon of manifest.icons) expect(await measure(resolve(icon.src))).toBe(icon.sizes);
  expect(await measure(await address("link[rel=apple-touch-icon]"))).toBe("180x180");
  expect(await measure(await address("link[rel=icon]"))).toMatch(/^(\d+)x\1$/);
  const card = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect(await measure(card.replace(process.env.PINBLOOM_ADDRESS ?? "", "./"))).toBe("1200x630");
});

test("the weighed files are exactly those fetched from a cold Home to the first move", async ({ page, host }) => {
  await page.goto("");
  await press(page, "Play");
  await expectScreen(page, "ready");
  await page.locator(`[data-pin="${await page.evaluate(() => pinbloom.snapshot().legal[0])}"]`).click();
  await expectScreen(page, "inspecting");
  // A phone fetches these two of its own accord; a browser with no window may not.
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("link[rel=icon], link[rel=manifest]")].map((link) => fetch(link.href))),
  );
  const fetched = () => [...new Set(host.requests.map((path) => path || "index.html"))].sort();
  await expect.poll(fetched).toEqual(firstMoveFiles().sort());

  await page.locator('[data-pin][aria-pressed="true"]').click();
  await expectScreen(page, "ready");
  expect(fetched()).toEqual(firstMoveFiles().sort());
});

test("no page carries the build's instructions or a comment", ({ host }) => {
  const pages = filesIn(host.folder).filter((name) => name.endsWith(".html"));
  expect(pages).toHaveLength(3);
  for (const name of pages) expect(readFileSync(`${host.folder}/${name}`, "utf8"), name).not.toMatch(/data-trunk|<!--/);
});
