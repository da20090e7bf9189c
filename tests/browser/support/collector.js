// A loopback stand-in for PostHog's `POST /batch/`, which holds requests to the documented format.
import { createServer } from "node:http";

export const API_KEY = "phc_test";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
/** PostHog sends `Retry-After`, but does not expose it to a page. */
const CORS = { "Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "Content-Type" };

const isWellFormed = ({ uuid, event, distinct_id, timestamp, properties }) =>
  UUID.test(uuid) &&
  event &&
  distinct_id &&
  new Date(timestamp).toISOString() === timestamp &&
  properties.$process_person_profile === false;

/**
 * `troubles` are met one a request: a status, or "stall", which stores the batch and never answers.
 * Like PostHog, it takes events as the same only if id, name, time and sender all are, and it answers 200
 * to a wrong key and drops the events.
 */
export async function serveCollector(troubles = []) {
  const collector = { requests: 0, batches: 0, faults: [], events: new Map() };
  const server = createServer(async (request, response) => {
    collector.requests += 1;
    if (request.method === "OPTIONS") return void response.writeHead(204, CORS).end();
    const { api_key, batch } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const isProper = request.method === "POST" && request.url === "/batch/";
    if (!isProper || request.headers.cookie || request.headers.referer) collector.faults.push(request.headers);
    collector.faults.push(...batch.filter((event) => !isWellFormed(event)));
    const trouble = troubles[collector.batches++];
    if (typeof trouble === "number") return void response.writeHead(trouble, { ...CORS, "Retry-After": "7" }).end();
    for (const event of api_key === API_KEY ? batch : []) {
      collector.events.set([event.uuid, event.event, event.timestamp, event.distinct_id].join(), event);
    }
    if (trouble !== "stall") response.writeHead(200, CORS).end('{"status":1}');
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(collector, { url, close: () => server.close().closeAllConnections() });
}
