// Measures the table of docs/performance.md, natively and in Chromium, in one run.

import { cpus } from "node:os";
import path from "node:path";

import { largeTrace } from "../traces.js";
import { schedule, smallLp, tenTimesTheFlows } from "./bench-native.js";
import { firstLoads, ganttFrames, jumps, largeUpload } from "./bench-page.js";
import { row } from "./measures.js";

const large = largeTrace();
console.log(`${path.basename(large)}, on ${cpus().length} cores of ${cpus()[0].model}\n\n| Work | Measured |\n|---|---|`);
await smallLp(large);
await tenTimesTheFlows();
const native = await schedule(large, "--release", "zero");
row("LP, large trace", `${native.lp.toFixed(2)} s, ${(native.lp / (native.seconds - native.lp)).toFixed(1)} times the rest of the run`);
await largeUpload(large, native);
await ganttFrames(large);
await jumps("the longest run", "#/sort/quicksort-mesh?preset=worst&n=256");
await jumps("odd-even sort of 1,024 keys", "#/sort/odd-even?preset=random&n=1024&p=64");
await firstLoads();
