// The little of the WebDriver protocol that these tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

async function request(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, {
    method,
    headers,
    signal: AbortSignal.timeout(90_000),
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts an engine's driver and browser, lends the session to `use`, and ends both. */
export async function withSession({ command, capabilities, environment, popUp }, use) {
  const port = await freePort();
  const [program, ...parameters] = command(port);
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, parameters, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, ...environment },
  });
  await once(driver, "spawn").catch((cause) => {
    throw new Error(`${program} is missing. scripts/test installs it.`, { cause });
  });
  try {
    const server = `http://127.0.0.1:${port}`;
    await expect(() => request("GET", `${server}/status`)).toPass({ intervals: [100], timeout: 60_000 });
    const { sessionId } = await request("POST", `${server}/session`, { capabilities: { alwaysMatch: capabilities } });
    const address = `${server}/session/${sessionId}`;
    const session = new Session(address);
    try {
      if (popUp) await session.moveToPopUp();
      await use(session);
    } finally {
      await request("DELETE", address);
    }
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}

class Session {
  constructor(address) {
    this.get = (path) => request("GET", `${address}/${path}`);
    this.post = (path, body = {}) => request("POST", `${address}/${path}`, body);
  }

  goto = (url) => this.post("url", { url });
  reload = () => this.post("refresh");
  evaluate = (work, ...args) => this.post("execute/sync", { script: `return (${work})(...arguments)`, args });
  screenshot = async () => Buffer.from(await this.get("screenshot"), "base64");

  /** A real click on the element that `find` returns in the page, once it is there and uncovered. */
  click(find, ...args) {
    return expect(async () => {
      const element = await this.evaluate(find, ...args);
      if (!element) throw new Error(`Nothing to click for ${args}`);
      await this.post(`element/${element[ELEMENT]}/click`);
    }).toPass({ intervals: [50], timeout: 30_000 });
  }

  async moveToPopUp() {
    const opener = await this.get("window");
    await this.evaluate(() => void open("about:blank", "_blank", "popup"));
    await expect.poll(() => this.get("window/handles")).toHaveLength(2);
    await this.post("window", { handle: (await this.get("window/handles")).find((handle) => handle !== opener) });
  }

  /** Sizes the window so that the page gets this much of it, or the nearest that the browser and the screen allow. */
  async resize(width, height) {
    await expect(async () => {
      const outer = await this.get("window/rect");
      const inner = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      const asked = { width: outer.width + width - inner.width, height: outer.height + height - inner.height };
      const given = await this.post("window/rect", asked);
      // macOS keeps a window within its screen.
      const overhangs = given.y + asked.height > (await this.evaluate(() => screen.availHeight));
      const shortfall = overhangs ? asked.height - given.height : 0;
      expect(await this.evaluate(() => innerHeight)).toBe(height - shortfall);
    }).toPass({ intervals: [100], timeout: 30_000 });
  }
}
