import init, { Board, apply, obey, snapshot, start, undo } from "bundle:game";
import { catalogue, folder } from "site:content";
import { setPrimary } from "./game/later";
import { prepareKit } from "./game/kit";
import { onFirstScreen } from "./game/stagecraft";
import { boot } from "./common/boot";
import { fetchEarly } from "./common/host";

// A linked board's files travel beside the wasm, which saves a round trip.
const { boards } = JSON.parse(catalogue) as { boards: { id: string; automaton: string }[] };
const linked = boards.find(({ id }) => location.hash === `#/level/${id}`);
if (linked)
  [`levels/${linked.id}`, `families/${linked.automaton}`].forEach((path) => fetchEarly(`${folder}${path}.json`));

onFirstScreen(() => (window.pinbloom = { Board, snapshot, apply, undo }));
boot(
  (options) => Promise.all([init(options), prepareKit(obey)]).then(([exports]) => exports),
  (exports) => {
    setPrimary(exports);
    start(folder, catalogue);
  },
);
