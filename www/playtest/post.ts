// What crates/playtest/src/main.rs imports.

/** A collector that has not answered by now has stalled. */
const TIMEOUT_MS = 20_000;
const LONGEST_RETRY_SECONDS = 86_400;

/** Status 0 stands for no answer. */
export function post(url: string, body: string, done: (status: number, retryAfterSeconds: number) => void): void {
  const stalled = new AbortController();
  setTimeout(() => stalled.abort(), TIMEOUT_MS);
  const headers = { "Content-Type": "application/json" };
  const privately = { credentials: "omit", referrerPolicy: "no-referrer", redirect: "error" } as const;
  fetch(url, { method: "POST", headers, body, keepalive: true, signal: stalled.signal, ...privately }).then(
    (reply) => {
      const wait = parseInt(reply.headers.get("Retry-After") ?? "");
      done(reply.status, wait > 0 ? Math.min(wait, LONGEST_RETRY_SECONDS) : 0);
    },
    () => done(0, 0),
  );
}
