import init, { start } from "bundle:game";
import { catalogue, folder } from "site:content";
import { boot } from "./shared/boot";

boot(init, () => start(folder, catalogue));
