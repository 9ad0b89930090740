// What the user gave or typed is neither lost nor swapped for something else.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { lockstep, lockstepJson, stageAt, startSite } from "./site.js";
import { LARGE_FLOWS, drop, largeTrace, scheduled, scratchFile, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const START = "#/coflows?sample=three-coflows";
const TYPED = "7 3 9 1 8 2 6 4";

/** One flow, between comments of `padding` bytes. */
function oneFlow(size, padding = 1000) {
  const comments = "# padding\n".repeat(padding / 10);
  return `coflow,src,dst,size\n${comments}a,0,1,${size}\n${comments}`;
}
const itsObjective = (size) => 8 + size / 30;
const objectiveIs = (page, value) => page.waitForSelector(`[data-testid=weighted-completion][data-value="${value}"]`);
const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });
const keysField = (page) => page.getByRole("textbox", { name: "Keys", exact: true });
const keysAre = (page, keys) => page.waitForFunction((keys) => document.querySelector(".keys input")?.value === keys, keys);

async function reopen(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

/** Waits until IndexedDB holds `count` records under `key`. */
async function stored(page, key, count) {
  const records = (key) => new Promise((resolve) => {
    indexedDB.open("lockstep").onsuccess = ({ target: { result: database } }) => {
      database.transaction("files").objectStore("files").get(key).onsuccess = ({ target }) => resolve(target.result?.length);
      database.close();
    };
  });
  while (await page.evaluate(records, key) !== count) await page.waitForTimeout(20);
}

test("two files of one name and length that differ in the middle each keep their own link", async () => {
  const page = await site.open(START);
  const links = new Map();
  for (const size of [30, 60]) {
    await drop(page, "same.csv", oneFlow(size, 1_100_000));
    await objectiveIs(page, itsObjective(size));
    await stored(page, "trace", links.size + 1);
    links.set(size, page.url());
  }
  for (const [size, link] of links) {
    await reopen(page, link);
    assert.equal(await scheduled(page), itsObjective(size));
  }
});

test("another tab's circuits file of the same name is not checked in its place", async () => {
  const first = await site.open(START);
  const second = await first.context().newPage();
  await second.goto(site.address + START);
  const objectives = [];
  for (const [page, method] of [[first, "paper"], [second, "bvn-s"]]) {
    await page.bringToFront();
    await scheduled(page);
    await drop(page, "circuits.csv", lockstep("schedule", "sample:three-coflows", "--method", method, "--circuits", "-"));
    await page.waitForSelector("[data-testid=gantt] >> nth=1");
    objectives.push(lockstepJson("schedule", "sample:three-coflows", "--method", method).weighted_completion);
    await stored(page, "circuits", objectives.length);
  }

  assert.notEqual(objectives[0], objectives[1]);
  await first.bringToFront();
  await first.reload();
  await first.waitForSelector(`[data-testid=rival][data-value="${objectives[0]}"]`);
});

test("a reload during the solve takes the file up again", async () => {
  const page = await site.open(`${START}&release=zero&method=earliest-finish&effort=20`);
  await scheduled(page);
  await upload(page, largeTrace());
  await page.waitForURL(/file=/);
  await stored(page, "trace-on-trial", 1);
  assert.ok(await page.getByTestId("progress").count());

  await page.reload();
  await page.getByRole("combobox", { name: "Method", exact: true }).selectOption("paper");
  await scheduled(page, LARGE_FLOWS);
});

const BROKEN_STORAGE = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  },
  // A full disk lets the request succeed, and then aborts the transaction.
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.apply(this, record);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`storage that is ${kind} is told of at once, and the file still works`, async () => {
    const page = await site.open(START, { before: (page) => page.addInitScript(breakStorage) });
    await drop(page, "mine.csv", oneFlow(60));
    await objectiveIs(page, itsObjective(60));
    assert.match(await page.getByRole("alert").textContent(), /full or blocked.*mine\.csv.*Save a session/);
  });
}

test("a file is kept where storage refuses Blobs, as in WebKit's private windows", async () => {
  function refuseBlobs() {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (records, key) {
      const request = put.call(this, records, key);
      if (records.flat().some((part) => part instanceof Blob)) this.transaction.abort();
      return request;
    };
  }
  const page = await site.open(START, { before: (page) => page.addInitScript(refuseBlobs) });
  await drop(page, "mine.csv", oneFlow(60));
  await objectiveIs(page, itsObjective(60));
  await stored(page, "trace", 1);

  await page.reload();
  assert.equal(await scheduled(page), itsObjective(60));
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("typed keys outlast the current tab, a visit to Compare, and a preset followed by Back", async () => {
  const page = await site.open("#/sort/odd-even");
  await stageAt(page, 0);
  await setField(page, "Keys", TYPED);
  await page.waitForURL(/keys=/);
  const link = page.url();

  await tab(page, "Step through").click();
  assert.equal(page.url(), link);
  await tab(page, "Compare").click();
  await page.waitForSelector("main.race");
  await keysAre(page, TYPED);
  await tab(page, "Step through").click();
  await page.waitForSelector("main.sorting");
  await keysAre(page, TYPED);
  assert.equal(page.url(), link);

  await page.locator(".toolbar select:has([value=sorted])").selectOption("sorted");
  await page.waitForURL(/preset=sorted/);
  await page.goBack();
  await keysAre(page, TYPED);
});

test("Back brings again the trace that a sample replaced", async () => {
  const page = await site.open(START);
  await drop(page, "mine.csv", oneFlow(60, 0));
  await objectiveIs(page, itsObjective(60));
  await page.getByRole("combobox", { name: "Trace", exact: true }).selectOption("classroom");
  await page.waitForURL(/sample=classroom/);
  await page.goBack();
  await objectiveIs(page, itsObjective(60));
});

test("refused keys are marked while the page says why, and then give way to those of the run", async () => {
  const page = await site.open(`#/sort/odd-even?keys=${TYPED.replaceAll(" ", ",")}`);
  await stageAt(page, 0);
  await setField(page, "Keys", "3,5 2,25 7,1");
  await page.waitForSelector(".keys [aria-invalid=true]");
  assert.equal(await keysField(page).inputValue(), "3,5 2,25 7,1");
  assert.match(await page.getByRole("alert").textContent(), /decimal/);

  await page.getByRole("alert").getByRole("button").click();
  await keysAre(page, TYPED);
  assert.equal(await keysField(page).getAttribute("aria-invalid"), null);
});

test("Experiments has its trace, settings and results after a visit to another page", async () => {
  const page = await site.open("#/experiments?sample=classroom&methods=paper,bvn-s&seeds=1&vary.delta=2,8");
  await upload(page, scratchFile("study.csv", oneFlow(60)));
  await page.waitForURL(/file=study/);
  await page.waitForSelector(".bench:not(.stale)");
  await page.getByRole("button", { name: "Run this one" }).click();
  await page.waitForSelector(".charts[data-done=true]");
  const link = page.url();

  await tab(page, "Lessons").click();
  await page.waitForSelector(".charts", { state: "detached" });
  await tab(page, "Coflows").click();
  await tab(page, "Experiments").click();
  await page.waitForSelector(".charts[data-done=true]");
  assert.equal(page.url(), link);
});

test("practice goes on after a reload, and its shared link has no answers", async () => {
  const page = await site.open("#/practice/sort/bitonic-hypercube");
  await page.locator(".choices button").first().click();
  await page.getByRole("button", { name: "Next question" }).click();
  await page.waitForURL(/question=1/);
  const progress = () => page.locator(".practice footer").textContent();
  const before = await progress();

  await page.reload();
  assert.equal(await progress(), before);
  assert.match(before, /Question 2 .* of 1/);
  await page.getByRole("button", { name: "Share" }).click();
  assert.doesNotMatch(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue(), /answers|question/);
});

test("a language chosen over a link's holds for Share and after a reload", async () => {
  const page = await site.open("#/lessons?lang=es");
  await page.getByRole("button", { name: "EN", exact: true }).click();
  await page.getByRole("button", { name: "Share" }).click();
  assert.match(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue(), /lang=en$/);
  await page.reload();
  await page.waitForSelector("html[lang=en] main");
});

test("clearing the editor's last cell is refused with what to do, and the cell comes back", async () => {
  const page = await site.open(`#/explain?trace=${encodeURIComponent(oneFlow(60, 0))}`);
  const cell = page.locator(".matrix td input");
  await cell.fill("");
  await cell.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /Give another cell a size first/);
  await page.getByRole("alert").getByRole("button").click();
  await page.waitForFunction(() => document.querySelector(".matrix td input").value === "60");
});

test("the sort on screen goes to Cost and Compare, and Back finds its card on the home page", async () => {
  const page = await site.open("#/");
  const card = page.locator('a[href^="#/sort/radix"]');
  await card.scrollIntoViewIfNeeded();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const scrolled = await page.locator("main").evaluate((main) => main.scrollTop);
  assert.ok(scrolled > 0);
  await card.click();
  await stageAt(page, 0);
  await page.goBack();
  await page.waitForFunction((scrolled) => document.querySelector("main.home")?.scrollTop === scrolled, scrolled);

  for (const name of ["Cost", "Compare"]) {
    await tab(page, "Sorting").click();
    await stageAt(page, 0);
    await tab(page, name).click();
    assert.equal(await page.getByRole("combobox", { name: "First" }).inputValue(), "radix");
  }
});
