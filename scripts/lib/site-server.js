// A built site on a free loopback port, under a sub-path as on a shared host.
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/folder";

/**
 * @param {string} [folder]
 * @param {import("sirv").Options & {refusesFolders?: boolean}} [options] itch.io refuses a path that ends in `/`.
 * @returns {Promise<{url: string, requests: string[], close(): void}>}
 */
export async function serveSite(folder = "dist", { refusesFolders, ...options } = {}) {
  const files = sirv(folder, { dev: true, ...options });
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    // A browser asks for this by itself when it shows a bare file.
    if (request.url === "/favicon.ico") return void response.writeHead(204).end();
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    requests.push(request.url.slice(1));
    if (refusesFolders && /\/(\?|$)/.test(request.url)) return void response.writeHead(403).end();
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}/`, requests, close: () => server.close().closeAllConnections() };
}
