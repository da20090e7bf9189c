// The playtest kit's page: it feeds inputs to src/game/kit and carries out the outputs.
import init, { Playtest } from "bundle:playtest";
import { catalogue, folder, kitStyles, kitWasm } from "site:content";
import { handOver, copy } from "./handover";

/** A cue's text, and when the game gave it: by the calendar, and by the clock that never jumps. */
export type Cue = [text: string, unix: number, ticks: number];
export type Start = typeof start;

type Output = {
  order?: string;
  fetch?: string;
  post?: { url: string; body: string };
  send?: { name: string; text: string };
  copy?: string;
};

/** A collector that has not answered by now has stalled. */
const TIMEOUT_MS = 20_000;

async function request(url: string, options: RequestInit = {}): Promise<Response> {
  const stalled = new AbortController();
  setTimeout(() => stalled.abort(), TIMEOUT_MS);
  return fetch(url, { ...options, signal: stalled.signal });
}

async function fetchText(path: string): Promise<string | null> {
  try {
    const reply = await (path.startsWith("./") ? request(path, { cache: "no-cache" }) : request(folder + path));
    const bytes = new Uint8Array(await reply.arrayBuffer());
    // Windows' editors can save a study as UTF-16.
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return reply.ok ? new TextDecoder(encoding).decode(bytes) : null;
  } catch {
    return null;
  }
}

async function post(url: string, body: string): Promise<{ status: number; retry_after_seconds: number }> {
  try {
    const headers = { "Content-Type": "application/json" };
    const privately = { credentials: "omit", referrerPolicy: "no-referrer", redirect: "error" } as const;
    const reply = await request(url, { method: "POST", headers, body, keepalive: true, ...privately });
    const wait = parseInt(reply.headers.get("Retry-After") ?? "");
    return { status: reply.status, retry_after_seconds: wait > 0 ? Math.min(wait, 86_400) : 0 };
  } catch {
    return { status: 0, retry_after_seconds: 0 };
  }
}

export async function start(config: Promise<string>, order: (text: string) => void): Promise<(cue: Cue) => void> {
  await init({ module_or_path: kitWasm });
  const kit = new Playtest(catalogue, await config);
  document.head.append(Object.assign(document.createElement("style"), { textContent: kitStyles }));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function update(input: unknown, unix = Date.now(), ticks = performance.now()): void {
    const outputs = JSON.parse(kit.update(JSON.stringify(input), unix, ticks)) as Output[];
    const deadline = kit.deadline();
    clearTimeout(timer);
    if (deadline !== undefined) timer = setTimeout(() => update("tick"), deadline - performance.now() + 1);
    outputs.forEach(perform);
  }

  function perform(output: Output): void {
    const path = output.fetch;
    if (output.order) order(output.order);
    if (path) void fetchText(path).then((text) => update({ loaded: { path, text } }));
    if (output.post) void post(output.post.url, output.post.body).then((replied) => update({ replied }));
    if (output.send) void handOver(output.send.name, output.send.text).then((handed) => update({ handed }));
    if (output.copy) void copy(output.copy).then((handed) => update({ handed }));
  }

  document.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("[data-kit]")?.dataset.kit;
    if (!control) return;
    const words = document.querySelector<HTMLTextAreaElement>("#kit-words")?.value ?? "";
    const random = [...crypto.getRandomValues(new Uint8Array(16))];
    // Half an emoji, as a length limit can leave, is not text that Rust takes.
    const whole = new TextDecoder().decode(new TextEncoder().encode(words));
    update({ press: { control: JSON.parse(control) as unknown, words: whole, random } });
  });
  document.addEventListener("visibilitychange", () => update({ visible: !document.hidden }));
  addEventListener("pagehide", () => update({ visible: false }));
  addEventListener("pageshow", () => update({ visible: !document.hidden }));
  addEventListener("online", () => update("online"));
  addEventListener("storage", () => update("tick"));
  update({ visible: !document.hidden });
  return ([cue, unix, ticks]) => update({ cue }, unix, ticks);
}
