import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { follow, stageAt, startSite } from "./site.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const arrangement = (page) => page.locator(".holders [aria-pressed]").allTextContents();

async function checked(page) {
  await press(page, "Check");
  await page.waitForSelector("[data-testid=feedback] > strong");
  return page.getByTestId("feedback").textContent();
}

test("rounds are done by tapping, dragging or the keyboard, and go on from the right state after a slip", async () => {
  const page = await site.open("#/practice/sort/odd-even?keys=4,3,2,1&mode=hand");
  const key = async (value) => (await stageAt(page)).locator(`[data-key="${value}"]`);

  await (await key(4)).click();
  await (await key(3)).click();
  await (await key(2)).dragTo(await key(1));
  assert.match(await checked(page), /^Right/);
  assert.deepEqual(await arrangement(page), ["3", "4", "1", "2"]);

  await press(page, "Next round");
  assert.match(await checked(page), /^Not quite. P1 should have 1, and you gave it 4/);
  await press(page, "Next round");
  await page.getByRole("button", { name: "Check" }).waitFor();
  assert.deepEqual(await arrangement(page), ["3", "1", "4", "2"]);

  for (const name of ["3", "1", "4", "2"]) await press(page, name);
  assert.match(await checked(page), /^Right/);
  await page.waitForURL(/rounds=/);
  await page.reload();
  assert.equal(await page.getByTestId("score").textContent(), "Right: 2 of 3");
  assert.deepEqual(page.problems, []);
});

test("practice ends on a summary of what to go over, and the all-stop example has questions", async () => {
  const page = await site.open("#/practice/sort/compare-exchange?keys=9,2");
  await press(page, "Skip");
  await press(page, "See the summary");
  await page.waitForSelector(".closing");
  assert.equal(await page.locator(".closing li").count(), 1);

  await follow(page, "#/practice/explain?example=all-stop");
  await page.waitForSelector(".choices button");
  assert.ok((await page.locator(".choices button").count()) > 1);
});

test("no label of a printed sheet is under 6 pt", async () => {
  const page = await site.open("#/", { viewport: { width: 794, height: 1123 } });
  await page.emulateMedia({ media: "print" });
  const small = [];
  for (const sheet of ["sort/bitonic-hypercube?", "sort/shearsort?sheet=worksheet", "sort/radix?sheet=worksheet", "explain?sheet=worksheet"]) {
    await follow(page, `#/print/${sheet}`);
    await page.waitForSelector(".paper svg text");
    const inPoints = (texts) => texts.map((text) => 0.75 * text.getAttribute("font-size") * text.getScreenCTM().a);
    const smallest = Math.min(...(await page.locator(".paper svg text").evaluateAll(inPoints)));
    if (smallest < 6) small.push(`${sheet}: ${smallest}`);
  }
  assert.deepEqual(small, []);
});

test("the trace table is blank but for its first row, and its key is filled", async () => {
  const page = await site.open("#/print/sort/odd-even?keys=4,3,2,1&sheet=table");
  await page.waitForSelector(".answer-key table");
  const filledCells = async (table) => (await table.locator("td").allTextContents()).filter(Boolean);
  assert.deepEqual(await filledCells(page.locator(".paper table").first()), ["4", "3", "2", "1"]);
  assert.deepEqual((await filledCells(page.locator(".answer-key table"))).slice(-4), ["1", "2", "3", "4"]);
});
