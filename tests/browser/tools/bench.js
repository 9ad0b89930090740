// Measures the table of docs/performance.md, natively and in Chromium, in one run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { ROOT, lockstep, stageAt, startSite } from "../site.js";
import { LARGE_FLOWS, largeTrace, scheduled, scratchFile, upload } from "../traces.js";
import { solveWithHighs } from "./ordering-lp.js";

const LARGE = largeTrace();
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const row = (work, measured) => console.log(`| ${work} | ${measured} |`);

function peakMegabytes(pid) {
  try {
    return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1]) / 1024;
  } catch {
    return 0;
  }
}

async function scheduleOnce(args) {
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

/** The run with the median time, of three. */
async function schedule(...args) {
  const runs = [await scheduleOnce(args), await scheduleOnce(args), await scheduleOnce(args)];
  return runs.sort((a, b) => a.seconds - b.seconds)[1];
}

async function smallLp() {
  const circuits = lockstep("schedule", LARGE, "--ports", "10", "--coflows", "100", "--jitter", "0.05", "--order", "fifo", "--circuits", "-");
  const cells = circuits.trim().split("\n").slice(1).map((line) => line.split(","));
  const flows = cells.map(([coflow, src, dst, , , , size]) => [coflow, src, dst, Number(size), 1 + ((coflow * 7) % 10)]);
  const ours = await schedule(scratchFile("small.csv", ["coflow,src,dst,size,weight", ...flows].join("\n")));
  const { optimum, seconds } = await solveWithHighs(flows);
  assert.ok(ours.report.lp.lower <= optimum * (1 + 1e-6) && optimum <= ours.report.lp.upper * (1 + 1e-6));
  const times = `${(1000 * ours.seconds).toFixed(0)} ms against HiGHS's ${seconds.toFixed(2)} s`;
  row(`LP, ${ours.report.coflows} coflows on 10 ports`, `${times}: ${(seconds / ours.seconds).toFixed(0)} times faster`);
}

async function tenTimesTheFlows() {
  const generated = (times) => scratchFile(`x${times}.txt`, lockstep("generate", "--coflows", String(526 * times), "--flows", String(LARGE_FLOWS * times)));
  const [one, ten] = [await schedule(generated(1), "--order", "bssi"), await schedule(generated(10), "--order", "bssi")];
  const growth = `${(ten.seconds / one.seconds).toFixed(1)} times the time, ${(ten.megabytes / one.megabytes).toFixed(1)} times the memory`;
  row("Ten times the flows", `${growth} (${ten.seconds.toFixed(1)} s, ${ten.megabytes.toFixed(0)} MB)`);
}

/** The main thread's time for each event, through to layout and the canvas's pixels. */
function timeEvents(page, events) {
  return page.evaluate(async (events) => {
    const times = [];
    for (const { code, step } of events) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const [started, slider] = [performance.now(), document.querySelector(".scrubber input")];
      if (code) dispatchEvent(new KeyboardEvent("keydown", { code }));
      else Object.assign(slider, { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
      // Yew renders in microtasks.
      for (let turn = 0; turn < 20; turn++) await null;
      if (code) (await createImageBitmap(document.querySelector(".gantt canvas"), 0, 0, 1, 1)).close();
      document.body.getBoundingClientRect();
      times.push(performance.now() - started);
    }
    return times;
  }, events);
}

async function inChromium(site, native) {
  const page = await site.open("#/coflows?sample=three-coflows&release=zero");
  await scheduled(page);
  const devTools = await page.context().browser().newBrowserCDPSession();
  const memory = async () => {
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMegabytes(id)));
  };
  const idle = await memory();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)))).observe({ type: "longtask" });
  });
  const started = performance.now();
  await upload(page, LARGE);
  await page.waitForFunction((count) => document.querySelector(`[data-circuits="${count}"]`), LARGE_FLOWS);
  const [seconds, peak] = [(performance.now() - started) / 1000, await memory()];
  const against = `${(seconds / native.seconds).toFixed(1)} times the native ${native.seconds.toFixed(2)} s`;
  row("Large trace, from file to first Gantt frame", `${seconds.toFixed(2)} s, ${against}; the tab peaks at ${peak.toFixed(0)} MB, from ${idle.toFixed(0)}`);
  const longest = await page.evaluate(() => window.longest);
  row("Longest main-thread task meanwhile", longest ? `${longest.toFixed(0)} ms` : "under 50 ms");

  const levels = [];
  for (let level = 0; level < 8; level++) {
    const pans = Array.from({ length: 40 }, (_, nth) => ({ code: nth % 4 < 2 ? "KeyD" : "KeyA" }));
    levels.push(percentile(await timeEvents(page, [{ code: "KeyW" }, ...pans]), 0.95).toFixed(0));
    await timeEvents(page, [{ code: "KeyW" }, { code: "KeyW" }, { code: "KeyW" }]);
  }
  row("Gantt frame, p95 at 8 zoom levels from 1.4× to 17,000×", `${levels.join(", ")} ms`);
}

async function jumps(site) {
  const page = await site.open("#/sort/quicksort-mesh?preset=worst&n=256");
  const last = Number(await (await stageAt(page, 0)).getAttribute("data-steps"));
  const times = await timeEvents(page, Array.from({ length: 40 }, (_, nth) => ({ step: ((nth + 1) * 7919) % last })));
  row(`Jump in the longest run (${last} steps)`, `median ${percentile(times, 0.5).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`);
}

async function firstLoad(site, link, figure) {
  const bodies = [];
  const page = await site.open(link, { before: (page) => page.on("response", (reply) => reply.url().startsWith("http") && bodies.push(reply.body())) });
  await page.waitForSelector(figure);
  return ((await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0) / 1000).toFixed(0);
}

console.log(`${path.basename(LARGE)}, on ${cpus().length} cores of ${cpus()[0].model}\n\n| Work | Measured |\n|---|---|`);
await smallLp();
const native = await schedule(LARGE, "--release", "zero");
row("LP, large trace", `${native.lp.toFixed(2)} s, ${(native.lp / (native.seconds - native.lp)).toFixed(1)} times the rest of the run`);
await tenTimesTheFlows();
const site = await startSite();
await inChromium(site, native);
await site.closePages();
await jumps(site);
const [home, sort] = [await firstLoad(site, "#/", ".thumbnail svg"), await firstLoad(site, "#/sort", ".stage > svg")];
row("First load, gzipped", `${home} KB to the home page's figures, ${sort} KB to a sort's`);
await site.stop();
