// Serves dist/ for scripts/play.
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import QRCode from "qrcode";
import sirv from "sirv";

const DEFAULT_PORT = 8080;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: { lan: { type: "boolean" }, port: { type: "string" }, check: { type: "boolean" } },
    });
    if (values.port && !(/^\d+$/.test(values.port) && Number(values.port) < 65536))
      throw new Error(`${values.port} is not a port`);
    return values;
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\nUsage: scripts/play [--lan] [--port N]`);
    process.exit(2);
  }
}

const options = readOptions();
if (options.check) process.exit(0);

const server = createServer(sirv("dist", { dev: true }));
let port = Number(options.port ?? DEFAULT_PORT);
const listen = () => server.listen(port, options.lan ? "0.0.0.0" : "127.0.0.1");

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE" || options.port) {
    console.error(`Cannot serve on port ${port}: ${error.message}`);
    process.exit(1);
  }
  port += 1;
  listen();
});

server.on("listening", async () => {
  port = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  console.log(`\nPin & Bloom  http://localhost:${port}/`);
  console.log(`Workbench    http://localhost:${port}/workbench/`);
  console.log(`Starbloom    http://localhost:${port}/starbloom/`);
  if (options.lan) {
    const network = Object.values(networkInterfaces())
      .flat()
      .find((each) => each?.family === "IPv4" && !each.internal);
    const address = network && `http://${network.address}:${port}/`;
    console.log(
      address
        ? `\nOn a phone   ${address}\n${await QRCode.toString(address, { type: "terminal", small: true })}`
        : "\nThis computer is on no local network.",
    );
  }
  console.log("Press Ctrl+C to stop.");
});

listen();
