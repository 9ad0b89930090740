// The scheduler step by step, and experiments.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { follow, lockstep, stageAt, startSite } from "./site.js";
import { largeTrace, saved, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const objectiveIs = (page, value) => page.waitForSelector(`[data-testid=weighted-completion][data-value="${value}"]`);

test("the three stages are told step by step, in both languages and in presenter mode", async () => {
  const page = await site.open("#/explain");
  const last = Number(await (await stageAt(page, 0)).getAttribute("data-steps"));
  let told = "";
  for (let step = 0; step <= last; step++) {
    await stageAt(page, step);
    told += await page.getByTestId("narration").textContent();
    await page.keyboard.press("PageDown");
  }
  assert.match(told, /loads ingress 1 most.*in the LP.*A, B and C.*would need 20, 14 and 12 ms.*at 0 ms.*is 130 ms/);
  await follow(page, "#/explain?example=inversion&step=8&lang=es&present=1");
  await stageAt(page, 8);
  assert.match(await page.getByTestId("narration").textContent(), /nada puede empezar.*menos urgente/);
  assert.equal(await page.locator(".sidebar").isVisible(), false);
  assert.deepEqual(page.problems, []);
});

test("reserving cures the inversion, and the instance can be edited with no file", async () => {
  const page = await site.open("#/explain");
  await page.getByRole("combobox", { name: "Example" }).selectOption("inversion");
  await objectiveIs(page, 1198);
  await page.getByRole("button", { name: "Reserve ports" }).click();
  await objectiveIs(page, 384);
  await setField(page, "Coflow B: ingress 2 to egress 2", "800");
  await objectiveIs(page, 374);
  await setField(page, "Coflow U: Weight", "20");
  await objectiveIs(page, 634);
  await setField(page, "Coflow B: Release", "100");
  await objectiveIs(page, 20 * 26 + 188);
  await setField(page, "Coflow U: Weight", "heavy");
  assert.match(await page.getByRole("alert").textContent(), /heavy/);
  await page.getByRole("button", { name: "Add a port" }).click();
  await setField(page, "Coflow B: ingress 3 to egress 3", "2000");
  await objectiveIs(page, 20 * 26 + 308);
  await page.reload();
  await objectiveIs(page, 20 * 26 + 308);
});

test("an experiment on the large trace gives the table of lockstep sweep", async () => {
  const page = await site.open("#/experiments?sample=cluster&methods=paper,paper-reserve,bvn-s&seeds=2&vary.delta=2,8");
  const trace = largeTrace();
  await page.getByRole("button", { name: "Use the paper's setting" }).click();
  await upload(page, trace);
  await page.waitForURL(/file=/);
  assert.match(await page.getByRole("link", { name: /coflow-benchmark/ }).getAttribute("href"), /^https:/);
  await page.getByRole("button", { name: "Run this one" }).click();
  await page.waitForSelector(".charts[data-done=true]", { timeout: 120_000 });
  assert.equal(await page.getByTestId("chart").count(), 6);
  const table = lockstep("sweep", trace, "--paper-setting", "--methods", "paper,paper-reserve,bvn-s", "--seeds", "2", "--vary", "delta=2,8");
  assert.equal(String(await saved(page, page.getByRole("button", { name: "Save the table" }))), table);
  await page.getByTestId("chart").first().hover();
  const chart = await saved(page, page.getByRole("button", { name: "Save as SVG" }).first());
  assert.match(String(chart), /(?=.*δ, ms)(?=.*paper-reserve)/s);
  assert.deepEqual(page.problems, []);
});

test("the paper's study fills in as it runs, and can be cancelled", async () => {
  const page = await site.open("#/experiments");
  await page.waitForURL(/ports=10/);
  await page.getByRole("button", { name: "Run the paper's study" }).click();
  await page.waitForSelector(".charts[data-done=false]", { timeout: 120_000 });
  assert.match(await page.getByTestId("progress").textContent(), /of 45 workloads/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.waitForSelector("[data-testid=progress]", { state: "detached" });
  assert.equal(await page.getByTestId("chart").count(), 6);
});
