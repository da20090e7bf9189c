import init, { Board, apply, obey, snapshot, start, undo } from "bundle:game";
import { catalogue, folder } from "site:content";
import { setPrimary } from "./game/later";
import { prepareKit } from "./game/kit";
import { onFirstScreen } from "./game/stagecraft";
import { boot } from "./shared/boot";

onFirstScreen(() => (window.pinbloom = { Board, snapshot, apply, undo }));
boot(
  (options) => Promise.all([init(options), prepareKit(obey)]).then(([exports]) => exports),
  (exports) => {
    setPrimary(exports);
    start(folder, catalogue);
  },
);
