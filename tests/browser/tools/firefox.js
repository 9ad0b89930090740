// The main paths in Firefox, which Playwright cannot drive: node tests/browser/tools/firefox.js PATH/TO/firefox

import assert from "node:assert/strict";

import puppeteer from "puppeteer-core";

import { ONE_FILE, lockstepJson, startSite } from "../site.js";
import { LARGE_FLOWS, largeTrace } from "../traces.js";

const site = await startSite();
const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.argv[2] });
try {
  for (const base of [site.address, ONE_FILE]) {
    const page = await firefox.newPage();
    await page.setViewport({ width: 1440, height: 900 });
    const go = (link) => page.evaluate((link) => (location.hash = link), link);
    const see = (selector) => page.waitForSelector(selector, { timeout: 120_000 });
    await page.goto(`${base}#/sort/bitonic-hypercube`);
    for (let step = 0; step <= 10; step++) {
      await see(`[data-testid=stage][data-step="${step}"] > svg`);
      await page.keyboard.press("PageDown");
    }
    assert.match(await page.$eval("[data-testid=narration]", (sentence) => sentence.textContent), /Sorted/);
    await go("#/lessons/coflows?present=1&slide=9");
    await see("[data-testid=slide] svg");
    await go("#/practice/sort/sample");
    await (await see(".choices button")).click();
    await see(".choices .right");
    await go("#/coflows?sample=classroom&release=zero");
    await see("[data-testid=gantt][data-circuits]");
    await (await page.$("input[type=file]")).uploadFile(largeTrace());
    await see(`[data-testid=gantt][data-circuits="${LARGE_FLOWS}"]`);
    const objective = await page.$eval("[data-testid=weighted-completion]", (figure) => Number(figure.dataset.value));
    assert.equal(objective, lockstepJson("schedule", largeTrace(), "--release", "zero").weighted_completion);
    console.log(`${await firefox.version()} passes from ${new URL(base).protocol}`);
  }
} finally {
  await firefox.close();
  await site.stop();
}
