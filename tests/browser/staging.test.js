import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { faults } from "./faults.js";
import { follow, stageAt, startSite } from "./site.js";
import { saved, setField } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

async function expectOnStage(page, views) {
  const shown = () => page.locator(".views .pane").evaluateAll((panes) => panes.map((pane) => pane.dataset.view));
  await page.waitForSelector(`.views .pane:nth-child(${views.length}):last-child[data-view=${views.at(-1)}]`);
  assert.deepEqual(await shown(), views);
}

test("one key or one click puts any view on stage, and the link keeps it", async () => {
  const page = await site.open("#/sort/bitonic-mesh?present=1&step=3", PROJECTOR);
  await stageAt(page, 3);
  await page.keyboard.press("3");
  await expectOnStage(page, ["network"]);
  await page.keyboard.press("Shift+Digit6");
  await expectOnStage(page, ["network", "code"]);
  await page.waitForURL(/view=network,code/);
  await page.reload();
  await expectOnStage(page, ["network", "code"]);
  assert.deepEqual(await faults(page), []);

  await follow(page, "#/sort/bitonic-mesh?embed=1&view=bars");
  await expectOnStage(page, ["bars"]);
  await page.getByRole("group", { name: "Views on stage" }).getByRole("button", { name: "Idea", exact: true }).click();
  await expectOnStage(page, ["idea"]);
  assert.deepEqual(page.problems, []);
});

test("a clicker's Down and Up move by step, or by phase", async () => {
  const page = await site.open("#/sort/quicksort-mesh?present=1", PROJECTOR);
  await stageAt(page, 0);
  await page.keyboard.press("ArrowDown");
  await stageAt(page, 1);
  await page.keyboard.press("ArrowUp");
  await stageAt(page, 0);

  await page.keyboard.press("p");
  await page.waitForURL(/advance=phase/);
  await page.keyboard.press("ArrowDown");
  await page.waitForURL(/step=/);
  assert.ok((await (await stageAt(page)).getAttribute("data-step")) > 1);
});

test("the threshold turns a network's keys into zeros and ones, and back", async () => {
  const page = await site.open("#/sort/odd-even?keys=5,9,2,7");
  const keys = async () => (await stageAt(page)).locator("[data-key]").evaluateAll((keys) => keys.map((key) => key.dataset.key).sort());
  const toggle = page.getByRole("button", { name: "Run it on zeros and ones" });
  await toggle.click();
  await page.waitForSelector("[data-testid=stage] [data-key='0']");
  assert.deepEqual(await keys(), ["0", "0", "1", "1"]);

  await toggle.click();
  await page.waitForSelector("[data-testid=stage] [data-key='9']");
  assert.deepEqual(await keys(), ["2", "5", "7", "9"]);
});

test("Cost and Compare fit a projector", async () => {
  const page = await site.open("#/", PROJECTOR);
  for (const link of ["#/cost?present=1", "#/compare?present=1&step=2"]) {
    await follow(page, link);
    await page.waitForSelector(".figure svg text");
    await page.waitForSelector("[data-testid=progress]", { state: "detached" });
    assert.equal(await page.locator(".top-bar").isVisible(), false, link);
    assert.deepEqual(await faults(page), [], link);
  }
});

test("each figure saves itself, as a step or as a range of steps", async () => {
  const page = await site.open("#/sort/bitonic-hypercube?step=2&view=machine,network");
  await stageAt(page, 2);
  const button = (view, name) => page.locator(`.views [data-view=${view}]`).getByRole("button", { name });
  const [machine, network] = [await saved(page, button("machine", "Save as SVG")), await saved(page, button("network", "Save as SVG"))];
  assert.ok(String(machine).includes("Step 2 of 10") && !machine.equals(network));

  await button("network", "More ways to save").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("With its caption").uncheck();
  assert.doesNotMatch(String(await saved(page, dialog.getByRole("button", { name: /SVG/ }))), /Step 2 of 10/);
  await setField(page, "First step", "1");
  await setField(page, "Last step", "3");
  assert.equal(String(await saved(page, dialog.getByRole("button", { name: "Beamer overlays" }))).match(/\\only</g).length, 3);
  assert.equal(String((await saved(page, dialog.getByRole("button", { name: "Looping GIF" }))).subarray(0, 6)), "GIF89a");
  assert.deepEqual(page.problems, []);
});

test("in forced colours, a pressed toggle and the current tab stand out", async () => {
  const page = await site.open("#/sort/bitonic-hypercube", { forcedColors: "active" });
  await stageAt(page, 0);
  const background = (selector) => page.locator(`${selector}:visible`).first().evaluate((element) => getComputedStyle(element).backgroundColor);
  assert.notEqual(await background("[aria-pressed=true]"), await background("[aria-pressed=false]"));
  assert.notEqual(await background(".top-bar a[aria-current]"), await background(".top-bar nav a:not([aria-current])"));
});
