// The `pinbloom` command, as the native tests have built it.
import { execFileSync } from "node:child_process";

export const command = (words, input) =>
  execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/pinbloom`, words, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
