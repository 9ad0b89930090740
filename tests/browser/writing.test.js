// Writing a program: the editor, the verdicts, Check, and where the text is kept.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import { faults, recordCanvasText } from "./faults.js";
import { ONE_FILE, ROOT, follow, lockstepJson, stageAt, startSite } from "./site.js";
import { drop, saved, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const GALLERY = path.join(ROOT, "static/programs");
const ODD_EVEN = `machine line
sort_block()
for k := 1 to p do
  if odd(id + k) and id < p - 1 then
    compare_split_min(id + 1)
  else if even(id + k) and id > 0 then
    compare_split_max(id - 1)`;

const editor = (page) => page.getByTestId("program");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const verdict = (page, kind) => page.waitForSelector(`[data-testid=verdict][data-kind=${kind}]`);
const hasFocus = (page) => editor(page).evaluate((area) => area === document.activeElement);

async function run(page, text) {
  await editor(page).fill(text);
  await editor(page).press("Control+Enter");
}

test("a sort is typed with no care for indentation, runs as on the command line, and is proved", async () => {
  const page = await site.open("#/");
  await page.getByRole("link", { name: "Open the editor" }).click();
  await editor(page).fill("");
  await page.keyboard.type(ODD_EVEN.replaceAll(/^ +/gm, ""));
  assert.equal(await editor(page).inputValue(), ODD_EVEN);

  await page.keyboard.press("Control+Enter");
  await verdict(page, "sorted");
  for (const [step, { text }] of lockstepJson("run", scratchFile("odd-even.lock", ODD_EVEN)).steps.entries()) {
    await page.getByRole("slider").fill(String(step));
    await stageAt(page, step);
    assert.equal(await page.getByTestId("narration").textContent(), text);
  }
  assert.deepEqual(await page.locator(".line.running small").allTextContents(), ["3 procs.", "3 procs."]);

  await page.locator("[data-testid=stage] [data-processor='2']").dispatchEvent("click");
  assert.match(await page.getByTestId("inspector").textContent(), /block\[25\]k8/);
  await button(page, "Check").click();
  assert.match(await page.locator("[data-result=proved]").textContent(), /p = 1 to 16.*0-1 principle/);
  assert.deepEqual(page.problems, []);
});

test("a mistake is marked in its place with a remedy, and undo brings back what was there", async () => {
  const page = await site.open("#/write");
  await run(page, ODD_EVEN);
  await verdict(page, "sorted");
  await page.keyboard.type("\nbarier()");
  await page.keyboard.press("Control+Enter");

  assert.match(await page.getByRole("alert").textContent(), /line 8.*Did you mean “barrier”/);
  assert.equal(await page.locator(".mistaken u").textContent(), "barier");
  assert.equal(await page.getByTestId("verdict").count(), 0);
  for (let presses = 0; presses < 12 && (await editor(page).inputValue()) !== ODD_EVEN; presses++) await page.keyboard.press("Control+z");
  await verdict(page, "sorted");
});

test("Tab indents once, and never keeps the keyboard in the editor", async () => {
  const page = await site.open("#/write?program=machine+line%0A");
  await button(page, "Reference").focus();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Tab");
  assert.deepEqual([await hasFocus(page), await editor(page).inputValue()], [false, "machine line\n"]);

  await editor(page).click({ position: { x: 200, y: 200 } });
  await page.keyboard.press("Tab");
  assert.deepEqual([await hasFocus(page), await editor(page).inputValue()], [true, "machine line\n  "]);
  await page.keyboard.press("Tab");
  assert.equal(await hasFocus(page), false);

  await editor(page).click({ position: { x: 200, y: 200 } });
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  assert.deepEqual([await hasFocus(page), await editor(page).inputValue()], [false, "machine line\n  "]);
});

test("the coloured text wraps as the text area does", async () => {
  const page = await site.open("#/write?example=sample&lang=es", { viewport: { width: 1024, height: 768 } });
  await page.evaluate(() => document.fonts.ready);
  const [typed, coloured] = await editor(page).evaluate((area) => {
    area.style.cssText = "height: 0; padding-block: 0";
    return [area.scrollHeight, document.querySelector(".rows").offsetHeight];
  });
  assert.equal(typed, coloured);
});

test("each verdict is drawn, and marks its line", async () => {
  const page = await site.open("#/write?keys=4,3,2,1");
  const cases = [
    ["machine line\nsend(id xor 1, 0)", "deadlock", /Waits for, in a cycle.*line 2: send/],
    ["machine line\nsend(id - 1, 0)", "no-such-processor", /line 2: → −1/],
    ["machine line\ncompare_split_min(id xor 1)", "keys-lost", /Missing.*step 1/],
    ["machine line\nx := 1 div id", "error", /line 2/],
    ["machine pram exclusive\nfor each i in 0 to 1 do A[0] := A[i]", "write-conflict", /Writes to one cell/],
    ["machine line\nwhile true do x := 1", "endless", /line 2/],
  ];
  for (const [text, kind, drawn] of cases) {
    await run(page, text);
    await verdict(page, kind);
    assert.match(await (await stageAt(page)).textContent(), drawn);
    assert.equal(await page.locator(".at-fault code").textContent(), text.split("\n")[1]);
  }
});

test("Check opens the smallest failing input at the step that matters, and can be cancelled", async () => {
  const page = await site.open("#/write?example=from-one");
  await button(page, "Check").click();
  await page.waitForSelector("[data-result=failed]");
  await page.waitForURL(/example=from-one&keys=\d,\d&.*step=/);
  await verdict(page, "keys-lost");

  await editor(page).fill("machine single\nfor i := 1 to 900000 do x := i\nA := sorted(A)");
  await button(page, "Check").click();
  await page.waitForSelector(".results progress[value]");
  await button(page, "Cancel").click();
  await run(page, ODD_EVEN);
  await verdict(page, "sorted");
  assert.equal(await page.getByTestId("finding").count(), 0);
});

test("an exercise has a hint, and the gallery remembers that it was solved", async () => {
  const page = await site.open("#/write?example=counting");
  await page.getByText("A hint").click();
  await page.getByText("Which write rule").waitFor();
  await editor(page).fill((await editor(page).inputValue()).replace("arbitrary", "sum"));
  await button(page, "Check").click();
  await page.waitForSelector("[data-result=passed]");

  await page.reload();
  await button(page, "Gallery").click();
  assert.match(await page.getByRole("link", { name: /solved/ }).textContent(), /Enumeration in one step/);
});

test("a text that does not parse is in the link, in the drafts and in its file", async () => {
  const text = "# <img src=x onerror=alert(1)> ñ & 100%\nmachine line\nif";
  const page = await site.open("#/write");
  await editor(page).fill(text);
  await page.waitForURL(/program=/);
  assert.equal(await editor(await site.open(new URL(page.url()).hash)).inputValue(), text);
  assert.equal(String(await saved(page, button(page, "Save as a file"))), text);

  await follow(page, "#/write?example=start");
  await button(page, "Gallery").click();
  await page.getByRole("link", { name: /<img.*3 lines/ }).click();
  await page.waitForSelector(".mistaken");
  await page.goto(`${site.address}#/write`);
  await page.reload();
  assert.equal(await editor(page).inputValue(), text);
  assert.equal(await page.locator("main img").count(), 0);
});

test("a file opens by its button or by a drop, and one that is no text changes nothing", async () => {
  const page = await site.open("#/write", { base: ONE_FILE });
  await upload(page, scratchFile("notepad.lock", Buffer.from(`\ufeff${ODD_EVEN.replaceAll("\n", "\r\n")}`, "utf16le")));
  await verdict(page, "sorted");
  await drop(page, "picture.png", "PNG\0");
  assert.match(await page.getByRole("alert").textContent(), /not plain text/);
  assert.equal(await editor(page).inputValue(), ODD_EVEN);
});

test("a copy of a built-in sort keeps its keys, and goes into Compare and Cost against it", async () => {
  const page = await site.open("#/sort/shearsort?keys=9,8,7,6,5,4,3,2,1");
  await page.getByRole("link", { name: "Edit a copy" }).click();
  assert.match(await (await verdict(page, "sorted")).textContent(), /9 keys/);

  await page.getByRole("link", { name: "Compare it" }).click();
  await page.waitForSelector(".lanes");
  const [own, builtIn] = await page.getByTestId("counters").allTextContents();
  assert.equal(own, builtIn);

  await follow(page, "#/cost?a.example=batcher&b=bitonic-hypercube&n=256");
  await page.waitForSelector(".charts[data-done=true]");
  assert.match(await page.locator(".chart").first().textContent(), /Batcher/);
  await follow(page, "#/compare?a.example=directions&b=odd-even");
  assert.match(await page.getByRole("alert").textContent(), /8 keys/);
});

const SCREENS = [
  ["a desk", 1440, 900, "lang=en"],
  ["a small laptop", 1280, 720, "lang=es"],
  ["a 4:3 projector", 1024, 768, "lang=es&present=1"],
];

for (const [name, width, height, parameters] of SCREENS) {
  test(`every program of the gallery fits ${name}`, async () => {
    const page = await site.open("#/write", { viewport: { width, height }, before: recordCanvasText });
    await button(page, "Gallery").click();
    const links = await page.locator("dialog a").evaluateAll((links) => links.map((link) => link.hash));
    assert.equal(links.length, readdirSync(GALLERY, { recursive: true }).filter((file) => file.endsWith(".lock")).length);

    const found = [];
    for (const link of links) {
      await follow(page, `${link}&${parameters}`);
      const last = Number(await (await stageAt(page, 0)).getAttribute("data-steps"));
      for (const step of [Math.ceil(last / 2), last]) {
        await page.getByRole("slider").fill(String(step));
        await stageAt(page, step);
        found.push(...(await faults(page)).map((fault) => `${link} at ${step}: ${fault}`));
      }
    }
    assert.deepEqual(found, []);
  });
}
