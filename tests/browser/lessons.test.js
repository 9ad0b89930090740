// The course, and a lecturer's own lesson from an empty page to the hall.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";

import { faults } from "./faults.js";
import { LESSON, asNotepadSaves, goToSlide, slideNamed } from "./lessons.js";
import { follow, stageAt, startSite } from "./site.js";
import { drop, saved, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const source = (page) => page.getByTestId("lesson-source");

async function openOffline(html) {
  const base = pathToFileURL(scratchFile(`lesson-${html.length}.html`, html)).href;
  const page = await site.open("", { base, offline: true });
  return { page, outside: () => page.problems.filter((problem) => !problem.startsWith(`GET ${base}`)) };
}

test("a clicker takes each lesson from start to end on a 4:3 projector, in Spanish", async () => {
  const page = await site.open("#/lessons?lang=es", { viewport: { width: 1024, height: 768 } });
  const links = await page.getByRole("link", { name: "Presentar" }).evaluateAll((links) => links.map((link) => link.hash));
  assert.equal(links.length, 5);
  const found = [];
  for (const link of links) {
    await follow(page, link);
    const [slide, titles] = [page.getByTestId("slide"), new Set()];
    for (let stop = 0; ; stop++) {
      await page.waitForFunction((stop) => document.querySelector(".scrubber input")?.value === String(stop), stop);
      await page.waitForSelector(".slide [data-done=false]", { state: "detached", timeout: 60_000 });
      const title = await slide.locator("h1").textContent();
      titles.add(title);
      found.push(...(await faults(page)).map((fault) => `${title}: ${fault}`));
      if ((await slide.getAttribute("data-last")) === "true") break;
      await page.keyboard.press("PageDown");
    }
    assert.ok(titles.size >= 11, link);
  }
  assert.deepEqual([...new Set(found)], []);
  await follow(page, "#/lessons/distribution?slide=12&lang=es");
  await page.reload();
  assert.match(await page.getByRole("row", { name: /CRCW/ }).last().textContent(), /O\(log n\) esperadoO\(n log n\)Sí/);
  assert.deepEqual(page.problems, []);
});

test("a lesson goes from an empty page to one HTML file, which opens on its first slide with no network", async () => {
  const page = await site.open("#/author");
  await button(page, "New").click();
  await source(page).fill("# Año 3 `</script>`\n\n## Time\n\nIt is $n^2$.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```notes\nGo slowly.\n```\n");
  await follow(page, "#/sort/odd-even?keys=4,3,2,1&step=2&view=machine,code");
  await stageAt(page, 2);
  await button(page, "Add to my lesson").click();
  await page.getByRole("link", { name: "Open my lesson" }).click();
  await stageAt(page, 2);
  const text = await source(page).inputValue();
  await page.reload();
  assert.equal(await source(page).inputValue(), text);
  assert.equal(await page.getByTestId("mistakes").textContent(), "");
  assert.equal(String(await saved(page, button(page, "Save as .md"))), text);

  const { page: hall, outside } = await openOffline(await saved(page, button(page, "Save as one HTML file")));
  await slideNamed(hall, "Año 3 </script>");
  await button(hall, "Present").click();
  await hall.keyboard.press("PageDown");
  await slideNamed(hall, "Time");
  assert.equal(await hall.locator("math msup").textContent().then((both) => both.replace(/\s/g, "")), "n2");
  assert.equal(await hall.getByRole("cell").count(), 2);
  assert.equal(await hall.getByText("Go slowly.").count(), 0);
  await hall.keyboard.press("n");
  await hall.getByText("Go slowly.").waitFor();
  await hall.keyboard.press("PageDown");
  await stageAt(hall, 2);
  await hall.keyboard.press("PageDown");
  await stageAt(hall, 3);

  // The saved file is a whole Lockstep, and can save the next lesson by itself.
  await hall.keyboard.press("Escape");
  await button(hall, "Edit a copy").click();
  await source(hall).fill("# Week 4");
  const { page: next } = await openOffline(await saved(hall, button(hall, "Save as one HTML file")));
  await slideNamed(next, "Week 4");
  assert.deepEqual([...page.problems, ...outside()], []);
});

test("every page's view can be added, and none makes a mistake", async () => {
  const links = ["write?example=prefix-sum", "write?program=machine+single%0AA+:=+sorted(A)", "cost?n=64", "compare", "measure", "explain?step=3", "coflows?sample=three-coflows"];
  const page = await site.open("#/");
  for (const [place, link] of links.entries()) {
    await follow(page, `#/${link}`);
    await page.waitForSelector("main :is(.figure > svg, canvas, .lab-notice)");
    await button(page, "Add to my lesson").click();
    assert.match(await page.getByTestId("added").textContent(), new RegExp(`slide ${place + 2}\\b`), link);
  }
  await follow(page, "#/author");
  await page.waitForSelector("[data-testid=slide] [data-testid=gantt]");
  assert.equal(await page.getByTestId("mistakes").textContent(), "");
});

test("a lesson of format 1, as Notepad saves it, shows every kind of view, by file and by link", async () => {
  const page = await site.open("#/lessons");
  await upload(page, scratchFile("week 3.md", asNotepadSaves(LESSON)));
  await slideNamed(page, "Week 3: sorting on a line");
  const views = {
    "Odd-even": "[data-testid=stage] > svg",
    "A program": "[data-testid=stage] > svg",
    Cost: ".figure > svg",
    Compare: ".lane svg",
    Measure: "button.primary",
    "The scheduler": '[data-testid=stage][data-step="8"]',
    "A Gantt chart": '[data-testid=gantt][data-circuits]',
  };
  for (const [title, view] of Object.entries(views)) {
    await goToSlide(page, title);
    await page.getByTestId("slide").locator(`${view}:visible`).first().waitFor();
    assert.equal(await page.getByRole("alert").count(), 0, title);
  }
  await goToSlide(page, "Measure");
  await page.getByTestId("slide").locator("button.primary").click();
  await page.getByTestId("measured").waitFor();

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const student = await site.open(new URL(link).hash.replace(/&slide=\d+/, ""), { locale: "es-ES" });
  await slideNamed(student, "Semana 3: ordenación en línea");
  assert.deepEqual([...page.problems, ...student.problems], []);
});

test("a mistake gets its line and spares the other slides, and text stays text", async () => {
  const page = await site.open("#/author");
  const text = "## One\n```view\nsort/bubbel\n```\n## Two\n<img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](https://example.org/b.png)\n";
  await drop(page, "lesson.md", text);
  await page.getByRole("button", { name: /^Line 3: .*bubbel/ }).click();
  await slideNamed(page, "One");
  await source(page).press("Control+End");
  await slideNamed(page, "Two");
  const slide = page.getByTestId("slide");
  assert.match(await slide.textContent(), /<img src=x onerror=alert\(1\)>/);
  assert.equal(await slide.locator("img, a, script").count(), 0);

  await drop(page, "lesson.md", "PK\u0003\u0004\u0000\u0000");
  await page.getByRole("alert").filter({ hasText: "not a plain text file" }).waitFor();
  assert.equal(await source(page).inputValue(), text);
  assert.deepEqual(page.problems, []);
});

test("Edit a copy keeps the draft that was there", async () => {
  const page = await site.open("#/author");
  await source(page).fill("# Mine");
  await follow(page, "#/lessons");
  await button(page, "Edit a copy").first().click();
  assert.match(await source(page).inputValue(), /# Why sort in parallel/);
  await page.getByRole("combobox", { name: "Earlier drafts" }).selectOption({ index: 1 });
  assert.equal(await source(page).inputValue(), "# Mine");
});

test("a handout has the slides without the homework, and the notes only if they are asked for", async () => {
  const page = await site.open("#/lessons");
  await drop(page, "lesson.md", LESSON);
  await button(page, "On paper").click();
  const paper = page.locator(".paper");
  await paper.locator("svg").getByText("Σ w·T").first().waitFor();
  assert.match(await paper.textContent(), /Odd-even.*Deadlock.*A Gantt chart/s);
  assert.doesNotMatch(await paper.textContent(), /furthest|Budget/);
  await page.getByRole("checkbox", { name: "With the speaker's notes" }).check();
  await paper.getByText("furthest").waitFor();
});
