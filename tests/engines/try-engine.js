// Exits with 0 if the named engine lets itself be driven. Safari refuses until its owner has allowed that.
import { ENGINES } from "./engines.js";
import { withSession } from "./webdriver.js";

await withSession(ENGINES[process.argv[2]], () => {}).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
