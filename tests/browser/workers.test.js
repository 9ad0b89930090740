// Long work, and workers that misbehave.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { follow, lockstepJson, stageAt, startSite } from "./site.js";
import { LARGE_FLOWS, largeTrace, scheduled, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const LARGE = largeTrace();
const objective = (...args) => lockstepJson("schedule", ...args).weighted_completion;

/** Lets a test see each progress report by the name of its stage, and make a worker fail or fall silent there. */
function watchWorkers(page) {
  return page.addInitScript(() => {
    window.stages = [];
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", (event) => {
          if (this.isSilent) return event.stopImmediatePropagation();
          const { stage } = event.data;
          if (!stage) return;

          window.stages.push(stage);
          if (stage !== window.fault?.stage) return;
          this.isSilent = true;
          if (window.fault.dies) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
          window.fault = null;
        });
      }
    };
  });
}

test("a solve can be cancelled and run again", async () => {
  const page = await site.open("#/coflows?sample=classroom&release=zero", { before: watchWorkers });
  const before = await scheduled(page);
  await page.evaluate((stage) => (window.fault = { stage }), "saddle");
  await upload(page, LARGE);
  await page.getByText("Solving the LP").waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.equal(await scheduled(page), before);
  await page.getByRole("button", { name: "Run again" }).click();
  assert.equal(await scheduled(page, LARGE_FLOWS), objective(LARGE, "--release", "zero"));
});

test("of settings changed quickly only the last is shown, and a new dispatch rule reuses the LP", async () => {
  const page = await site.open("#/coflows?sample=datacenter", { before: watchWorkers });
  await scheduled(page);
  for (const delta of ["1", "2", "3", "5"]) await setField(page, "Delay, δ", delta);
  assert.equal(await scheduled(page), objective("sample:datacenter", "--delta", "5"));
  assert.ok((await page.evaluate(() => window.stages.splice(0))).includes("saddle"));

  await page.getByRole("combobox", { name: "Circuits" }).selectOption("reserve");
  assert.equal(await scheduled(page), objective("sample:datacenter", "--delta", "5", "--dispatch", "reserve"));
  const stages = await page.evaluate(() => window.stages);
  assert.deepEqual([stages.includes("saddle"), stages.includes("dispatching")], [false, true]);
});

test("a worker that dies leaves a message and a working page", async () => {
  const page = await site.open("#/coflows?sample=cluster", { before: watchWorkers });
  const before = await scheduled(page);
  await page.evaluate((stage) => (window.fault = { stage, dies: true }), "dispatching");
  await setField(page, "Delay, δ", "2");
  assert.match(await page.getByRole("alert").textContent(), /worker stopped/);
  assert.equal(await scheduled(page), before);
  await setField(page, "Delay, δ", "4");
  assert.equal(await scheduled(page), objective("sample:cluster", "--delta", "4"));
});

for (const dies of [true, false]) {
  test(`when minilp ${dies ? "panics" : "stalls"}, the job runs again with the other solver and says so`, async () => {
    const page = await site.open("#/coflows?sample=classroom", { before: watchWorkers });
    await scheduled(page);
    await page.evaluate((fault) => (window.fault = fault), { stage: "minilp", dies });
    await setField(page, "Delay, δ", "2");
    assert.equal(await scheduled(page), objective("sample:classroom", "--delta", "2", "--lp-solver", "saddle"));
    assert.match(await page.locator(".report").textContent(), /lp-solver=saddle/);
  });
}

/** While `window.failure` is set, a new worker throws at once, or has a script that does. */
function breakWorkers(failure) {
  return (page) =>
    page.addInitScript((failure) => {
      window.failure = failure;
      window.Worker = class extends Worker {
        constructor(address) {
          if (window.failure === "refused") throw new Error("no workers here");
          super(address);
          if (window.failure !== "broken") return;
          this.terminate();
          setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
        }
      };
    }, failure);
}

for (const [link, failure] of [
  ["#/sort/compare-exchange", "refused"],
  ["#/sort/compare-exchange", "broken"],
  ["#/compare", "broken"],
  ["#/practice/sort/bubble", "refused"],
  ["#/lessons/coflows?slide=1", "broken"],
]) {
  test(`when workers are ${failure}, ${link} runs nothing by itself, says so, and can try again`, async () => {
    const page = await site.open(link, { before: breakWorkers(failure) });
    assert.match(await page.getByRole("alert").textContent(), /would not start/);
    await page.getByRole("button", { name: "Close" }).click();
    assert.equal(await page.getByText("Working").count(), 0);
    assert.equal(await page.getByTestId("stage").count(), 0);

    await page.evaluate(() => (window.failure = null));
    await page.getByRole("button", { name: "Try again" }).click();
    await stageAt(page);
  });
}

test("with no workers the home page has no pictures, and still has its links", async () => {
  const page = await site.open("#/", { before: breakWorkers("refused") });
  assert.match(await page.getByRole("alert").textContent(), /would not start/);
  assert.equal(await page.locator(".thumbnail svg").count(), 0);
  assert.equal(await page.locator("a.card").count(), lockstepJson("list").algorithms.length);
});

test("a small sort that is overtaken leaves its worker for the next", async () => {
  const page = await site.open("#/sort/bubble?preset=random", { before: (page) => page.clock.install({ time: 0 }) });
  await stageAt(page, 0);
  // With the clock stopped, the worker is in time however slow the machine is.
  await page.clock.pauseAt(3_600_000);
  const [first] = page.workers();

  await page.evaluate(async () => {
    for (let press = 0; press < 2; press++) {
      document.querySelector("[title^=Shuffle]").click();
      // Yew renders in microtasks, and no reply can come between them.
      for (let turn = 0; turn < 50; turn++) await null;
    }
  });
  await page.waitForURL(/seed=3/);
  assert.ok(page.workers().includes(first));
});

test("leaving a page ends its work", async () => {
  const page = await site.open("#/coflows?sample=classroom", { before: watchWorkers });
  await scheduled(page);
  await page.evaluate(() => (window.fault = { stage: "dispatching" }));
  await setField(page, "Delay, δ", "2");
  await page.waitForFunction(() => window.fault === null);

  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), follow(page, "#/lessons")]);
  assert.deepEqual(page.workers(), []);
});

test("ten large uploads in a row leave memory where it was", async () => {
  const page = await site.open("#/coflows?sample=three-coflows&order=fifo");
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    await upload(page, LARGE);
    await page.waitForSelector("[data-testid=progress]", { state: "attached" });
    await scheduled(page, LARGE_FLOWS);
    sizes.push(await page.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength));
  }
  // The first two differ, since a schedule stays on screen until the next has come.
  const later = sizes.slice(2);
  // A leak grows again and again. A split hole in the heap grows it once, by one column of numbers.
  assert.ok(new Set(later).size <= 2, sizes.join(" "));
  assert.ok(later.at(-1) - later[0] <= 8 * LARGE_FLOWS + 2 ** 17, sizes.join(" "));
  assert.ok(page.workers().length <= 1);
});

/** The first so many workers never start, and the page's ten seconds of patience pass in one. */
function stallWorkers(count) {
  return (page) =>
    page.addInitScript((count) => {
      window.stalls = count;
      const wait = window.setTimeout;
      window.setTimeout = (then, delay) => wait(then, delay === 10_000 && window.isStalled ? 1000 : delay);
      window.Worker = class extends Worker {
        constructor(address) {
          super(address);
          window.isStalled = window.stalls-- > 0;
          if (window.isStalled) this.terminate();
        }
      };
    }, count);
}

test("a worker that never starts is replaced, and after two the page says so and can run again", async () => {
  const once = await site.open("#/coflows?sample=cluster", { before: stallWorkers(1) });
  assert.equal(await scheduled(once), objective("sample:cluster"));

  const always = await site.open("#/coflows?sample=cluster", { before: stallWorkers(100) });
  assert.match(await always.getByRole("alert").textContent(), /would not start/);
  await always.evaluate(() => (window.stalls = 1));
  await always.getByRole("button", { name: "Run again" }).click();
  assert.equal(await scheduled(always), objective("sample:cluster"));
});
