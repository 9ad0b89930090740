// Every page, for people who use a screen reader, a keyboard, or Spanish; and links that must open for ever.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import AxeBuilder from "@axe-core/playwright";

import { OPENED } from "./opened.js";
import { ROOT, follow, stageAt, startSite } from "./site.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

/** Each is a link, and text that the page must then show. */
const LINKS = JSON.parse(readFileSync(path.join(ROOT, "tests/fixtures/links.json"), "utf8"));

const CONTENT = ".figure > svg, .paper svg, .door, canvas, .empty, .lab-notice, .marking";

async function settle(page, link, content = CONTENT) {
  await follow(page, link);
  await page.waitForSelector(`main :is(${content})`, { state: "attached" });
  await page.waitForSelector("[data-testid=progress]", { state: "detached", timeout: 60_000 });
}

/** Brings the page to each state in turn, in English, and names it. */
async function* everyOpenedState(page) {
  for (const [name, [link, open]] of Object.entries(OPENED)) {
    await page.keyboard.press("Escape");
    await settle(page, `${link}${link.includes("?") ? "&" : "?"}lang=en`);
    await open(page);
    yield name;
  }
}

async function seriousFaults(page) {
  // The same rules run, but with no second tab, which only frames need, and no account of what passes.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 120)}`);
}

async function englishIn(page) {
  const english = /\b(the|and|of|to|with|for|is|step|keys?|core|load|time|round|save|open|next)\b(?![=-])/gi;
  const words = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [...document.querySelectorAll("[aria-label], [title]")].flatMap((node) => [node.ariaLabel, node.title]);
    // A program's comments are in the page's language, and its code is not.
    const code = "textarea, .excerpt, .program-text, .code-editor code > :not(.comment), .reference :is(code, .code), .terms:has(th:last-child:nth-child(2)) code";
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(`noscript, script, style, ${code}`)) texts.push(walker.currentNode.data);
    return texts.join(" ").replace(/\S+=\S+/g, "");
  });
  return [...words.matchAll(english)].map(({ index }) => words.slice(index - 20, index + 20));
}

/** Those in a bar or a table that slides sideways can be reached, and do not count. */
function controlsOffTheScreen(page) {
  return page.evaluate(() => {
    const slides = (control) => control.closest(".lesson-bar, .constants, .stories, .view-picker, table");
    const isOff = (control) => control.checkVisibility() && control.getBoundingClientRect().right > innerWidth + 1 && !slides(control);
    return [...document.querySelectorAll("main :is(a, button, input, select)")].filter(isOff).map((control) => control.outerHTML.slice(0, 120));
  });
}

const placed = (place, faults) => faults.map((fault) => `${place}: ${fault}`);

test("a released link of every kind opens whole", async () => {
  const page = await site.open("#/nowhere");
  assert.match(await page.getByRole("alert").textContent(), /nowhere/);
  for (const [link, text] of Object.entries(LINKS)) {
    await settle(page, link);
    await page.waitForFunction((text) => document.querySelector("main").textContent.includes(text), text);
    assert.equal(await page.getByRole("alert").count(), 0, link);
  }
  assert.deepEqual(page.problems, []);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious on any page in the ${colorScheme} theme`, async () => {
    const page = await site.open("#/nowhere", { colorScheme });
    const found = [];
    for (const link of Object.keys(LINKS)) {
      await settle(page, link);
      found.push(...placed(link, await seriousFaults(page)));
    }
    for await (const state of everyOpenedState(page)) found.push(...placed(state, await seriousFaults(page)));
    assert.deepEqual(found, []);
  });
}

test("no English is left in the Spanish", async () => {
  const page = await site.open("#/nowhere", { locale: "es-ES" });
  const found = [];
  for (const link of [...Object.keys(LINKS), "#/sort/bubble?keys=x&p=9", "#/coflows?delta=x"]) {
    await settle(page, link.replace("lang=en", "lang=es"));
    found.push(...placed(link, await englishIn(page)));
  }
  for await (const state of everyOpenedState(page)) {
    // A dialog may lie over the button.
    await page.locator(".top-bar button", { hasText: /^ES$/ }).dispatchEvent("click");
    await page.waitForSelector("html[lang=es]");
    found.push(...placed(state, await englishIn(page)));
  }
  assert.deepEqual(found, []);
});

test("on a phone, no control is off the edge of the screen", async () => {
  const page = await site.open("#/nowhere", { viewport: { width: 360, height: 740 }, locale: "es-ES" });
  const found = [];
  for (const link of Object.keys(LINKS)) {
    // A phone shows an editor in place of its figure.
    await settle(page, link.replace("lang=en", "lang=es"), `${CONTENT}, textarea`);
    found.push(...placed(link, await controlsOffTheScreen(page)));
  }
  assert.deepEqual(found, []);
});

test("a figure has a table that does by keyboard what clicks do", async () => {
  const page = await site.open("#/sort/bitonic-hypercube?step=1");
  await stageAt(page, 1);
  await page.getByRole("button", { name: "Table" }).press("Enter");
  assert.equal(await page.getByTestId("state").getByRole("row").nth(3).textContent(), "P29→ P3");
  await page.getByTestId("state").getByRole("button", { name: "9", exact: true }).press("Enter");
  assert.match(await page.getByTestId("inspector").textContent(), /Following 9/);
  await follow(page, "#/cost?a=bitonic-mesh&b=odd-even&n=16&against=p");
  await page.waitForSelector(".charts[data-done=true]");
  await page.getByRole("button", { name: "Table", exact: true }).nth(4).press("Enter");
  assert.match(await page.getByRole("dialog").textContent(), /Bitonic sort · Mesh1613/);
});

test("on a phone, the menu leads to practice and to help, and help to any page", async () => {
  const page = await site.open("#/sort/odd-even?keys=4,3,2,1&step=2", { viewport: { width: 390, height: 844 } });
  const fromMenu = async (name) => {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("banner").getByRole("button", { name }).click();
  };
  await stageAt(page, 2);
  await fromMenu("Practice");
  await page.waitForURL(/practice\/sort\/odd-even\?keys=4,3,2,1/);
  await fromMenu("Help");
  await page.getByRole("dialog").getByRole("link", { name: "Experiments" }).click();
  await page.waitForURL(/experiments/);
  assert.equal(await page.getByRole("dialog").count(), 0);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.goBack();
  await page.getByRole("navigation").waitFor({ state: "hidden" });
});
