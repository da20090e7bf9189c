import init, { Board, Game } from "bundle:game";
import { lineup } from "site:content";
import { setKitWords } from "./game/kit";
import { onFirstScreen } from "./game/page";
import { boot } from "./shell/boot";
import { fetchEarly } from "./shell/files";
import { fetchWords } from "./shell/words";

// What the first screen needs travels beside the wasm, which saves a round trip.
const { boards } = JSON.parse(lineup) as { boards: { id: string; automaton: string }[] };
const linked = boards.find(({ id }) => location.hash === `#/level/${id}`);
if (linked) [`levels/${linked.id}.json`, `automata/${linked.automaton}.json`].forEach(fetchEarly);
fetchEarly("./config.json");

const ready = init({ module_or_path: window.launch.wasm });
boot(Promise.all([fetchWords("./", ready), ready]), ([words]) => {
  setKitWords(words);
  const game = new Game(lineup, words);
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
