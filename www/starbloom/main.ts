import init, { Game } from "bundle:starbloom";
import { boot } from "../shell/boot";
import { fetchWords } from "../shell/words";

const ready = init({ module_or_path: window.launch.wasm });
boot(Promise.all([fetchWords(ready), ready]), () => {
  const game = new Game();
  window.starbloom = { snapshot: () => game.snapshot(), swap: (from, to) => game.swap(from, to) };
});
