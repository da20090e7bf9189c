import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "fuzz", "shots", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  // Tests and scripts run in Node, and send functions into the page.
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, pinbloom: "readonly", starbloom: "readonly" } },
  },
];
