// Measures the table of docs/performance.md, natively and in Chromium, in one run.

import { cpus } from "node:os";
import path from "node:path";

import { largeTrace } from "../traces.js";
import { firstVisits } from "./bench-load.js";
import { realSpeedUp } from "./bench-measure.js";
import { countedProgram, largeLp, online, smallLp, tenTimesTheFlows } from "./bench-native.js";
import { checkOfBitonic, ganttFrames, jumps, largeStudy, largeUpload, marking } from "./bench-page.js";
import { shapes } from "./bench-shapes.js";

const large = largeTrace();
console.log(`${path.basename(large)}, on ${cpus().length} cores of ${cpus()[0].model}\n\n| Work | Measured |\n|---|---|`);
await smallLp(large);
await largeLp(large);
await tenTimesTheFlows();
await online(large);
await shapes(large);
await countedProgram();
await checkOfBitonic();
await marking();
await realSpeedUp();
await largeUpload(large);
await largeStudy();
await ganttFrames(large);
await jumps("the longest run", "#/sort/quicksort-mesh?preset=worst&n=256");
await jumps("odd-even sort of 1,024 keys", "#/sort/odd-even?preset=random&n=1024&p=64");
await firstVisits();
