// How to start each engine's WebDriver server, what to ask it for, and how to get a phone's width out of it.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { findProgram } from "../../scripts/lib/programs.js";

/** A settings folder that shrinks MiniBrowser's toolbar, which otherwise holds its window at 447 pixels. */
function narrowToolbar() {
  mkdirSync("target/engines/gtk-3.0", { recursive: true });
  writeFileSync("target/engines/gtk-3.0/gtk.css", "* { min-width: 0; margin: 0; padding: 0; font-size: 2px; }");
  return resolve("target/engines");
}

const safari = { command: (port) => ["safaridriver", "--port", port], capabilities: { browserName: "safari" } };

const webkitGtk = {
  // With no binary named, the driver starts its own MiniBrowser with --automation.
  command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
  capabilities: {},
  environment: { XDG_CONFIG_HOME: narrowToolbar(), WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
};

/** Ubuntu's Firefox is a snap, which only the geckodriver inside that snap can start. */
const snapDriver = [...(process.env.PATH ?? "").split(delimiter), "/snap/bin"]
  .filter((folder) => folder.endsWith("/snap/bin") && existsSync(join(folder, "firefox")))
  .map((folder) => join(folder, "geckodriver"))
  .find(existsSync);

/** geckodriver finds every Firefox but Debian's by itself, and refuses a wrapper script that is named to it. */
const binary = snapDriver ? undefined : findProgram("firefox-esr");

const firefox = {
  command: (port) => [snapDriver ?? "geckodriver", "--port", port, "--websocket-port", "0"],
  capabilities: { "moz:firefoxOptions": { binary, args: ["-headless"] } },
  // Only a pop-up can be narrower than 500 pixels.
  popUp: true,
};

export const ENGINES = { webkit: process.platform === "darwin" ? safari : webkitGtk, firefox };
