// Benchmarks of the page, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

import { ROOT, lockstepJson, stageAt } from "../site.js";
import { LARGE_FLOWS, saved, scheduled, scratchFile, setField, upload } from "../traces.js";
import { QUICK_BOUND, scheduleOnce } from "./bench-native.js";
import { fiveRuns, inFreshBrowser, peakMegabytes, percentile, row } from "./measures.js";

const EXPLORER = "#/coflows?sample=three-coflows&release=zero";

/** Notes when a file is chosen, when its schedule has been verified and drawn, and the longest task. */
function watchUpload(page) {
  return page.addInitScript((circuits) => {
    const seen = (window.seen = { longest: 0 });
    addEventListener("change", () => (seen.chosen = performance.now()), true);
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => {
          if (data.stage === "indexing") seen.verified = performance.now();
        });
      }
    };
    const noteFrame = () => requestAnimationFrame(() => setTimeout(() => (seen.drawn ??= performance.now())));
    const onChange = () => document.querySelector(`[data-circuits="${circuits}"]`) && noteFrame();
    new MutationObserver(onChange).observe(document, { subtree: true, attributeFilter: ["data-circuits"] });
    const onTasks = (tasks) => tasks.getEntries().forEach((task) => task.startTime > seen.chosen && (seen.longest = Math.max(seen.longest, task.duration)));
    new PerformanceObserver(onTasks).observe({ type: "longtask" });
  }, LARGE_FLOWS);
}

async function uploadOnce(site, large) {
  const page = await site.open(EXPLORER, { before: watchUpload });
  await scheduled(page);
  const devTools = await page.context().browser().newBrowserCDPSession();
  const memory = async () => {
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMegabytes(id)));
  };
  // As long as it takes to choose a file, in which the browser finishes compiling the page.
  await page.waitForTimeout(2000);
  const idle = await memory();
  await upload(page, large);
  await page.waitForFunction(() => window.seen.drawn, null, { polling: 250 });
  const { chosen, verified, drawn, longest } = await page.evaluate(() => window.seen);
  return { seconds: (verified - chosen) / 1000, drawn: (drawn - chosen) / 1000, longest, idle, peak: await memory() };
}

export async function largeUpload(large) {
  // In turn, so that a change in the machine's speed falls on both.
  const runs = await fiveRuns(async () => ({
    native: (await scheduleOnce([large, "--release", "zero", ...QUICK_BOUND])).seconds,
    ...(await inFreshBrowser((site) => uploadOnce(site, large))),
  }));
  const [seconds, drawn, native] = ["seconds", "drawn", "native"].map((name) => percentile(runs.map((run) => run[name]), 0.5));
  const most = (name) => Math.max(...runs.map((run) => run[name])).toFixed(0);
  const against = (time) => `${time.toFixed(2)} s, ${(time / native).toFixed(1)} times`;
  row("Large trace, from file to verified schedule", `${against(seconds)} the native ${native.toFixed(2)} s`);
  row("The same, to the first Gantt frame", against(drawn));
  row("The tab's peak memory meanwhile", `${most("peak")} MB, from ${most("idle")}`);
  row("Longest main-thread task meanwhile", most("longest") > 0 ? `${most("longest")} ms` : "under 50 ms");
}

/** The main thread's time for each event, to the finished layout, and on to every canvas's pixels. */
function timeEvents(page, events) {
  return page.evaluate(async (events) => {
    const times = { toLayout: [], toPixels: [] };
    // Yew renders in microtasks, and after 16 ms puts the rest off with a timer. That counts too.
    const wait = window.setTimeout;
    async function finishRendering() {
      const putOff = [];
      window.setTimeout = (then, delay) => (delay === 0 ? putOff.push(then) : wait(then, delay));
      do {
        putOff.shift()?.();
        for (let turn = 0; turn < 20; turn++) await null;
      } while (putOff.length > 0);
      window.setTimeout = wait;
    }

    for (const { code, step } of events) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const [started, slider] = [performance.now(), document.querySelector(".scrubber input")];
      if (code) dispatchEvent(new KeyboardEvent("keydown", { code }));
      else Object.assign(slider, { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
      await finishRendering();
      document.body.getBoundingClientRect();
      times.toLayout.push(performance.now() - started);
      for (const canvas of document.querySelectorAll("canvas")) (await createImageBitmap(canvas, 0, 0, 1, 1)).close();
      times.toPixels.push(performance.now() - started);
    }
    return times;
  }, events);
}

export const ganttFrames = (large) =>
  inFreshBrowser(async (site) => {
    const page = await site.open(EXPLORER);
    await scheduled(page);
    await upload(page, large);
    await scheduled(page, LARGE_FLOWS);
    const levels = [];
    for (let level = 0; level < 8; level++) {
      const pans = Array.from({ length: 60 }, (_, nth) => ({ code: nth % 4 < 2 ? "KeyD" : "KeyA" }));
      levels.push(percentile((await timeEvents(page, [{ code: "KeyW" }, ...pans])).toPixels, 0.95).toFixed(0));
      await timeEvents(page, [{ code: "KeyW" }, { code: "KeyW" }, { code: "KeyW" }]);
    }
    row("Gantt frame, p95 at 8 zoom levels from 1.4× to 17,000×", `${levels.join(", ")} ms`);
  });

export const jumps = (name, link) =>
  inFreshBrowser(async (site) => {
    const page = await site.open(link);
    const last = Number(await (await stageAt(page, 0)).getAttribute("data-steps"));
    // Until the browser has finished compiling the page.
    await page.waitForTimeout(3000);
    const times = await timeEvents(page, Array.from({ length: 60 }, (_, nth) => ({ step: ((nth + 1) * 7919) % last })));
    const spread = (times) => `median ${percentile(times, 0.5).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)}`;
    row(`Jump in ${name} (${last} steps)`, `to layout: ${spread(times.toLayout)}; to pixels: ${spread(times.toPixels)}`);
  });

export async function checkOfBitonic() {
  const checkOnce = async (site) => {
    const page = await site.open("#/write?example=bitonic-hypercube");
    await stageAt(page, 0);
    const started = performance.now();
    await page.getByRole("button", { name: "Check" }).click();
    await page.waitForSelector("[data-result=proved]");
    return { seconds: (performance.now() - started) / 1000 };
  };
  const runs = await fiveRuns(() => inFreshBrowser(checkOnce));
  row("Check of that program, in the page", `${runs[2].seconds.toFixed(2)} s`);
}

/** Each student has a right program of their own, so that no Check is spared or cut short. */
export async function marking() {
  const sort = readFileSync(path.join(ROOT, "static/programs/sorts/bitonic-hypercube.lock"), "utf8");
  await inFreshBrowser(async (site) => {
    const page = await site.open("#/lessons/bitonic?slide=fix");
    await setField(page, "Your student id", "0");
    const sheet = JSON.parse(await saved(page, page.getByRole("button", { name: "Save my answers" })));
    const files = Array.from({ length: 300 }, (_, student) => {
      const answers = { 1: "1", 2: "1", 3: "1", 4: `${sort}\nmine := ${student}\n` };
      return scratchFile(`${student}.json`, JSON.stringify({ ...sheet, student: String(student), answers }));
    });

    await page.getByRole("button", { name: "Marking" }).click();
    const started = performance.now();
    await upload(page, files);
    await page.getByTestId("gradebook").waitFor({ timeout: 300_000 });
    const inThePage = performance.now();
    const { students } = lockstepJson("grade", path.join(ROOT, "static/lessons/bitonic.md"), ...files);
    assert.equal(students.filter(({ marks }) => marks[3] > 0).length, files.length);
    const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
    row("Marking 300 submissions", `${seconds(inThePage - started)} in the page, ${seconds(performance.now() - inThePage)} natively`);
  });
}

export async function largeStudy() {
  const deltas = Array.from({ length: 30 }, (_, nth) => nth + 1);
  const link = `#/experiments?sample=three-coflows&methods=paper,wspt-order&seeds=100&vary.delta=${deltas}`;
  await inFreshBrowser(async (site) => {
    const page = await site.open(link);
    await page.getByText("of 3", { exact: true }).first().waitFor();
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busySeconds = async () => (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    await page.evaluate(() => {
      window.longest = 0;
      new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)))).observe({ type: "longtask" });
    });

    const before = await busySeconds();
    await page.getByRole("button", { name: "Run this one" }).click();
    await page.waitForSelector(".charts[data-done=true]", { timeout: 300_000 });
    const seconds = (await busySeconds()) - before;
    const longest = await page.evaluate(() => window.longest);
    row("A study of 3,000 tiny points", `${seconds.toFixed(1)} s of the main thread, ${longest ? `${longest} ms` : "under 50 ms"} at most at once`);
  });
}
