// The npm tarball, installed outside the checkout.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { chromiumOptions } from "../../scripts/lib/chromium.js";
import { command } from "./support/command.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ mode: "default" });

let project;
/** Without what tells a process that it is one of this run's workers. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(PW|TEST_)/.test(name)));
const write = (name, text) => writeFileSync(join(project, name), text);
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8", env });
const evaluate = (code) => JSON.parse(run("node", "--input-type=module", "-e", code));

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "pinbloom-user-"));
  write("package.json", "{}");
  const tarball = readdirSync("target/npm").find((name) => name.endsWith(".tgz"));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", resolve("target/npm", tarball));
});
test.afterAll(() => rmSync(project, { recursive: true }));

test("it replays the command's traces of every bundled board and a daily pack exactly", () => {
  write("traces.jsonl", command(["traces", "levels", "www/daily/00.bin"]));
  const replayed = evaluate(`
    import { strictEqual } from "node:assert";
    import { readFileSync } from "node:fs";
    import { Board, levels, retiredLevels } from "pinbloom";
    const lines = readFileSync("traces.jsonl", "utf8").trim().split("\\n").map((line) => JSON.parse(line));
    for (const { level, start, games } of lines) for (const game of games) {
      const board = new Board(level);
      strictEqual(JSON.stringify(board.snapshot()), JSON.stringify(start));
      for (const step of game) {
        let refused;
        try { board[step.do](step.pin); } catch (error) { refused = error.code; }
        strictEqual(JSON.stringify([refused, board.snapshot()]), JSON.stringify([step.refused, step.snapshot]));
      }
    }
    console.log(JSON.stringify([lines.length - retiredLevels.length, levels.length, levels[0].id]));`);
  expect(replayed).toEqual([60 + 31, 60, "flower-1"]);
});

test("it reads and writes the command's links, and names what is wrong with a bad one", () => {
  const file = "tests/fixtures/boards/canopy.json";
  const [level, base] = [JSON.parse(readFileSync(file, "utf8")), "https://example.org/play/"];
  const { solution } = JSON.parse(command(["certify", file])).certificate;
  const link = command(["link", file, "--base", base, "--moves", `${solution[0]}`]).trim();
  const set = command(["link", "--set", file, "--title", "Ferns"]).trim();
  const answers = evaluate(`
    import { readLink, readSetLink, writeLink, writeSetLink } from "pinbloom";
    const [level, base, link, set] = ${JSON.stringify([level, base, link, set])};
    const code = (call) => { try { call(); } catch (error) { return error.code; } };
    const { moves, level: read } = readLink(link);
    console.log(JSON.stringify([
      writeLink(level, { base, moves }), writeSetLink([level], { title: readSetLink(set).title }), read.certificate.solution,
      readLink("#/level/moth-5").level.id, code(() => readLink(link.slice(0, -20))), code(() => readLink("#/level/none")),
      code(() => writeLink({})), code(() => writeLink(level, { moves: [9999] })),
    ]));`);
  expect(answers).toEqual([
    link,
    set,
    solution,
    "moth-5",
    "invalid-link",
    "invalid-link",
    "invalid-level",
    "no-such-pin",
  ]);
});

test("it is private, and serves require, TypeScript and a bundler for the browser", async ({ page }) => {
  expect(run("node", "-p", 'require("pinbloom/package.json").private + " " + require("pinbloom").levels.length')).toBe(
    "true 60\n",
  );
  const program = `import { Board, levels, type Snapshot } from "pinbloom";
    const board: Board = new Board(levels[0]);
    const last: Snapshot | undefined = board.solve()?.map((pin) => board.apply(pin)).pop();
    // @ts-expect-error A pin is a number.
    export const wrong = () => board.apply("1");
    document.title = last?.status ?? "";`;
  for (const name of ["use.mts", "use.cts"]) write(name, program);
  run(resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "node16", "use.mts", "use.cts");
  const [bundle] = buildSync({ entryPoints: [join(project, "use.mts")], bundle: true, write: false }).outputFiles;
  await page.addScriptTag({ content: bundle.text });
  await expect(page).toHaveTitle("solved");
});

test("the manual's Playwright test passes as it is printed", ({ baseURL }) => {
  mkdirSync(join(project, "node_modules/@playwright"));
  symlinkSync(resolve("node_modules/@playwright/test"), join(project, "node_modules/@playwright/test"));
  write(
    "manual.spec.js",
    /```js\n(import \{ expect, test \}[^`]*(?:`[^`]+`[^`]*)*?)```/.exec(readFileSync("docs/api.md", "utf8"))[1],
  );
  write(
    "playwright.config.js",
    `module.exports = ${JSON.stringify({ timeout: 0, use: { baseURL, launchOptions: chromiumOptions() } })}`,
  );
  return new Promise((done) =>
    execFile(resolve("node_modules/.bin/playwright"), ["test"], { cwd: project, env }, (_, output) => done(output)),
  ).then((output) => expect(output).toContain("1 passed"));
});
