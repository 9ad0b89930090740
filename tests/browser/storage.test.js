// What a released page left in local storage and IndexedDB still opens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import { ONE_FILE, ROOT, lockstepJson, startSite } from "./site.js";
import { scheduled, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const STORAGE_1 = JSON.parse(readFileSync(path.join(ROOT, "tests/fixtures/storage-1.json"), "utf8"));
const [LATEST, EARLIER] = STORAGE_1.indexedDB.files.trace;

/** Runs in the page. A record is a name, an id and a Blob, which the fixture holds as text. */
async function restore({ localStorage: items, indexedDB: { name, version, files } }) {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);

  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files");
    for (const [slot, records] of Object.entries(files)) {
      const withBlobs = records.map((record) => [record.name, record.id, new Blob([record.text])]);
      store.put(withBlobs, slot);
    }
  };
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  opening.result.close();
}

function openAfterRelease1(fragment, base = site.address) {
  async function before(page) {
    await page.goto(`${base}#/lessons`);
    await page.evaluate(restore, STORAGE_1);
    await page.goto("about:blank");
  }
  return site.open(fragment, { before, base });
}

function objectiveOf(record, ...flags) {
  return lockstepJson("schedule", scratchFile(record.name, record.text), ...flags).weighted_completion;
}

test("the stored language and theme are used", async () => {
  const page = await openAfterRelease1("#/");
  await page.waitForSelector("html[lang=es][data-theme=dark]");
});

test("the explorer opens on the last trace, with its settings, its view and its circuits file", async () => {
  const page = await openAfterRelease1("#/coflows");
  const objective = objectiveOf(LATEST, "--delta", "2");
  assert.equal(await scheduled(page), objective);
  assert.match(await page.getByTestId("selected").textContent(), /Coflujo urgent/);

  await page.getByRole("button", { name: "Frente a", exact: true }).click();
  assert.equal(Number(await page.getByTestId("rival").getAttribute("data-value")), objective);
  assert.deepEqual(page.problems, []);
});

test("a link to an earlier file finds it by its name and id, also after another upload", async () => {
  const page = await openAfterRelease1("#/coflows?sample=three-coflows");
  const third = scratchFile("third.csv", `${LATEST.text}third,1,1,10,1\n`);
  await scheduled(page);
  await upload(page, third);
  await page.waitForURL(/file=third\.csv/);

  await page.goto("about:blank");
  await page.goto(`${site.address}#/coflows?file=${EARLIER.name}&file-id=${EARLIER.id}`);
  assert.equal(await scheduled(page), objectiveOf(EARLIER));
});

test("a file gets the id that it had", async () => {
  const page = await site.open("#/coflows?sample=three-coflows");
  await upload(page, scratchFile(EARLIER.name, EARLIER.text));
  await page.waitForURL(new RegExp(`file-id=${EARLIER.id}`));
});

test("a local copy shares links under the stored public address", async () => {
  const page = await openAfterRelease1("#/sort/bubble?lang=en", ONE_FILE);
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  assert.match(link, /^https:\/\/example\.org\/lockstep\/#\/sort\/bubble/);
});
