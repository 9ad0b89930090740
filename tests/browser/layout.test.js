import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { faults, recordCanvasText } from "./faults.js";
import { follow, lockstepJson, stageAt, startSite } from "./site.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const ALGORITHMS = lockstepJson("list").algorithms;

async function openMidRun(page, link, share = 0.5) {
  await follow(page, `#/sort/${link}`);
  const step = Math.ceil(share * (await (await stageAt(page, 0)).getAttribute("data-steps")));
  await page.getByRole("slider").fill(String(step));
  return stageAt(page, step);
}

async function faultsOfAll(page, parameters, shares) {
  const found = [];
  for (const algorithm of ALGORITHMS) {
    for (const share of shares) {
      await openMidRun(page, `${algorithm.id}?${parameters(algorithm.limits.stepping)}`, share);
      found.push(...(await faults(page)).map((fault) => `${algorithm.id} at ${share}: ${fault}`));
    }
  }
  return found;
}

const SCREENS = [
  ["a desk", 1440, 900, "lang=en"],
  ["a small laptop", 1280, 720, "lang=es"],
  ["a 4:3 projector", 1024, 768, "lang=es&present=1"],
  ["a wide projector", 1280, 720, "lang=es&present=1"],
  ["a phone", 390, 844, "lang=es"],
];

for (const [name, width, height, parameters] of SCREENS) {
  test(`every algorithm's example fits ${name}`, async () => {
    const page = await site.open("#/", { viewport: { width, height }, before: recordCanvasText });
    assert.deepEqual(await faultsOfAll(page, () => parameters, [0.25, 0.7]), []);
  });
}

test("practice on a small phone names every processor that it may ask about", async () => {
  const page = await site.open("#/practice/sort/bitonic-mesh", { viewport: { width: 375, height: 600 } });
  const texts = await (await stageAt(page)).locator("text").allTextContents();
  assert.equal(texts.filter((text) => /^P\d/.test(text)).length, 16);
});

test("every algorithm fits at its largest", async () => {
  const page = await site.open("#/", { before: recordCanvasText });
  assert.deepEqual(await faultsOfAll(page, ({ keys, processors }) => `n=${keys}&p=${processors}`, [0.5]), []);
  assert.deepEqual(page.problems, []);
});

test("with 16 processors, presented keys are at least 24 px", async () => {
  const links = ["bitonic-merge", "bitonic-hypercube", "bitonic-mesh", "odd-even", "shellsort", "quicksort-tasks", "quicksort-pram"];
  links.push("quicksort-mesh", "radix", "rank-n");
  const small = [];
  for (const [width, height] of [[1024, 768], [1280, 720]]) {
    const page = await site.open("#/", { viewport: { width, height } });
    for (const link of links) {
      const stage = await openMidRun(page, `${link}?preset=random&n=16&p=16&present=1`);
      const sizes = await stage.locator("[data-key] text").evaluateAll((texts) => texts.map((text) => text.getAttribute("font-size")));
      if (sizes.length === 0 || Math.min(...sizes) < 24) small.push(`${link} at ${width}: ${Math.min(...sizes)}`);
    }
  }
  assert.deepEqual(small, []);
});
