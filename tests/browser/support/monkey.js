import { test } from "./test.js";

/** Seeded dice for a monkey run, and how long it is. scripts/soak asks for a longer one. */
export function monkey() {
  const inputs = Number(process.env.MONKEY_INPUTS ?? 300);
  test.setTimeout(120_000 + inputs * 1000);
  let seed = Number(process.env.MONKEY_SEED ?? 1);
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  return { inputs, below, pick: (items) => items[below(items.length)] };
}
