// Benchmarks of the command line.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import path from "node:path";

import { ROOT, lockstep } from "../site.js";
import { LARGE_FLOWS, scratchFile } from "../traces.js";
import { fiveRuns, peakMegabytes, percentile, row } from "./measures.js";
import { solveWithHighs } from "./ordering-lp.js";

/** No LP but the order's is solved, so that the time is the method's. */
export const QUICK_BOUND = ["--bound", "quick"];

export async function scheduleOnce(args) {
  const started = performance.now();
  const child = spawn(path.join(ROOT, "target/release/lockstep"), ["schedule", ...args, "--json", "--timings"]);
  let [output, timings, megabytes] = ["", "", 0];
  child.stdout.on("data", (data) => (output += data));
  child.stderr.on("data", (data) => (timings += data));
  const watch = setInterval(() => (megabytes = Math.max(megabytes, peakMegabytes(child.pid))), 4);
  await new Promise((resolve) => child.on("close", resolve));
  clearInterval(watch);
  const lp = [...timings.matchAll(/([\d.]+) s +Solving the LP/g)].reduce((sum, match) => sum + Number(match[1]), 0);
  return { seconds: (performance.now() - started) / 1000, lp, megabytes, report: JSON.parse(output) };
}

const schedule = async (...args) => (await fiveRuns(() => scheduleOnce(args)))[2];

export async function smallLp(large) {
  const circuits = lockstep("schedule", large, "--ports", "10", "--coflows", "100", "--jitter", "0.05", "--order", "fifo", "--circuits", "-");
  const cells = circuits.trim().split("\n").slice(1).map((line) => line.split(","));
  const flows = cells.map(([coflow, src, dst, , , , size]) => [coflow, src, dst, Number(size), 1 + ((coflow * 7) % 10)]);
  const ours = await schedule(scratchFile("small.csv", ["coflow,src,dst,size,weight", ...flows].join("\n")), ...QUICK_BOUND);
  const { optimum, seconds } = await solveWithHighs(flows);
  assert.ok(ours.report.lp.lower <= optimum * (1 + 1e-6) && optimum <= ours.report.lp.upper * (1 + 1e-6));
  const times = `${(1000 * ours.seconds).toFixed(0)} ms against HiGHS's ${seconds.toFixed(2)} s`;
  row(`LP, ${ours.report.coflows} coflows on 10 ports`, `${times}: ${(seconds / ours.seconds).toFixed(0)} times faster`);
}

export async function largeLp(large) {
  const { lp, seconds } = await schedule(large, "--release", "zero", ...QUICK_BOUND);
  row("LP, large trace", `${lp.toFixed(2)} s, ${(lp / (seconds - lp)).toFixed(1)} times the rest of the run`);
}

export async function tenTimesTheFlows() {
  const generated = (times) => scratchFile(`x${times}.txt`, lockstep("generate", "--coflows", String(526 * times), "--flows", String(LARGE_FLOWS * times)));
  const [one, ten] = [await schedule(generated(1), "--order", "bssi", ...QUICK_BOUND), await schedule(generated(10), "--order", "bssi", ...QUICK_BOUND)];
  const growth = `${(ten.seconds / one.seconds).toFixed(1)} times the time, ${(ten.megabytes / one.megabytes).toFixed(1)} times the memory`;
  row("Ten times the flows", `${growth} (${ten.seconds.toFixed(1)} s, ${ten.megabytes.toFixed(0)} MB)`);
}

export async function online(large) {
  const ours = ["--method", "online", ...QUICK_BOUND];
  const [paper, real] = [await schedule(large, ...QUICK_BOUND), await schedule(large, ...ours)];
  row("`online`, real arrivals", `${real.seconds.toFixed(2)} s, ${(real.seconds / paper.seconds).toFixed(2)} times \`paper\`'s`);
  row("`online`, at a load of 0.9", `${(await scheduleOnce([large, ...ours, "--load", "0.9"])).seconds.toFixed(1)} s`);
}

export async function countedProgram() {
  const secondsOf = (...command) => {
    const started = performance.now();
    lockstep(...command, "--preset", "random", "-n", String(2 ** 20), "-p", "64", "--count");
    return (performance.now() - started) / 1000;
  };
  const file = path.join(ROOT, "static/programs/sorts/bitonic-hypercube.lock");
  const runs = await fiveRuns(() => ({ seconds: secondsOf("run", file), builtIn: secondsOf("sort", "bitonic-hypercube") }));
  const [program, builtIn] = ["seconds", "builtIn"].map((name) => percentile(runs.map((run) => run[name]), 0.5));
  row("Bitonic sort as a program, 2²⁰ keys on 64 processors", `${program.toFixed(2)} s, ${(program / builtIn).toFixed(1)} times the built-in's`);
}
