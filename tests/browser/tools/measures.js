// What the benchmarks share.

import { readFileSync } from "node:fs";

import { startSite } from "../site.js";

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

/** Runs `measure` in a browser of its own, so that no earlier page's memory or compiled code counts. */
export async function inFreshBrowser(measure, options) {
  const site = await startSite({ ...options, isTimed: true });
  return measure(site).finally(site.stop);
}
