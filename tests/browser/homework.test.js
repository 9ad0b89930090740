// Homework, from two students to the gradebook.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { LESSON, LESSON_FILE, asNotepadSaves, asPowerShellSaves, goToSlide } from "./lessons.js";
import { lockstep, startSite } from "./site.js";
import { drop, saved, scratchFile, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const HEADER = "machine line\nneeds p = 2\n";
const SORT = "sort_block()\nif id = 0 then\n  compare_split_min(1)\nelse\n  compare_split_max(0)\n";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openLesson() {
  const page = await site.open("#/lessons");
  await drop(page, "week-3.md", LESSON);
  return page;
}

async function sit(id, name) {
  const page = await openLesson();
  await goToSlide(page, "Predict");
  await setField(page, "Your student id", id);
  await setField(page, "Your name", name);
  return page;
}

async function predict(page, isRight) {
  await goToSlide(page, "Predict");
  const keeper = Number((await page.getByTestId("prompt").textContent()).match(/does P(\d) keep/)[1]);
  const keys = (await page.locator(".choices button").allTextContents()).sort((one, other) => one - other);
  await page.locator(".choices").getByRole("button", { name: keys[isRight ? keeper : 1 - keeper], exact: true }).click();
}

async function keysOfTheRound(page) {
  await goToSlide(page, "A round");
  const keys = page.locator(".holders [aria-pressed]");
  await keys.first().waitFor();
  return (await keys.allTextContents()).map(Number);
}

/** The first phase of odd-even sort. */
async function doTheRound(page) {
  const keys = await keysOfTheRound(page);
  for (const pair of [keys.slice(0, 2), keys.slice(2)].filter(([left, right]) => left > right)) {
    for (const key of pair) await page.locator(".holders").getByRole("button", { name: String(key), exact: true }).click();
  }
}

async function count(page, text) {
  await goToSlide(page, "Count");
  await page.getByRole("textbox", { name: "Your answer" }).pressSequentially(text);
}

async function program(page, title, text) {
  await goToSlide(page, title);
  await page.getByTestId("program").fill(text);
  await button(page, "Check").click();
  return page.getByTestId("finding").textContent();
}

const handIn = async (page) => String(await saved(page, button(page, "Save my answers")));

test("two students' files, as Windows saves them, become the same gradebook in the page and on the command line", async () => {
  const first = await sit("S-101", "Señor Ejemplo");
  const firstKeys = await keysOfTheRound(first);
  await predict(first, true);
  const unfinished = await handIn(first);
  await doTheRound(first);
  await count(first, "3");
  await first.reload();
  assert.equal(await first.getByRole("textbox", { name: "Your answer" }).inputValue(), "3");
  assert.match(await program(first, "Fix", HEADER + SORT), /will be marked right/);
  assert.match(await program(first, "Budget", `${HEADER}budget rounds 1\n${SORT}`), /will be marked right/);
  await first.reload();
  assert.match(await first.getByTestId("answered").textContent(), /5 of 5/);
  const finished = await handIn(first);

  const second = await sit("s-102", "=1+1");
  assert.notDeepEqual(await keysOfTheRound(second), firstKeys);
  await predict(second, false);
  await doTheRound(second);
  await count(second, "4");
  assert.doesNotMatch(await program(second, "Budget", `${HEADER}budget rounds 9\n${SORT}`), /will be marked right/);
  const boastful = JSON.stringify({ ...JSON.parse(await handIn(second)), total: 10, marks: [1, 2, 1, 3, 3] }, null, 2);

  const files = Object.entries({
    "s-101.json": unfinished,
    "s-101 (1).json": asNotepadSaves(finished),
    "s-102.json": asPowerShellSaves(boastful),
    "s-102 - Copy.json": boastful,
    "cut.json": finished.slice(0, 120),
    "week-2.json": JSON.stringify({ ...JSON.parse(finished), homework: "0", title: "Week 2" }),
    "Thumbs.db": Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]),
  }).map(([name, content]) => scratchFile(name, content));

  const lecturer = await openLesson();
  await button(lecturer, "Marking").click();
  await upload(lecturer, files);
  const csv = String(await saved(lecturer, button(lecturer, "Save the gradebook, CSV")));
  assert.deepEqual(csv.trim().split("\n"), [
    "student,name,q1,q2,q3,q4,q5,total,out_of,file",
    "s-101,Señor Ejemplo,1,2,1,3,3,10,10,s-101 (1).json",
    "s-102,'=1+1,0,2,0,0,0,2,10,s-102.json",
  ]);
  const skipped = await lecturer.getByTestId("skipped").locator("b").allTextContents();
  assert.deepEqual(skipped, ["Thumbs.db", "cut.json", "s-101.json", "s-102 - Copy.json", "week-2.json"]);
  assert.match(await lecturer.getByTestId("commonest").textContent(), /Question 3: were off by one.*Question 5: changed the header/);

  const withoutFiles = (text) => text.trim().replace(/,[^,\n]*$/gm, "");
  assert.equal(withoutFiles(lockstep("grade", LESSON_FILE, ...files)), withoutFiles(csv));
  assert.deepEqual([...first.problems, ...second.problems, ...lecturer.problems], []);
});

test("a printed variant is that of the id “paper” and its number, and its key is on a sheet of its own", async () => {
  const student = await sit("Paper 2", "");
  const keys = await keysOfTheRound(student);
  const sorted = (pair) => pair.sort((one, other) => one - other);
  const answer = [...sorted(keys.slice(0, 2)), ...sorted(keys.slice(2))].join(" | ");

  const page = await openLesson();
  await button(page, "On paper").click();
  await button(page, "Homework variants").click();
  await page.getByText("Variant 2", { exact: true }).waitFor();
  assert.doesNotMatch(await page.locator(".desk").textContent(), /The answer is/);
  await button(page, "Answer key").click();
  await page.getByText(`The answer is ${answer}.`).waitFor();
});

test("on a phone, Check's finding and the word on handing in come into view", async () => {
  const page = await site.open("#/lessons/bitonic?slide=fix", { viewport: { width: 390, height: 740 } });
  const isInView = (element) => {
    const [shown, slide] = [element, element.closest(".slide")].map((part) => part.getBoundingClientRect());
    return shown.top >= slide.top && shown.bottom <= slide.bottom + 1;
  };
  await setField(page, "Your student id", "7");
  await button(page, "Check").click();
  assert.ok(await page.getByTestId("finding").evaluate(isInView));

  await page.locator(".slide").evaluate((slide) => (slide.scrollTop = 0));
  await saved(page, button(page, "Save my answers"));
  assert.ok(await page.getByText("sent to nobody").evaluate(isInView));
});
