import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { follow, lockstepJson, stageAt, startSite } from "./site.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const ALGORITHMS = lockstepJson("list").algorithms.map((algorithm) => algorithm.id);

/** Everything that a step shows. */
function snapshot(page) {
  const parts = [".stage", ".strip", ".side", ".narration", ".pseudocode", ".counters"];
  return page.evaluate((parts) => parts.map((part) => document.querySelector(`.run ${part}`)?.innerHTML), parts);
}

const step = async (page) => Number(await page.getByTestId("stage").getAttribute("data-step"));
const keysField = (page) => page.getByRole("textbox", { name: "Keys", exact: true });

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

for (const algorithm of ["bitonic-hypercube", "bitonic-mesh", "quicksort-pram"]) {
  test(`each step of ${algorithm} is the same forwards, backwards and by link`, async () => {
    const page = await site.open(`#/sort/${algorithm}`, { reducedMotion: "no-preference" });
    const last = Number(await (await stageAt(page, 0)).getAttribute("data-steps"));
    await page.getByLabel("Speed").selectOption("16");
    const [forwards, links] = [[], []];
    for (let at = 0; at <= last; at++) {
      await stageAt(page, at);
      await page.waitForFunction(() => !document.querySelector("[data-moving]"));
      forwards.push(await snapshot(page));
      links.push(await page.evaluate(() => location.hash));
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(new Set(forwards.map((parts) => parts[0])).size, last + 1, "every step looks different");
    for (let at = last; at >= 0; at--) {
      await stageAt(page, at);
      await page.waitForFunction(() => !document.querySelector("[data-moving]"));
      assert.deepEqual(await snapshot(page), forwards[at], `step ${at}, backwards`);
      await page.keyboard.press("ArrowLeft");
    }
    for (let at = 0; at <= last; at++) {
      await follow(page, links[at]);
      await stageAt(page, at);
      assert.deepEqual(await snapshot(page), forwards[at], `step ${at}, by link`);
    }
    assert.deepEqual(page.problems, []);
  });
}

test("every algorithm walks from first step to last, saying what the command line says", async () => {
  const page = await site.open("#/");
  await page.waitForSelector(".thumbnail svg");
  assert.equal(await page.locator(".card .thumbnail svg").count(), ALGORITHMS.length);
  for (const algorithm of ALGORITHMS) {
    const run = lockstepJson("sort", algorithm);
    await follow(page, `#/sort/${algorithm}`);
    for (const [at, { text }] of run.steps.entries()) {
      const stage = await stageAt(page, at);
      assert.equal(await page.getByTestId("narration").textContent(), text);
      assert.equal(await stage.locator("[data-key]").count(), run.input.length, `${algorithm}, step ${at}`);
      await page.keyboard.press("PageDown");
    }
  }
  assert.deepEqual(page.problems, []);
});

test("messages travel while a round plays, and its arrows stay afterwards", async () => {
  const page = await site.open("#/sort/bitonic-mesh?step=3", { reducedMotion: "no-preference" });
  await stageAt(page, 3);
  await page.getByLabel("Speed").selectOption("0.5");
  await page.keyboard.press("Shift+ArrowRight");
  const pictures = await page.evaluate(async () => {
    const [stage, seen] = [document.querySelector(".stage"), new Set()];
    while (stage.hasAttribute("data-moving")) {
      seen.add(stage.innerHTML);
      await new Promise(requestAnimationFrame);
    }
    return seen.size;
  });
  assert.ok(pictures > 2);
  assert.match(await page.getByTestId("narration").textContent(), /^Send: 16 messages at once, over at most 2 hops/);
  assert.match(page.url(), /step=4&beat=send$/);
  await page.keyboard.press("ArrowRight");
  assert.ok((await (await stageAt(page, 4)).locator('polyline[stroke="var(--act)"]').count()) >= 8);
});

test("a clicker works after a slider or a menu, never while typing, and a reload keeps the step", async () => {
  const page = await site.open("#/sort/odd-even");
  await stageAt(page, 0);
  await page.getByRole("slider").fill("3");
  await page.keyboard.press("PageDown");
  await stageAt(page, 4);
  await page.getByLabel("Algorithm").focus();
  await page.keyboard.press("PageDown");
  await stageAt(page, 5);
  assert.equal(await page.getByLabel("Algorithm").inputValue(), "odd-even");
  await keysField(page).press("ArrowLeft");
  assert.equal(await step(page), 5);
  await page.getByRole("button", { name: "Present" }).click();
  await page.reload();
  await stageAt(page, 5);
  assert.equal(await page.getByLabel("Algorithm").isVisible(), false);
  await page.keyboard.press("Space");
  await stageAt(page, 8);
});

test("bad input says what would work, and loses nothing", async () => {
  const page = await site.open("#/sort/bubble?keys=3,1,2&step=1");
  await stageAt(page, 1);
  const refusals = [
    [keysField(page), "1 2 <b>tres</b>", /“<b>tres<\/b>”.*whole numbers/],
    [page.getByLabel("Number of keys"), "65", /limit here is 64/],
  ];
  for (const [field, text, message] of refusals) {
    await type(field, text);
    assert.match(await page.getByRole("alert").textContent(), message);
    assert.equal(await field.inputValue(), text);
    assert.equal(await step(page), 1);
  }
  await follow(page, "#/sort/bitonic-hypercube?keys=3,1,2&p=6&step=99");
  await stageAt(page, 3);
  assert.match(await page.getByRole("alert").textContent(), /p = 6.*Use p = 1, 2, 4.*no step 99/);
});

test("the keys survive a change of algorithm, even through one that cannot take them", async () => {
  const page = await site.open("#/sort/bubble");
  await type(keysField(page), "9, -4, 7, 7, 0");
  await page.getByLabel("Algorithm").selectOption("compare-exchange");
  assert.match(await page.getByRole("alert").textContent(), /exactly 2 keys/);
  await type(page.getByRole("textbox", { name: "Seed" }), "2");
  await page.getByLabel("Algorithm").selectOption("radix");
  await page.waitForURL(/radix\?keys=9,-4,7,7,0/);
  assert.equal(await keysField(page).inputValue(), "9 -4 7 7 0");
});

test("a key can be followed, a processor opened, and a write's winner chosen", async () => {
  const page = await site.open("#/sort/bitonic-hypercube?step=2");
  const stage = await stageAt(page, 2);
  await stage.locator('[data-key="9"]').click();
  assert.match(await page.getByTestId("inspector").textContent(), /Following 9P3 → P2 → P0/);
  await stage.locator('[data-processor="5"] text').click();
  assert.match(await page.getByTestId("inspector").first().textContent(), /partnerP7.*sends.*P5 → P7/);
  await follow(page, "#/sort/quicksort-pram?step=1");
  await page.getByRole("button", { name: "P7 72" }).click();
  await page.waitForURL(/winners=1:7&step=1/);
  assert.match(await page.getByTestId("narration").textContent(), /P7 wins/);
});

test("a large figure is painted on a canvas, whose keys can still be pointed at and followed", async () => {
  const page = await site.open("#/sort/quicksort-mesh?preset=reversed&n=256");
  const stage = await stageAt(page, 0);
  assert.equal(await stage.locator("canvas [data-key]").count(), 256);
  const { x, y, width, height } = await stage.boundingBox();
  let name = null;
  for (let shift = 0; !name && shift < 60; shift += 3) {
    await page.mouse.move(x + width / 2 + shift, y + height / 2 + shift);
    name = await stage.getAttribute("title");
  }
  await page.mouse.down();
  await page.mouse.up();
  assert.match(await page.getByTestId("inspector").textContent(), new RegExp(`^Following ${256 - name.slice(1)}${name}`));
});

test("language and theme follow the browser until they are chosen", async () => {
  const page = await site.open("#/sort/bitonic-mesh", { locale: "es-ES", colorScheme: "dark" });
  await stageAt(page, 0);
  assert.match(await page.getByTestId("narration").textContent(), /^La entrada/);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.getByRole("button", { name: "Usar el tema claro" }).click();
  await page.getByRole("button", { name: "EN", exact: true }).click();
  await follow(page, "#/sort/bubble");
  await page.reload();
  assert.match(await page.getByTestId("narration").textContent(), /^The input/);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "light");
});

test("the comparison page tells its three stories", async () => {
  const page = await site.open("#/compare");
  const verdict = async (story) => {
    await follow(page, await page.getByRole("link", { name: story }).getAttribute("href"));
    return page.getByTestId("verdict").textContent();
  };
  assert.match(await verdict("mesh"), /the same 10 rounds take 10 hops against 13/);
  for (const story of ["skew", "pivot"]) {
    const [, worse, better] = (await verdict(story)).match(/holds (\d+) in the first and (\d+)/);
    assert.ok(worse > 1.8 * better, story);
  }
  await page.keyboard.press("End");
  await page.waitForFunction(() => document.querySelectorAll(".lane .ok").length === 2);
});

test("the cost page plots counted runs, and counts again when a constant changes", async () => {
  const page = await site.open("#/cost?a=bitonic-hypercube&b=bitonic-mesh&n=256&against=p");
  const markers = async (chart) => {
    await page.waitForSelector(".charts[data-done=true] svg title", { state: "attached" });
    return page.getByTestId("chart").nth(chart).locator("title").allTextContents();
  };
  assert.ok((await markers(4)).includes("Bitonic sort · Mesh: 256 → 89"));
  assert.ok((await markers(0)).includes(`Bitonic sort · Hypercube: 256 → ${36 * 13}`));
  await type(page.getByRole("textbox", { name: "ts" }), "20");
  assert.ok((await markers(0)).includes(`Bitonic sort · Hypercube: 256 → ${36 * 23}`));
  assert.deepEqual(page.problems, []);
});
