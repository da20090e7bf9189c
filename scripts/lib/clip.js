// The work of scripts/clip, whose arguments it takes. With --check it only reads them.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium.js";
import { CAMPAIGN, RETIRED } from "./driver.js";
import { FPS, FRAMES, film, openBoard } from "./film.js";
import { serveSite } from "./site-server.js";

const USAGE = "Usage: scripts/clip BOARD --out FILE.mp4|.webp|.png [--at SECONDS] [--lang LANGUAGE]";
const PHONE = { width: 360, height: 640 };
/** Device pixels, and what ffmpeg is told. @type {Record<string, [number, string]>} */
const FORMATS = {
  ".png": [3, ""],
  ".mp4": [
    3,
    "-vf scale=out_color_matrix=bt709,format=yuv420p -c:v libx264 -crf 17 -preset fast -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart",
  ],
  // At a lower quality, whatever fades out leaves a ghost.
  ".webp": [2, "-vf fps=20,scale=270:-1:flags=lanczos -c:v libwebp_anim -quality 90 -loop 0"],
};

/** @param {string} cause @param {number} [status] @returns {never} */
function giveUp(cause, status = 1) {
  console.error(`Cannot continue: ${cause}${status === 2 ? `\n${USAGE}` : ""}`);
  process.exit(status);
}

/** @param {string} path */
const fromCaller = (path) => resolve(process.env.PINBLOOM_CALLED_FROM ?? ".", path);

function readArguments() {
  const text = /** @type {const} */ ({ type: "string" });
  try {
    const options = {
      out: { ...text, short: "o" },
      at: text,
      lang: text,
      check: /** @type {const} */ ({ type: "boolean" }),
    };
    const { values, positionals } = parseArgs({ allowPositionals: true, options });
    if (positionals.length !== 1 || !values.out) throw new Error("name one board, and a file with --out.");
    const ending = extname(values.out).toLowerCase();
    if (!FORMATS[ending]) throw new Error(`a clip cannot be written as "${ending}".`);
    const at = values.at === undefined ? undefined : Number(values.at);
    if (at !== undefined && !(ending === ".png" && at >= 0 && at <= FRAMES / FPS))
      throw new Error("--at takes 0 to 5 seconds, for a .png.");
    return { ...values, board: positionals[0], out: fromCaller(values.out), ending, at };
  } catch (error) {
    return giveUp(/** @type {Error} */ (error).message, 2);
  }
}

/** The command checks the board. Carried in a link, even a campaign board wakes its automaton whole. @param {string} board */
function linkTo(board) {
  const bundled = [...CAMPAIGN, ...RETIRED].find(({ id }) => id === board);
  if (!bundled && !existsSync(fromCaller(board.replace(/#\d+$/, ""))))
    giveUp(`${board} is neither a file nor the id of a bundled board.`);
  const command = ["run", "--quiet", "--locked", "--bin", "pinbloom", "--", "link", bundled ? "-" : fromCaller(board)];
  const { status, stdout, stderr } = spawnSync("cargo", command, {
    input: JSON.stringify(bundled ?? ""),
    encoding: "utf8",
  });
  if (status !== 0) giveUp(stderr.trim());
  return stdout.trim().includes("\n") ? giveUp(`name one board of the pack, as in ${board}#1.`) : stdout.trim();
}

/** @param {import("@playwright/test").Page} page @param {string} file @param {string} encoding */
async function record(page, file, encoding) {
  const ffmpeg = spawn("ffmpeg", [...`-v error -f image2pipe -framerate ${FPS} -i - ${encoding}`.split(" "), file], {
    stdio: ["pipe", "inherit", "inherit"],
  });
  const ended = once(ffmpeg, "close");
  for await (const frame of film(page)) {
    const picture = await page.screenshot({ type: "jpeg", quality: 98 });
    if (!ffmpeg.stdin.write(picture)) await once(ffmpeg.stdin, "drain");
    if ((frame + 1) % FPS === 0) console.error(`${frame + 1} of ${FRAMES} frames`);
  }
  ffmpeg.stdin.end();
  if ((await ended)[0] !== 0) throw new Error("ffmpeg failed.");
}

const { board, out, ending, at, lang = "en", check } = readArguments();
const link = linkTo(board);
if (!check) {
  const [[deviceScaleFactor, encoding], scratch] = [FORMATS[ending], mkdtempSync(join(tmpdir(), "clip-"))];
  const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
  try {
    const page = await browser.newPage({
      baseURL: site.url,
      viewport: PHONE,
      deviceScaleFactor,
      hasTouch: true,
      serviceWorkers: "block",
    });
    const path = join(scratch, `clip${ending}`);
    await openBoard(page, `?lang=${encodeURIComponent(lang)}${link}`);
    if (at !== undefined)
      for await (const frame of film(page)) if (frame >= Math.min(Math.round(at * FPS), FRAMES - 1)) break;
    await (encoding ? record(page, path, encoding) : page.screenshot({ path }));
    mkdirSync(dirname(out), { recursive: true });
    copyFileSync(path, out);
    console.error(`Wrote ${out}`);
  } finally {
    await browser.close();
    site.close();
    rmSync(scratch, { recursive: true });
  }
}
