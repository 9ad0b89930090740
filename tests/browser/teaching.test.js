import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import jsQR from "jsqr";

import { ONE_FILE, follow, lockstepJson, stageAt, startSite } from "./site.js";
import { saved, scheduled, scratchFile, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const score = (page) => page.getByTestId("score").textContent();

test("practice hides the step, takes an answer in the figure, and gives nothing for a skip", async () => {
  const page = await site.open("#/sort/compare-exchange?keys=9,2");
  await page.getByRole("link", { name: "Practice" }).click();
  await page.waitForSelector(".practice [data-key]");
  const keeper = (await page.getByTestId("narration").textContent()).match(/does P(\d) keep/)[1];
  await (await stageAt(page, 0)).locator(`[data-key="${keeper === "0" ? 2 : 9}"]`).click();
  await stageAt(page, 1);
  const explanation = keeper === "0" ? /^Right.*P0 keeps the smaller.*: 2\.$/ : /^Right.*P1 keeps the larger.*: 9\.$/;
  assert.match(await page.getByTestId("feedback").textContent(), explanation);
  assert.equal(await score(page), "Right: 1 of 1");

  await follow(page, "#/practice/explain");
  await (await stageAt(page)).locator('[data-choice="0"]').click();
  assert.match(await page.getByTestId("feedback").textContent(), /^Not quite. The answer is Core [23]/);
  await page.getByRole("button", { name: "Next question" }).click();
  await page.getByRole("button", { name: "Skip" }).click();
  await page.locator(".choices .right").click();
  assert.equal(await score(page), "Right: 0 of 2");
  await page.getByRole("link", { name: "New exercise" }).click();
  await page.waitForURL(/weights=random&seed=2/);
});

test("every algorithm can be practised by keyboard, with the worksheet's questions and answers", async () => {
  const page = await site.open("#/");
  for (const { id } of lockstepJson("list").algorithms) {
    await follow(page, `#/print/sort/${id}?seed=5&sheet=worksheet`);
    const answer = (await page.locator(".answer-key strong").first().textContent()).match(/is (.+?)(\.$| or )/)[1];
    const question = await page.locator(".panels-of-paper p").first().textContent();
    await follow(page, `#/practice/sort/${id}?seed=5`);
    assert.equal(`1. ${await page.getByTestId("narration").textContent()}`, question);
    await page.locator(".choices").getByRole("button", { name: answer, exact: true }).press("Enter");
    assert.equal(await score(page), "Right: 1 of 1", id);
  }
  assert.deepEqual(page.problems, []);
});

test("a handout prints every step on light paper, even from the dark theme", async () => {
  const page = await site.open("#/print/sort/bitonic-hypercube", { colorScheme: "dark" });
  await page.waitForSelector(".paper svg");
  assert.equal(await page.locator(".paper li svg").count(), 11);
  assert.equal(await page.locator(".paper").evaluate((paper) => getComputedStyle(paper).backgroundColor), "rgb(255, 255, 255)");
  const pages = String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length;
  assert.ok(pages >= 2 && pages <= 3, `${pages} pages`);
});

async function qrCodeText(page) {
  const pixels = await page.locator(".qr-code").screenshot();
  const image = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return { width: bitmap.width, height: bitmap.height, data: [...context.getImageData(0, 0, bitmap.width, bitmap.height).data] };
  }, pixels.toString("base64"));
  return jsQR(new Uint8ClampedArray(image.data), image.width, image.height)?.data;
}

test("Share gives the link as a QR code, and a step saves as SVG or PNG", async () => {
  const page = await site.open("#/sort/odd-even?step=3", { colorScheme: "dark" });
  await stageAt(page, 3);
  const button = (name) => page.locator("[data-view=machine]").getByRole("button", { name });
  assert.match(String(await saved(page, button("Save as SVG"))), /Step 3 of 8.*Phase 3 of 8/s);
  assert.equal(String((await saved(page, button("Save as PNG"))).subarray(1, 4)), "PNG");
  await page.getByRole("button", { name: "Share" }).click();
  assert.equal(await qrCodeText(page), `${site.address}#/sort/odd-even?step=3`);
});

test("the one file sorts, schedules and shares from file://, offline", async () => {
  const home = await site.open("#/");
  assert.ok((await saved(home, home.getByRole("link", { name: /one file/ }))).length > 1e6);
  const page = await site.open("#/sort/bitonic-mesh?step=2", { base: ONE_FILE, offline: true });
  await stageAt(page, 2);
  assert.equal(await page.evaluate(async () => (await document.fonts.load("12px Inter")).length), 1);
  await page.getByRole("button", { name: "Share" }).click();
  await setField(page, "Public address of Lockstep", "https://example.org/lockstep/");
  assert.equal(await qrCodeText(page), "https://example.org/lockstep/#/sort/bitonic-mesh?step=2");
  await page.keyboard.press("Escape");
  await follow(page, "#/coflows?sample=classroom&rates=10");
  await upload(page, scratchFile("one.csv", "coflow,src,dst,size\nA,1,2,100\n"));
  assert.equal(await scheduled(page, 1), 18);
  assert.deepEqual(page.problems, []);
});

test("an embedded figure is bare, and works with storage blocked", async () => {
  const block = (page) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get: () => { throw new DOMException("blocked", "SecurityError"); } });
      }
    });
  const page = await site.open("#/coflows", { before: block });
  await scheduled(page);
  await page.setContent(`<iframe src="${site.address}index.html#/sort/odd-even?embed=1" width="800" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Next" }).click();
  assert.match(await frame.getByTestId("narration").textContent(), /^Phase 1/);
  assert.deepEqual([await frame.locator(".top-bar").isVisible(), await frame.locator("aside").isVisible()], [false, false]);
  assert.deepEqual(page.problems, []);
});
