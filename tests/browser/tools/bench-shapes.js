// Benchmarks of small traces whose shapes are hard, against `paper` on the large trace.

import { scratchFile } from "../traces.js";
import { QUICK_BOUND, scheduleOnce } from "./bench-native.js";
import { fiveRuns, row } from "./measures.js";

/** Each gives a flow's coflow and ports, from its number and a way to draw whole numbers. */
const SHAPES = {
  many: (nth, draw) => [nth, draw(150), draw(150)],
  pair: (nth) => [nth, 0, 1],
  incast: (nth) => [0, nth, 0],
  star: (nth, draw) => [Math.floor(nth / 1000), ...(nth % 2 ? [0, draw(4096)] : [draw(4096), 0])],
  sparse: (nth, draw) => [0, draw(4096), draw(4096)],
};

function traceOf(shape, flows) {
  // Lehmer's generator.
  let state = 1;
  const draw = (below) => (state = (state * 48271) % 2147483647) % below;
  const rows = Array.from({ length: flows }, (_, nth) => [...SHAPES[shape](nth, draw), 1 + draw(1000)]);
  return scratchFile(`${shape}-${flows}.csv`, ["coflow,src,dst,size", ...rows].join("\n"));
}

const medianSeconds = async (...args) => (await fiveRuns(() => scheduleOnce(args)))[2].seconds;

export async function shapes(large) {
  const unit = await medianSeconds(large, "--release", "zero", ...QUICK_BOUND);
  const against = (seconds) => `${seconds.toFixed(1)} s, ${(seconds / unit).toFixed(1)} times \`paper\` on the large trace`;

  for (const flows of [2000, 5000]) {
    const { seconds, report } = await scheduleOnce([traceOf("many", flows)]);
    row(`\`many ${flows}\``, `${against(seconds)}, to ${(100 * (report.lp.upper / report.lp.lower - 1)).toFixed(1)}%`);
  }
  for (const [shape, ...flags] of [["star", "--order", "wspt"], ["star", "--order", "wspt", "--fabric", "eps"], ["pair", "--order", "fifo"]]) {
    const few = await medianSeconds(traceOf(shape, 10_000), ...flags);
    const many = await medianSeconds(traceOf(shape, 100_000), ...flags);
    row(`\`${shape}\`, 10,000 to 100,000, \`${flags.join(" ")}\``, `${(many / few).toFixed(1)} times the time (${many.toFixed(2)} s)`);
  }
  for (const [shape, flows] of [["incast", 4096], ["sparse", 100_000]]) {
    const { seconds } = await scheduleOnce([traceOf(shape, flows), "--method", "earliest-finish"]);
    row(`\`${shape} ${flows}\`, \`earliest-finish\``, against(seconds));
  }
}
