// How a visit starts: the shell, the one download, and what is said when either fails.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { follow, lockstepJson, stageAt, startSite } from "./site.js";
import { scheduled, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const ONE_FLOW = scratchFile("one.csv", "coflow,src,dst,size\na,0,1,60\n");

/** Opens a link with the module held back. `release` lets it through. */
async function openWithoutTheModule(link, options) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const before = (page) => page.route(/\.wasm/, (route) => released.then(() => route.continue()));
  const page = await site.open(link, { before, until: ".loading", ...options });
  return { page, release };
}

test("the shell shows before the module has come, and the app takes its place with no blank frame", async () => {
  const { page, release } = await openWithoutTheModule("#/sort/bubble?step=2");
  assert.match(await page.getByRole("status").textContent(), /Loading.*Cargando/);
  const brandInShell = await page.locator(".brand").boundingBox();

  await page.evaluate(() => {
    window.blankFrames = 0;
    const look = () => {
      if (!document.querySelector(".top-bar")) window.blankFrames++;
      requestAnimationFrame(look);
    };
    look();
  });
  release();
  await stageAt(page, 2);

  const brandInApp = await page.locator(".brand").boundingBox();
  assert.deepEqual([brandInApp.x, brandInApp.y], [brandInShell.x, brandInShell.y]);
  assert.equal(await page.evaluate(() => window.blankFrames), 0);
  assert.equal(await page.locator(".loading").count(), 0);
});

for (const [link, colorScheme, theme] of [
  ["#/", "dark", "dark"],
  ["#/?theme=dark", "light", "dark"],
  ["#/?theme=light", "dark", "light"],
]) {
  test(`the shell of ${link} is ${theme} in a ${colorScheme} browser, as the app then is`, async () => {
    const { page, release } = await openWithoutTheModule(link, { colorScheme });
    assert.equal(await page.locator("html").getAttribute("data-theme"), theme);

    release();
    await page.waitForSelector(".thumbnail svg");
    assert.equal(await page.locator("html").getAttribute("data-theme"), theme);
  });
}

test("a visit to both halves downloads one module, and then needs no network", async () => {
  const modules = [];
  const before = (page) => page.context().on("request", (request) => request.url().endsWith(".wasm") && modules.push(request));
  const page = await site.open("#/lessons", { before });
  await page.context().setOffline(true);

  await follow(page, "#/sort/bitonic-mesh?step=3");
  await stageAt(page, 3);
  await follow(page, "#/coflows?sample=three-coflows");
  assert.equal(await scheduled(page), lockstepJson("schedule", "sample:three-coflows").weighted_completion);
  assert.equal(modules.length, 1);
});

test("nothing on the home page moves when its pictures come", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      // A worker starts on its first message.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (module) {
        Worker.prototype.postMessage = postMessage;
        window.startWorker = () => this.postMessage(module);
      };
    });
  const page = await site.open("#/", { before });
  const places = () => page.$$eval(".door, .card", (boxes) => boxes.map((box) => box.getBoundingClientRect().toJSON()));
  await page.waitForFunction(() => window.startWorker && document.fonts.ready);
  const without = await places();
  assert.equal(await page.locator(".thumbnail svg").count(), 0);

  await page.evaluate(() => window.startWorker());
  await page.waitForSelector(".thumbnail svg");
  assert.deepEqual(await places(), without);
});

test("a file and a language from the home page go along to the explorer, and Back still works", async () => {
  const page = await site.open("#/?lang=es");
  await upload(page, ONE_FLOW);
  assert.equal(await scheduled(page, 1), 10);
  assert.equal(await page.locator("html").getAttribute("lang"), "es");

  await page.goBack();
  await page.waitForSelector(".thumbnail svg");
  assert.deepEqual(page.problems, []);
});

for (const file of [".wasm", ".js"]) {
  test(`a page whose ${file} file does not come says that it could not start`, async () => {
    const before = (page) => page.route(`**/*${file}`, (route) => route.fulfill({ status: 404 }));
    const page = await site.open("#/", { before });
    assert.match(await page.getByRole("alert").textContent(), /could not start/);
  });
}

test("every page says which part of its link it ignored", async () => {
  const page = await site.open("#/lessons");
  for (const link of ["explain?example=x", "explain?step=x", "lessons/bitonic?slide=x", "print/sort/bubble?sheet=x", "print/sort/bubble?from=x"]) {
    await follow(page, `#/${link}`);
    assert.match(await page.getByRole("alert").textContent(), /ignored.*“x”/, link);
  }
});
