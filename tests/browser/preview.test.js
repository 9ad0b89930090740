// The ways in for a trace: the preview of its first rows, pasting, and matrices dropped together.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { lockstepJson, startSite } from "./site.js";
import { saved, scheduled, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const START = "#/coflows?sample=three-coflows";
const MATRIX = "\tA\tB\tC\nA\t0\t60\t30\nB\t15\t0\t\nC\t\t45\t0\n";

const choose = (page, name, value) => page.getByRole("combobox", { name, exact: true }).selectOption(value);
const countsAre = (page, pattern) => page.getByTestId("counts").filter({ hasText: pattern }).waitFor();
const agree = (page) => page.getByRole("button", { name: "Schedule it" });

async function opened(fragment = START) {
  const page = await site.open(fragment);
  await scheduled(page);
  return page;
}

test("untitled columns are named in a preview, and the link and the session remember how", async () => {
  const rows = Array.from({ length: 200 }, (_, flow) => `${flow % 7} ${flow % 11} ${flow + 1}000000 ${flow % 4}000000`);
  const file = scratchFile("flows.txt", rows.join("\n"));
  const flags = ["--columns", "src,dst,size,release", "--size-unit", "B", "--time-unit", "ns"];
  const objective = lockstepJson("schedule", file, ...flags).weighted_completion;

  const page = await opened();
  await upload(page, file);
  await page.getByText("choose “Source”, “Destination” and “Size”").waitFor();
  assert.ok(await agree(page).isDisabled());
  for (const [place, column] of ["src", "dst", "size", "release"].entries()) await choose(page, `Column ${place + 1}`, column);
  await countsAre(page, /Coflows\s*4.*20,100,000,000 MB/);
  await choose(page, "Sizes in", "B");
  await choose(page, "Times in", "ns");
  await countsAre(page, /20,100 MB.*3\sms/);
  await agree(page).click();
  assert.equal(await scheduled(page, 200), objective);

  await page.reload();
  assert.equal(await scheduled(page, 200), objective);
  const session = scratchFile("named.json", await saved(page, page.getByRole("button", { name: "Session", exact: true })));
  assert.equal(lockstepJson("schedule", session).weighted_completion, objective);

  await page.getByRole("button", { name: "How it is read" }).click();
  await choose(page, "A coflow is", "dst");
  await countsAre(page, /Coflows\s*11/);
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.equal(await scheduled(page, 200), objective);
  assert.deepEqual(page.problems, []);
});

test("a square that could be a list is asked about, and its cells stay text", async () => {
  const page = await opened();
  await upload(page, scratchFile("<b>square.csv", "1,2,60\n2,3,30\n3,1,30\n"));
  await countsAre(page, /Flows\s*9/);
  assert.match(await page.getByRole("dialog").textContent(), /“<b>square.csv”.*could also be a list/);
  for (const [place, column] of ["src", "dst", "size"].entries()) await choose(page, `Column ${place + 1}`, column);
  await countsAre(page, /Flows\s*3/);
  await agree(page).click();
  await scheduled(page, 3);
});

test("cells from a spreadsheet are pasted into the box, or anywhere on the page", async () => {
  const objective = lockstepJson("schedule", scratchFile("cells.tsv", MATRIX)).weighted_completion;
  const intoTheBox = async (page) => {
    await page.getByRole("button", { name: "Paste" }).click();
    await page.getByRole("textbox", { name: "Pasted cells" }).fill(MATRIX);
    await page.getByRole("button", { name: "Continue" }).click();
  };
  const anywhere = async (page) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), MATRIX);
    await page.keyboard.press("ControlOrMeta+V");
  };

  for (const paste of [intoTheBox, anywhere]) {
    const page = await opened();
    await paste(page);
    await countsAre(page, /Flows\s*4.*150 MB/);
    await agree(page).click();
    await page.waitForURL(/trace=/);
    assert.equal(await scheduled(page, 4), objective);
  }
});

test("matrices opened together, also from the home page, are a coflow each", async () => {
  const page = await site.open("#/");
  await upload(page, [scratchFile("monday.tsv", MATRIX), scratchFile("tuesday.csv", ";A;B\r\nA;0;2,5\r\nB;1;0\r\n")]);
  await countsAre(page, /Coflows\s*2\s*Flows\s*6/);
  await agree(page).click();
  await scheduled(page, 6);
  const table = String(await saved(page, page.getByRole("button", { name: "Coflows, CSV" })));
  assert.match(table, /^monday\.tsv,.*\ntuesday\.csv,/m);
});

test("a wrong circuits file gets advice about circuits, and no preview", async () => {
  const page = await opened();
  for (const text of ["", "coflow,src,dst,core,start,end\nA,1,1,1,0,14\n"]) {
    await page.getByRole("button", { name: "Compare your own file" }).click();
    await page.locator("dialog input[type=file]").setInputFiles(scratchFile(`wrong-${text.length}.csv`, text));
    const message = await page.getByRole("alert").filter({ hasText: `wrong-${text.length}` }).textContent();
    assert.match(message, /circuits file/);
    assert.equal(await page.getByRole("dialog").count(), 0);
  }
});
