// The worker that imports drawings.
import init, { work } from "bundle:importer";
import { importerWasm } from "site:content";
import { serve } from "./serve";

const ready = init({ module_or_path: fetch(importerWasm) });

onmessage = ({ data }: MessageEvent<string>) => void serve(ready, (reply) => work(data, reply));
