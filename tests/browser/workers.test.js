// Long work, and workers that misbehave.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { lockstepJson, startSite } from "./site.js";
import { LARGE_FLOWS, largeTrace, scheduled, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const LARGE = largeTrace();
const objective = (...args) => lockstepJson("schedule", ...args).weighted_completion;

/** Lets a test see each progress report by the number of its stage, and make a worker fail or fall silent there. */
function watchWorkers(page) {
  return page.addInitScript(() => {
    window.stages = [];
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", (event) => {
          const [isDone, stage] = event.data instanceof ArrayBuffer ? new Uint8Array(event.data) : [true];
          if (this.isSilent) return event.stopImmediatePropagation();
          if (!isDone) window.stages.push(stage);
          if (isDone || stage !== window.fault?.stage) return;
          this.isSilent = true;
          if (window.fault.dies) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
          window.fault = null;
        });
      }
    };
  });
}
const [MINILP, SADDLE, DISPATCHING] = [2, 3, 5];

test("a solve can be cancelled and run again", async () => {
  const page = await site.open("#/coflows?sample=classroom&release=zero", { before: watchWorkers });
  const before = await scheduled(page);
  await page.evaluate((stage) => (window.fault = { stage }), SADDLE);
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
  await page.evaluate(() => (window.stages = []));
  await page.getByRole("combobox", { name: "Circuits" }).selectOption("reserve");
  assert.equal(await scheduled(page), objective("sample:datacenter", "--delta", "5", "--dispatch", "reserve"));
  const stages = await page.evaluate(() => window.stages);
  assert.deepEqual([stages.includes(SADDLE), stages.includes(DISPATCHING)], [false, true]);
});

test("a worker that dies leaves a message and a working page", async () => {
  const page = await site.open("#/coflows?sample=cluster", { before: watchWorkers });
  const before = await scheduled(page);
  await page.evaluate((stage) => (window.fault = { stage, dies: true }), DISPATCHING);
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
    await page.evaluate((fault) => (window.fault = fault), { stage: MINILP, dies });
    await setField(page, "Delay, δ", "2");
    assert.equal(await scheduled(page), objective("sample:classroom", "--delta", "2", "--lp-solver", "saddle"));
    assert.match(await page.locator(".report").textContent(), /lp-solver=saddle/);
  });
}

test("a worker from another build is never used", async () => {
  const before = (page) =>
    page.route(/worker\.js/, async (route) => {
      const body = `${await (await route.fetch()).text()}\npostMessage("an older build");`;
      await route.fulfill({ body });
    });
  const page = await site.open("#/sort/bubble?preset=random&n=40", { before });
  assert.match(await page.getByRole("alert").textContent(), /Reload the page/);
});

test("five large uploads in a row leave memory where it was", async () => {
  const page = await site.open("#/coflows?sample=three-coflows&order=fifo");
  const sizes = [];
  for (let round = 0; round < 6; round++) {
    await upload(page, LARGE);
    await page.waitForSelector("[data-testid=progress]", { state: "attached" });
    await scheduled(page, LARGE_FLOWS);
    sizes.push(await page.evaluate(async () => (await window.wasmBindings.default()).memory.buffer.byteLength));
  }
  // The first two differ, since a schedule stays on screen until the next has come.
  assert.ok(sizes[5] <= 1.05 * sizes[2], sizes.join(" "));
  assert.ok(page.workers().length <= 1);
});
