// The scheduler step by step, and experiments.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";

import { follow, lockstep, stageAt, startSite } from "./site.js";
import { savedTable } from "./tables.js";
import { drop, largeTrace, saved, scheduled, scratchFile, setField, upload } from "./traces.js";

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
  const whereToGetIt = page.getByRole("link", { name: /coflow-benchmark/ });
  assert.match(await whereToGetIt.getAttribute("href"), /^https:/);
  await upload(page, trace);
  await page.waitForURL(/file=/);
  await whereToGetIt.waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Run this one" }).click();
  await page.waitForSelector(".charts[data-done=true]", { timeout: 120_000 });
  assert.equal(await page.getByTestId("chart").count(), 9);
  const table = lockstep("sweep", trace, "--paper-setting", "--methods", "paper,paper-reserve,bvn-s", "--seeds", "2", "--vary", "delta=2,8");
  assert.equal(String(await saved(page, page.getByRole("button", { name: "Save the table" }))), table);
  const counts = (await savedTable(page)).map((row) => row.scheduled_coflows);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const coflows = fewest === most ? most : `${fewest}–${most}`;
  assert.equal(
    await page.getByTestId("outcome").textContent(),
    `Least mean cost of these 3 methods: paper-reserve, at 2 of 2 values. The workloads have ${coflows} coflows on 10 ports, with releases at zero.`,
  );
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
  assert.match(await page.getByTestId("progress").textContent(), /of 57 workloads/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.waitForSelector("[data-testid=progress]", { state: "detached" });
  assert.equal(await page.getByTestId("chart").count(), 9);
  assert.match(await page.locator(".study-notes .note").textContent(), /partial: it has \d+ of its 126 runs/);
});

/** By name, each file of an archive as text. */
function unzipped(bytes) {
  const script = "import json,sys,zipfile; z=zipfile.ZipFile(sys.argv[1]); print(json.dumps({n: z.read(n).decode(errors='replace') for n in z.namelist()}))";
  return JSON.parse(execFileSync("python3", ["-c", script, scratchFile("saved.zip", bytes)], { maxBuffer: 1e8 }));
}

async function savedAs(page, format) {
  const button = page.getByRole("dialog").getByRole("button", { name: format, exact: true });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

test("a sweep's shards open as one study, which saves as a figure of two columns and as an archive", async () => {
  const sweep = "sweep sample:cluster --coflows 20 --methods paper,online,sebf+prefix+reserve --vary load=0.3,0.9 --seeds 3".split(" ");
  const shards = [1, 2].map((nth) => scratchFile(`shard-${nth}.csv`, lockstep(...sweep, "--shard", `${nth}/2`)));
  const page = await site.open("#/experiments");
  await drop(page, "shard-1.csv", readFileSync(shards[0], "utf8"));
  assert.match(await page.locator(".study-notes .note").textContent(), /partial.*add shard 2/);
  await drop(page, "cut.csv", readFileSync(shards[1], "utf8").slice(0, -150));
  assert.match(await page.getByRole("alert").textContent(), /cut.csv.*line 10.*cut short/);

  await page.getByLabel("Add tables").setInputFiles(shards[1]);
  await page.waitForSelector(".charts[data-done=true]");
  await page.getByTestId("chart").first().hover();
  await page.getByRole("button", { name: "More ways to save" }).first().click();
  await page.getByRole("button", { name: "Two columns" }).click();
  const [name, svg] = await savedAs(page, "SVG");
  assert.equal(name, "cluster-cost-by-load-two-columns.svg");
  assert.match(String(svg), /width="504pt"(?=.*sebf\+prefix\+reserve)(?=.*Σ w·\(T − a\) relative to “paper”)/s);
  const [, png] = await savedAs(page, "PNG");
  assert.deepEqual([png.readUInt32BE(16), png.includes("pHYs")], [7 * 432, true]);
  await page.keyboard.press("Escape");

  const files = unzipped(await saved(page, page.getByRole("button", { name: "Save the study" })));
  const command = files["README.txt"].match(/^lockstep (.*) --output/m)[1];
  assert.equal(files["tables/runs-by-load.csv"], lockstep(...command.split(" ")));
  assert.match(files["tables/cost-by-load.tex"], /\\toprule\nLoad & 0.3 & 0.9 .*online & [\d.]+ \$\\pm\$/s);
  for (const [, path] of files["study.tex"].matchAll(/\\input\{(.*?)\}/g)) assert.ok(files[path], path);
  assert.deepEqual(page.problems, []);
});

test("an order file is a side of Versus, and a dense Gantt chart saves as TikZ with its images", async () => {
  const page = await site.open("#/coflows?sample=cluster&versus=online-aalo");
  await scheduled(page);
  assert.match(await page.getByTestId("rival-knowledge").textContent(), /no size/);
  assert.match(await page.getByTestId("prefix-remembers").textContent(), /online-paper/);

  const labels = new Set(lockstep("export", "sample:cluster").trim().split("\n").slice(1).map((row) => row.split(",")[0]));
  const order = [...labels].reverse().join("\n");
  await drop(page, "mine.txt", order);
  await page.getByText("mine.txt → prefix → greedy").first().waitFor();
  await scheduled(page);
  await page.reload();
  await page.getByText("mine.txt → prefix → greedy").first().waitFor();
  const report = JSON.parse(lockstep("schedule", "sample:cluster", "--json", "--order-file", scratchFile("mine.txt", order)));
  await page.getByText(Math.round(report.weighted_cct).toLocaleString("en")).first().waitFor();

  await page.locator(".overview").getByRole("button", { name: "More ways to save" }).click();
  await page.getByRole("button", { name: "One column" }).click();
  const [name, archive] = await savedAs(page, "TikZ");
  const stem = "gantt-cluster-paper-vs-mine-txt-prefix-greedy-one-column";
  assert.equal(name, `${stem}.zip`);
  assert.deepEqual(Object.keys(unzipped(archive)), [`${stem}.tex`, `${stem}-1.png`, `${stem}-2.png`]);
  assert.deepEqual(page.problems, []);
});
