import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { faults } from "./faults.js";
import { namedButUnseen } from "./named.js";
import { follow, lockstepJson, stageAt, startSite } from "./site.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

/** Keys in the same order, from 41 to 99, where no count, step or label in a sentence can be taken for one. */
function telling(keys) {
  const values = [...new Set(keys)].sort((a, b) => a - b);
  const stride = Math.floor(58 / values.length);
  return keys.map((key) => 41 + stride * values.indexOf(key));
}

/** Each algorithm as it opens, and then with each other value of each option. */
const RUNS = lockstepJson("list").algorithms.flatMap(({ id, options }) => {
  const keys = telling(lockstepJson("sort", id).input);
  const changes = Object.entries(options).flatMap(([name, values]) => values.slice(1).map((value) => `&${name}=${value}`));
  return ["", ...changes].map((change) => ({ id, keys, change }));
});

const SCREENS = [
  ["a desk", 1440, 900, ""],
  ["a projector", 1024, 768, "&present=1"],
  ["a phone", 390, 844, ""],
  ["a phone on its side", 844, 390, ""],
  ["a small phone on its side", 667, 375, ""],
];

const SHARES_OF_THE_RUN = [0.01, 0.25, 0.5, 0.75, 1];

for (const [screen, width, height, parameters] of SCREENS) {
  test(`on ${screen}, each processor and key that a sentence names is drawn and uncovered`, async () => {
    const page = await site.open("#/", { viewport: { width, height } });
    const found = [];
    for (const { id, keys, change } of RUNS) {
      await follow(page, `#/sort/${id}?keys=${keys}${change}${parameters}`);
      const last = await (await stageAt(page, 0)).getAttribute("data-steps");
      for (const step of new Set(SHARES_OF_THE_RUN.map((share) => Math.ceil(share * last)))) {
        await page.locator(".scrubber input").fill(String(step));
        await stageAt(page, step);
        const unseen = await namedButUnseen(page, keys);
        if (unseen.length > 0) found.push(`${id}${change} at ${step}: ${unseen}`);
      }
    }
    assert.deepEqual(found, []);
  });
}

test("a phone shows the counts of mesh quicksort, and the adder tree of rank-n2", async () => {
  const page = await site.open("#/sort/quicksort-mesh?step=9", { viewport: { width: 390, height: 844 } });
  const texts = async (step) => (await stageAt(page, step)).locator("text").allTextContents();
  assert.ok((await texts(9)).includes("▼1 ▲1"));
  assert.equal((await texts(9)).filter((text) => /^▼\d+ ▲\d+$/.test(text)).length, 8);
  assert.deepEqual(await faults(page), []);

  await follow(page, "#/sort/rank-n2?step=3");
  assert.ok((await texts(3)).includes("Adding up the column of 33a"));
});
