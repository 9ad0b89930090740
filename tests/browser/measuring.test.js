// Programs on real workers, and the cost page's terms and map.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import AxeBuilder from "@axe-core/playwright";

import { faults } from "./faults.js";
import { ONE_FILE, follow, lockstepJson, startSite } from "./site.js";
import { measure, savedTable } from "./tables.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const SMALL = "n=65536&repeats=1";
const withProgram = (text, rest) => `#/measure?program=${encodeURIComponent(text)}&${rest}`;

/** Has each worker tell the page the size of every block that it hands to a channel, and whether its buffer left. */
function watchChannels(page) {
  return page.addInitScript(() => {
    const spy = `{
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (letter, buffers) {
        const keys = letter[1].byteLength / 8;
        postMessage.call(this, letter, buffers);
        if (keys > 1) self.postMessage({ spied: { keys, hasLeft: buffers[1].byteLength === 0 } });
      };
    }`;
    window.blocks = [];
    window.largestForThePage = 0;
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [spy, ...parts] : parts, options);
      }
    };
    let workers = 0;
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        const label = workers++;
        this.addEventListener("message", (event) => {
          const { spied, reply } = event.data;
          window.largestForThePage = Math.max(window.largestForThePage, reply?.[0].byteLength ?? 0);
          if (!spied) return;
          event.stopImmediatePropagation();
          window.blocks.push({ label, ...spied });
        });
      }
    };
  });
}

for (const [origin, base] of [["http", site.address], ["a file", ONE_FILE]]) {
  test(`from ${origin}, four workers hand their blocks straight to each other, and the output is verified`, async () => {
    const page = await site.open(`#/measure?example=bitonic-hypercube&workers=4&${SMALL}`, { base, before: watchChannels });
    await measure(page);
    assert.match(await page.getByTestId("assurance").textContent(), /Verified: in all 18 runs/);

    // At the largest n, each of the four sends its block in 3 rounds, in the warm-up and in the repeat.
    const { blocks, largestForThePage, crossOriginIsolated } = await page.evaluate(() => {
      const { blocks, largestForThePage, crossOriginIsolated } = window;
      return { blocks, largestForThePage, crossOriginIsolated };
    });
    const sent = [0, 1, 2, 3].map((label) => blocks.filter((block) => block.label === label && block.keys === 16384).length);
    assert.deepEqual(sent, [6, 6, 6, 6]);
    assert.ok(blocks.every((block) => block.hasLeft));
    assert.ok(largestForThePage < 16384 * 8);
    assert.equal(crossOriginIsolated, false);

    const rows = await savedTable(page);
    assert.deepEqual(rows.slice(-3).map(({ n, p, messages }) => [n, p, messages]), [[65536, 1, 0], [65536, 2, 2], [65536, 4, 12]]);
    assert.ok(rows.every((row) => row.model_ms > 0 && row.tc_ns > 0 && row.ts_ns > 0));
    assert.equal(await page.getByTestId("chart").count(), 7);
    assert.deepEqual(page.problems, []);
  });
}

test("32 workers sort, a 33rd is refused, and the constants go to the cost page", async () => {
  const page = await site.open(`#/measure?example=sample&workers=33&${SMALL}`);
  assert.match(await page.getByRole("alert").textContent(), /33.*1 to 32|1 to 32.*33/);
  await page.getByRole("combobox", { name: "Most workers" }).selectOption("32");
  await measure(page);
  await page.getByRole("button", { name: "p = 32" }).click();
  await page.getByRole("img", { name: /Space-time.*p = 32/ }).waitFor();
  assert.deepEqual(await faults(page).then((found) => found.filter((fault) => !/study overflows/.test(fault))), []);

  const [{ ts_ns }] = await savedTable(page);
  await page.getByRole("link", { name: "Use them in Cost" }).click();
  await page.waitForSelector(".charts[data-view=curves][data-done=true]");
  assert.equal(Number(await page.getByRole("textbox", { name: "ts" }).inputValue()), ts_ns);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a deadlock, an error and a wrong output each end with their verdict", async () => {
  const page = await site.open("#/measure");
  const programs = [
    ["machine line\nneeds p = 2\nsend(1 - id, block)", /Deadlock.*P0 waits in line 3 to send to P1/],
    ["machine line\nsort_block()\nx := 1 div (id - 1)\nbarrier()", /Error.*p = 2.*In line 3, P1/],
    ["machine line\nsort_block()", /Not sorted.*p = 2.*which P1 holds/],
  ];
  for (const [text, verdict] of programs) {
    await follow(page, withProgram(text, SMALL));
    await measure(page, "[data-testid=verdict]");
    assert.match(await page.getByTestId("verdict").textContent(), verdict);
  }
  await page.getByRole("link", { name: "Step through it in the editor" }).click();
  await page.getByRole("link", { name: "Measure it" }).click();
  await page.waitForURL(/#\/measure\?program=machine\+line/);
  assert.deepEqual(page.problems, []);
});

test("a long lab shows its progress, and Cancel ends every worker", async () => {
  const page = await site.open("#/measure?n=16777216&workers=4&repeats=25");
  await page.getByRole("button", { name: "Measure" }).click();
  await page.getByTestId("progress").getByText(/^[1-9]\d* of 468 runs/).waitFor();
  const closed = page.workers().map((worker) => worker.waitForEvent("close"));
  assert.equal(closed.length, 4);
  await page.getByRole("button", { name: "Cancel" }).click();
  await Promise.all(closed);
  await page.getByText(/Cancelled before/).waitFor();
});

test("the results are readable on a phone and in a hall, and in Spanish", async () => {
  const page = await site.open(`#/measure?workers=4&${SMALL}`, { viewport: { width: 390, height: 800 } });
  await measure(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id }) => id), []);
  assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole("button", { name: "ES", exact: true }).click();
  assert.doesNotMatch(await page.locator(".measured").innerText(), /\b(the|and|of|with|time|keys)\b/i);
  await page.getByRole("button", { name: "Presentar" }).click();
  await page.keyboard.press("PageDown");
  await page.getByRole("img", { name: /^Tiempo, ms/ }).waitFor();
  assert.equal(await page.getByTestId("chart").count(), 1);
  assert.deepEqual(await faults(page), []);
});

test("the ready example shares its links, and its table has what the command line counts", async () => {
  const page = await site.open("#/cost?a=bubble&b=bubble&n=16");
  await page.getByRole("link", { name: "The mesh pays for distance" }).click();
  await page.waitForURL(/links=shared/);
  await page.getByRole("combobox", { name: "Number of keys" }).selectOption("1024");
  await page.getByRole("button", { name: "Add an algorithm" }).click();
  await page.getByRole("button", { name: "Add an algorithm" }).click();
  await page.waitForSelector(".charts[data-done=true]");
  assert.equal(await page.getByRole("button", { name: "Add an algorithm" }).count(), 0);

  const rows = (await savedTable(page)).filter((row) => row.p === 64);
  assert.equal(rows.length, 4);
  for (const { algorithm, time, local_sort, messages, merging, waiting } of rows) {
    const counted = lockstepJson("sort", algorithm, "--preset", "random", "-n", "1024", "-p", "64", "--set", "links=shared");
    assert.equal(time, counted.totals.time, algorithm);
    assert.ok(Math.abs(local_sort + messages + merging + waiting - time) < 1e-4 * time, algorithm);
  }
});

test("a term of Tp shows its formula and marks its lines, and the map has its contours", async () => {
  const page = await site.open("#/cost?a=bitonic-hypercube&b=sample&n=1024&view=terms&at=16");
  await page.waitForSelector(".charts[data-done=true]");
  const bitonic = page.getByTestId("terms").first();
  assert.match(await bitonic.textContent(), /Messages750.*d·\(d \+ 1\)\/2 · \(ts \+ tw·m \+ th\) = 750/);
  await bitonic.getByRole("button", { name: "Messages" }).click();
  assert.deepEqual((await bitonic.locator(".marked code").allTextContents()).map((line) => line.match(/compare_split_m../)[0]), ["compare_split_max", "compare_split_min"]);

  const bars = await bitonic.locator(".figure").boundingBox();
  await page.mouse.click(bars.x + bars.width - 12, bars.y + bars.height / 2);
  await page.waitForURL(/at=1024&term=messages/);

  await page.getByRole("button", { name: "Efficiency map" }).click();
  await page.waitForSelector(".charts[data-view=map][data-done=true]");
  await page.getByTestId("chart").first().getByText("E = 0.5", { exact: true }).waitFor();
  assert.deepEqual(await faults(page), []);
});
