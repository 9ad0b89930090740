// What the benchmarks share.

import { readFileSync } from "node:fs";

export const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const row = (work, measured) => console.log(`| ${work} | ${measured} |`);

/** In order of their `seconds`, so that the third is the median. */
export async function fiveRuns(run) {
  const runs = [];
  while (runs.length < 5) runs.push(await run());
  return runs.sort((a, b) => a.seconds - b.seconds);
}

export function peakMegabytes(pid) {
  try {
    return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1]) / 1024;
  } catch {
    return 0;
  }
}
