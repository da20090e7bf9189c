import init, { snapshot, start, swap } from "bundle:starbloom";
import { boot } from "../shell/boot";

boot(init, () => {
  start();
  window.starbloom = { snapshot, swap };
});
