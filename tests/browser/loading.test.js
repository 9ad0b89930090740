// The small build that a visit starts in, and its handover to the whole app.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { follow, lockstepJson, stageAt, startSite } from "./site.js";
import { scheduled, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const WHOLE_APP = /\/app-\w+(_bg\.wasm|\.js)/;
const blocking = (files) => (page) => page.route(files, (route) => route.abort());

test("the home page and a classroom sort need neither the whole app nor a worker", async () => {
  const page = await site.open("#/", { before: blocking(/\/(app-|worker)/) });
  await page.waitForSelector(".thumbnail svg");
  await follow(page, "#/sort/bitonic-mesh?step=3");
  await stageAt(page, 3);
});

test("a file and a language from the first page go along to the whole app, and Back still works", async () => {
  const page = await site.open("#/?lang=es");
  await upload(page, scratchFile("one.csv", "coflow,src,dst,size\na,0,1,60\n"));
  assert.equal(await scheduled(page, 1), 10);
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  await page.goBack();
  await page.waitForSelector(".thumbnail svg");
  assert.equal(await page.locator(".app").count(), 1);
  assert.deepEqual(page.problems, []);
});

test("when the whole app cannot be fetched the page says so, and can try again", async () => {
  const page = await site.open("#/sort/bubble", { before: blocking(WHOLE_APP) });
  await follow(page, "#/lessons");
  await page.getByRole("alert").waitFor();
  await page.unroute(WHOLE_APP);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.waitForSelector("main.lessons");
});

test("the page is never blank while the whole app takes over", async () => {
  const page = await site.open("#/sort/bubble");
  const blankFrames = await page.evaluate(async () => {
    let blank = 0;
    for (location.hash = "#/lessons"; !document.querySelector("main.lessons"); await new Promise(requestAnimationFrame)) {
      if (!document.querySelector(".top-bar")) blank++;
    }
    return blank;
  });
  assert.equal(blankFrames, 0);
});

test("a file whose handover was given up does not replace a later trace", async () => {
  const page = await site.open("#/", { before: blocking(WHOLE_APP) });
  await upload(page, scratchFile("one.csv", "coflow,src,dst,size\na,0,1,60\n"));
  await page.getByRole("alert").waitFor();
  await page.goBack();
  await page.waitForSelector(".thumbnail svg");
  await page.unroute(WHOLE_APP);
  await follow(page, "#/coflows?sample=three-coflows");
  assert.equal(await scheduled(page), lockstepJson("schedule", "sample:three-coflows").weighted_completion);
});

test("without the small build, the whole app starts", async () => {
  await stageAt(await site.open("#/sort/bubble?step=2", { before: blocking(/first_pages/) }), 2);
});

test("a page that cannot start at all says so", async () => {
  const page = await site.open("#/", { before: blocking(/\.wasm/) });
  assert.match(await page.getByRole("alert").textContent(), /could not start/);
});

for (const link of ["#/sort/bubble?preset=random&n=40", "#/practice/sort/bubble?preset=random&n=40"]) {
  test(`when no worker can be fetched for ${link}, it stops working and can try again`, async () => {
    const page = await site.open(link, { before: blocking(/worker/) });
    await page.getByRole("button", { name: "Close" }).click();
    assert.equal(await page.getByText("Working").count(), 0);
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await stageAt(page);
  });
}

test("every page says which part of its link it ignored", async () => {
  const page = await site.open("#/lessons");
  for (const link of ["explain?example=x", "explain?step=x", "lessons/bitonic?slide=x", "print/sort/bubble?sheet=x", "print/sort/bubble?from=x"]) {
    await follow(page, `#/${link}`);
    assert.match(await page.getByRole("alert").textContent(), /ignored.*“x”/, link);
  }
});
