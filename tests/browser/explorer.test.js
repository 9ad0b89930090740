import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import { ROOT, follow, lockstep, lockstepJson, startSite } from "./site.js";
import { LARGE_FLOWS, drop, largeTrace, saved, scheduled, scratchFile, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const LARGE = largeTrace();
const TWO = "coflow,src,dst,size,weight\n<b>urgent</b>,a,x,20,100\n<b>urgent</b>,a,y,10,100\n=1+1,b,y,1000,1\n";
const objective = (...args) => lockstepJson("schedule", ...args).weighted_completion;
const shown = (page) => page.getByTestId("window").textContent();
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** How many of the first chart's pixels, past its labels, have the action colour. */
function litPixels(page) {
  return page.getByTestId("gantt").first().locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(59, 60, canvas.width - 59, canvas.height - 60);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0c3fbf).length;
  });
}

test("the whole large trace is scheduled while the page answers, and can be explored, saved and reloaded", async () => {
  const page = await site.open("#/coflows?sample=three-coflows&release=zero");
  await scheduled(page, 8);
  const unzoomed = await shown(page);
  await upload(page, LARGE);
  await page.waitForSelector("[data-testid=progress]");
  await page.keyboard.press("KeyW");
  const meanwhile = await page.evaluate(() => [
    document.querySelector("[data-testid=window]").textContent,
    document.querySelector("[data-testid=gantt]").dataset.circuits,
  ]);
  assert.notEqual(meanwhile[0], unzoomed);
  assert.equal(meanwhile[1], "8", "it zoomed before the new schedule came");
  const report = lockstepJson("schedule", LARGE, "--release", "zero");
  assert.equal(await scheduled(page, LARGE_FLOWS), report.weighted_completion);

  const whole = await saved(page, page.locator(".overview").getByRole("button", { name: "Save as SVG" }));
  assert.ok(whole.length < 1.5e6, `${whole.length} bytes`);
  assert.match(String(whole), /^<svg xmlns.*Core 3.*times the lower bound.*Reconfiguration.*of the cost is/s);
  assert.doesNotMatch(String(whole), /var\(--/);

  await page.locator(".side-panel").getByRole("button", { name: "Coflows", exact: true }).click();
  assert.equal(await litPixels(page), 0);
  await page.getByRole("searchbox").fill(report.order[0]);
  await page.getByRole("searchbox").press("Enter");
  assert.match(await page.getByTestId("selected").textContent(), /Order1 of 526.*LP value.*Why was it late/);
  assert.ok((await litPixels(page)) > 0, "a coflow under a pixel wide still lights up");
  await page.keyboard.press("KeyF");
  const framed = await shown(page);
  await page.reload();
  assert.equal(await scheduled(page, LARGE_FLOWS), report.weighted_completion);
  assert.equal(await shown(page), framed);
  assert.deepEqual(page.problems, []);
});

test("every method gives the command line's figure", async () => {
  const page = await site.open("#/");
  await follow(page, "#/coflows?sample=three-coflows");
  const menu = page.getByRole("combobox", { name: "Method", exact: true });
  const methods = await menu.evaluate((select) => [...select.options].map((option) => option.value));
  assert.ok(methods.length >= 8);

  const settings = [...methods.map((method) => ["method", method]), ["fabric", "eps"], ["order", "bssi"], ["jitter", "0.05"]];
  for (const [name, value] of settings) {
    await follow(page, `#/coflows?sample=cluster&effort=0.2&${name}=${value}`);
    assert.equal(await scheduled(page), objective("sample:cluster", "--effort", "0.2", `--${name}`, value), value);
  }
  assert.equal(String(await saved(page, button(page, "Circuits, CSV"))), lockstep("schedule", "sample:cluster", "--jitter", "0.05", "--circuits", "-"));
  assert.equal(String(await saved(page, button(page, "Coflows, CSV"))), lockstep("schedule", "sample:cluster", "--jitter", "0.05", "--per-coflow", "-"));
  assert.ok(JSON.parse(await saved(page, button(page, "Perfetto"))).traceEvents.length > 3000);
});

test("keys, wheel, drag and the minimap move the view, and a tooltip names the circuit", async () => {
  const page = await site.open("#/coflows?sample=three-coflows");
  await scheduled(page, 8);
  const [whole, box] = [await shown(page), await page.getByTestId("gantt").boundingBox()];
  await page.mouse.move(box.x + 80, box.y + 160);
  assert.match(await page.getByRole("tooltip").textContent(), /Coflow B.*Ingress 1 to egress 2, core 1180 MB.*0\sms – 8\sms.*8\sms – 26\sms/);
  const seen = new Set([whole]);
  const changes = async (gesture) => {
    await gesture();
    await page.waitForFunction((seen) => !seen.includes(document.querySelector("[data-testid=window]").textContent), [...seen]);
    seen.add(await shown(page));
  };
  await changes(() => page.keyboard.press("KeyW"));
  await changes(() => page.keyboard.press("KeyD"));
  await changes(async () => {
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
  });
  await changes(async () => {
    await page.mouse.down();
    await page.mouse.move(box.x + 20, box.y + 160, { steps: 3 });
    await page.mouse.up();
  });
  await changes(() => page.getByTestId("minimap").click({ position: { x: 600, y: 20 } }));
  await page.keyboard.press("Digit0");
  assert.equal(await shown(page), whole);
  for (const rows of ["Egress", "Coflows"]) {
    await page.locator(".chart-tools").getByRole("button", { name: rows }).click();
    await page.waitForURL(new RegExp(`rows=${rows.toLowerCase()}`));
  }
  await page.getByTestId("gantt").click({ position: { x: 80, y: 45 } });
  assert.match(await page.getByTestId("selected").textContent(), /^Coflow A/);
});

test("the canvas follows a change of pixel ratio", async () => {
  const page = await site.open("#/coflows?sample=classroom");
  await scheduled(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setDeviceMetricsOverride", { width: 1440, height: 901, deviceScaleFactor: 2.5, mobile: false });
  await page.waitForFunction(() => {
    const chart = document.querySelector("[data-testid=gantt]");
    return chart.firstChild.width === Math.round(chart.clientWidth * 2.5);
  });
  assert.equal(await page.evaluate(() => devicePixelRatio), 2.5);
});

test("labels stay text, and the wait names the less urgent coflow", async () => {
  const page = await site.open("#/coflows?sample=classroom&rates=10");
  await upload(page, scratchFile("two.csv", TWO));
  assert.equal(await scheduled(page, 3), 11808);
  await page.locator(".side-panel").getByRole("button", { name: "Coflows", exact: true }).click();
  await button(page, "<b>urgent</b>").click();
  assert.match(await page.getByTestId("selected").textContent(), /Only egress y busy98\sms.*Coflow =1\+1order 2▲ less urgent108\sms/);
  assert.equal(await page.locator("main b").count(), 0);
  await page.locator(".chart-tools").getByRole("button", { name: "Coflows" }).click();
  assert.match(String(await saved(page, page.locator(".overview").getByRole("button", { name: "Save as SVG" }))), /&lt;b&gt;urgent/);
  assert.equal(String((await saved(page, page.locator(".overview").getByRole("button", { name: "Save as PNG" }))).subarray(1, 4)), "PNG");
  assert.match(String(await saved(page, button(page, "Circuits, CSV"))), /\n'=1\+1,/);
  const elsewhere = await site.open(await page.evaluate(() => location.hash));
  assert.equal(await scheduled(elsewhere, 3), 11808, "a small trace rides in the link");
});

test("a bad file gets its line and cause, and loses nothing", async () => {
  const page = await site.open("#/coflows?sample=classroom&select=B");
  const before = await scheduled(page);
  await upload(page, scratchFile("bad.txt", "4 2\n1 0 1 0 1 2:30\n2 5 1 3 1 0:-8\n"));
  assert.match(await page.getByRole("alert").textContent(), /bad\.txt.*line 3.*-8/is);
  await setField(page, "Delay, δ", "soon");
  assert.match(await page.getByRole("alert").textContent(), /soon/);
  assert.equal(await scheduled(page), before);
  assert.match(page.url(), /sample=classroom&select=B$/);
});

test("the time cursor shows each core as a switch, and plays", async () => {
  const page = await site.open("#/coflows?sample=three-coflows&cursor=9");
  assert.match(await page.locator("[data-testid=switches] svg").textContent(), /Core 11 up, 0 reconfiguring.*Core 22 up/);
  await button(page, "Play").click();
  await page.waitForFunction(() => parseFloat(document.querySelector("[data-testid=cursor]").textContent) > 11);
});

test("a second method or a circuits file stands beside the schedule, and a click goes to a violation", async () => {
  const page = await site.open("#/coflows?sample=cluster");
  await scheduled(page);
  await page.getByRole("combobox", { name: "Versus" }).selectOption("paper-reserve");
  assert.equal(Number(await page.getByTestId("rival").getAttribute("data-value")), objective("sample:cluster", "--method", "paper-reserve"));
  assert.equal(await page.getByTestId("gantt").count(), 2);
  assert.ok(Number(await page.locator(".side-panel tbody td:last-child").first().textContent()) < 0, "the greatest gain comes first");

  const rows = lockstep("schedule", "sample:cluster", "--method", "wspt-order", "--circuits", "-").split("\n");
  const check = async (name) => {
    await button(page, "Compare your own file").click();
    await page.locator("dialog input[type=file]").setInputFiles(scratchFile(name, rows.join("\n")));
    await page.getByRole("heading", { name }).first().waitFor();
  };
  await check("legal.csv");
  assert.equal(Number(await page.getByTestId("rival").getAttribute("data-value")), objective("sample:cluster", "--method", "wspt-order"));
  const cells = rows[500].split(",");
  [cells[4], cells[5]] = [cells[4] - 3, cells[5] - 3];
  rows[500] = cells.join(",");
  await check("faulty.csv");
  await page.getByTestId("violations").getByRole("button", { name: /two circuits/ }).first().click();
  await page.waitForURL((url) => Number(url.hash.match(/cursor=([\d.]+)/)?.[1]) === cells[4]);
  assert.deepEqual(page.problems, []);
});

test("a circuits file that the link names can be dropped in, and the trace stays", async () => {
  const page = await site.open("#/coflows?sample=classroom&circuits=theirs.csv");
  const before = await scheduled(page);
  assert.match(await page.getByRole("alert").textContent(), /theirs\.csv/);
  await drop(page, "theirs.csv", lockstep("schedule", "sample:classroom", "--circuits", "-"));
  await page.getByRole("heading", { name: "theirs.csv" }).first().waitFor();
  assert.equal(await scheduled(page), before);
});

test("the right button starts no drag", async () => {
  const page = await site.open("#/coflows?sample=cluster&window=100,200");
  await scheduled(page);
  const before = await shown(page);
  await page.getByTestId("gantt").hover();
  await page.mouse.down({ button: "right" });
  await page.mouse.move(500, 400);
  assert.equal(await shown(page), before);
});

test("a session brings back its trace, settings and view, here and on the command line", async () => {
  const page = await site.open("#/coflows?sample=classroom&delta=3&rows=egress");
  const trace = scratchFile("small.txt", lockstep("generate", "--ports", "12", "--coflows", "60", "--flows", "900"));
  await upload(page, trace);
  const before = await scheduled(page, 900);
  await page.keyboard.press("KeyW");
  const [link, session] = [await page.evaluate(() => location.hash), await saved(page, button(page, "Session"))];
  assert.equal(objective(scratchFile("session.json", session)), before);

  const elsewhere = await site.open(link);
  assert.match(await elsewhere.getByRole("alert").textContent(), /small\.txt/);
  await upload(elsewhere, scratchFile("session.json", session));
  assert.equal(await scheduled(elsewhere, 900), before);
  await elsewhere.waitForURL((url) => url.hash === link);
  await follow(elsewhere, "#/");
  await elsewhere.waitForSelector(".thumbnail svg");
  await elsewhere.reload();
  await follow(elsewhere, "#/coflows");
  assert.equal(await scheduled(elsewhere, 900), before, "the last session comes back");

  const released = readFileSync(path.join(ROOT, "tests/fixtures/session-1.json"), "utf8");
  await upload(elsewhere, scratchFile("released.json", released));
  assert.equal(await scheduled(elsewhere, 3), 11808);
  assert.equal(await elsewhere.getByRole("alert").count(), 0);
  await upload(elsewhere, scratchFile("older.json", released.replace("11808.0", "12000")));
  assert.match(await elsewhere.getByRole("alert").textContent(), /differs.*12000.*11808/);
});

test("a file chosen on the home page opens in the explorer", async () => {
  const page = await site.open("#/");
  await upload(page, scratchFile("two.csv", TWO));
  assert.equal(await scheduled(page, 3), objective(scratchFile("two.csv", TWO)));
});

test("reconfiguration is painted in unbroken diagonal stripes", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.tiles = [];
      const { createPattern } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.createPattern = function (tile, repeat) {
        const { data, width } = tile.getContext("2d").getImageData(0, 0, tile.width, tile.height);
        window.tiles.push({ width, alphas: [...data].filter((_, byte) => byte % 4 === 3) });
        return createPattern.call(this, tile, repeat);
      };
    });
  const page = await site.open("#/coflows?sample=classroom&cursor=40", { before });
  await scheduled(page);

  const tiles = await page.evaluate(() => window.tiles);
  assert.ok(tiles.length > 1);
  for (const { width, alphas } of tiles) {
    // Each row is the first, moved along by one more pixel.
    const striped = alphas.map((_, pixel) => alphas[(Math.floor(pixel / width) + pixel) % width]);
    assert.deepEqual(alphas, striped);
    assert.equal(new Set(alphas).size, 2);
  }
});
