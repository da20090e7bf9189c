import init, { Board, apply, snapshot, start, undo } from "bundle:game";
import { catalogue, folder } from "site:content";
import { setPrimary } from "./game/later";
import { onFirstScreen } from "./game/stagecraft";
import { boot } from "./shared/boot";

onFirstScreen(() => (window.pinbloom = { Board, snapshot, apply, undo }));
boot(init, (exports) => {
  setPrimary(exports);
  start(folder, catalogue);
});
