import init, { Board, Game } from "bundle:game";
import { lineup, sprite } from "site:content";
import { onFirstScreen } from "./game/page";
import { boot } from "./shell/boot";
import { fetchEarly } from "./shell/files";
import { prepareIntl } from "./shell/intl";
import { fetchWords } from "./shell/words";

// What the first screen needs travels beside the wasm, which saves a round trip.
const { boards } = JSON.parse(lineup) as { boards: { id: string; automaton: string }[] };
const linked = boards.find(({ id }) => location.hash === `#/level/${id}`);
if (linked) [`levels/${linked.id}.json`, `automata/${linked.automaton}.json`].forEach((path) => fetchEarly(path));
fetchEarly("./config.json", window.launch.speech.config);

const ready = init({ module_or_path: window.launch.wasm });
prepareIntl();
boot(Promise.all([fetchWords(ready), ready]), () => {
  document.body.insertAdjacentHTML("beforeend", sprite);
  const game = new Game(lineup);
  onFirstScreen(() => {
    window.pinbloom = {
      Board,
      snapshot: () => game.snapshot(),
      level: () => game.level(),
      apply: (pin) => game.apply(pin),
      undo: () => game.undo(),
    };
  });
});
