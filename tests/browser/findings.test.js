// What the explorer says about a schedule, where that leads, and what a reload keeps of it.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { faults, recordCanvasText } from "./faults.js";
import { lockstep, lockstepJson, stageAt, startSite } from "./site.js";
import { drop, saved, scheduled, scratchFile, setField, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const tab = (page, name) => page.locator(".side-panel > .segmented").getByRole("button", { name, exact: true });
const pressed = (page, group) => page.getByRole("group", { name: group, exact: true }).locator("[aria-pressed=true]").textContent();
const windowOf = (page) => page.url().match(/window=([\d.]+),([\d.]+)/).slice(1).map(Number);

test("a first visit meets the classroom sample, and its findings lead to their coflows", async () => {
  const page = await site.open("#/coflows");
  await scheduled(page, 28);
  const report = lockstepJson("schedule", "sample:classroom");
  const [slowest] = Object.entries(report.slowdown).sort(([, a], [, b]) => b - a)[0];
  const share = Math.round((100 * report.spent.less_urgent) / report.weighted_cct);

  assert.deepEqual((await page.locator(".sidebar h2").allTextContents()).slice(0, 3), ["Trace", "Network", "Method"]);
  assert.equal(await page.getByTestId("ratio").textContent(), report.cct_ratio.toFixed(2));
  assert.match(await page.getByTestId("slowest").textContent(), new RegExp(`^Slowed most.*?Coflow ${slowest}`));
  assert.match(await page.getByTestId("cause").first().textContent(), new RegExp(`^${share}% of the cost is waiting behind less urgent`));

  await button(page, `Show coflow ${slowest}`).click();
  await page.waitForURL(new RegExp(`window=.*select=${slowest}`));
  const [from, to] = windowOf(page);
  await button(page, "Go to its last circuit (L)").click();
  await page.waitForURL((url) => !url.hash.includes(`window=${from},${to}`));
  assert.ok(windowOf(page)[0] < report.completion[slowest] && report.completion[slowest] < windowOf(page)[1]);

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^List all/ }).first().click();
  assert.equal(await page.locator(".side-panel tbody th").first().textContent(), slowest);
});

test("two schedules have one bound, one verdict, and a scatter that clicks through", async () => {
  const page = await site.open("#/coflows?sample=cluster&release=zero&method=wspt-order&versus=paper-reserve");
  await page.getByTestId("verdict").waitFor();
  await scheduled(page);
  const [left, right] = ["wspt-order", "paper-reserve"].map((method) => lockstepJson("schedule", "sample:cluster", "--release", "zero", "--method", method));

  assert.equal(left.lower_bound, right.lower_bound);
  assert.deepEqual(await page.getByTestId("ratio").allTextContents(), [left, right].map(({ ratio }) => `${ratio.toFixed(2)}× the bound`));
  assert.match(await page.getByTestId("verdict").textContent(), new RegExp(`on the right is better.* ${(left.ratio / right.ratio).toFixed(1)} times`));
  const [long, short] = await page.getByTestId("spent").evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  assert.ok(Math.abs(long / short - left.ratio / right.ratio) < 0.05);

  const dot = page.getByTestId("scatter").locator("[data-choice]").last();
  const name = (await dot.locator("title").textContent()).split(":")[0];
  await dot.click();
  assert.equal(await page.getByTestId("selected").getByRole("heading").first().textContent(), name);
});

test("a circuits file that is dropped is checked, and a faulty one is not legal over its own chart", async () => {
  const page = await site.open("#/coflows?sample=classroom");
  const before = await scheduled(page);
  const rows = lockstep("schedule", "sample:classroom", "--circuits", "-").split("\n");

  await button(page, "Compare your own file").click();
  await drop(page, "short.csv", rows.toSpliced(3, 2).join("\n"));
  const [ours, theirs] = [0, 1].map((side) => page.getByTestId("score").nth(side));
  assert.equal(await theirs.textContent(), "short.csvNot legal: 2 violations");
  assert.match(await ours.textContent(), /Verified/);
  assert.equal(await page.locator("dialog").count(), 0);

  await page.getByTestId("violations").getByRole("button", { name: /has no circuit/ }).first().click();
  await page.waitForURL(new RegExp(`select=${rows[3][0]}|select=${rows[4][0]}`));

  await drop(page, "whole.csv", rows.join("\n"));
  await page.getByTestId("verdict").filter({ hasText: "Both cost the same" }).waitFor();
  assert.equal(await scheduled(page, 28), before);
});

test("a reload and a session keep the look, the scroll, the tab, the side and the sort", async () => {
  const page = await site.open("#/coflows?sample=cluster&order=wspt&bound=quick&versus=wspt-order&tall=1");
  await page.getByTestId("verdict").waitFor();
  await menu(page, "Colour").selectOption("slowdown");
  await menu(page, "Time").selectOption("log");
  await tab(page, "Coflows").click();
  await tab(page, "Right").click();
  await button(page, "Slowdown").click();
  await page.getByTestId("gantt").first().hover();
  await page.mouse.wheel(0, 90);
  await page.waitForURL(/colour=slowdown&axis=log&tall=1&scroll=90&tab=coflows&side=right&sort=-slowdown$/);

  const seen = async (page) => {
    await page.getByTestId("rival").waitFor();
    await scheduled(page);
    await page.evaluate(() => document.fonts.ready);
    const chart = await page.getByTestId("gantt").last().locator("canvas").evaluate((canvas) => canvas.toDataURL());
    return [await pressed(page, "Details"), await pressed(page, "Schedule"), await page.locator(".side-panel table").textContent(), chart];
  };
  const before = await seen(page);
  const session = await saved(page, button(page, "Session"));
  await page.reload();
  assert.deepEqual(await seen(page), before);

  const elsewhere = await site.open("#/coflows");
  await upload(elsewhere, scratchFile("view.json", session));
  assert.deepEqual(await seen(elsewhere), before);
});

test("a short trace keeps its name, a sample says what it is of, and a rate cannot be cleared", async () => {
  const page = await site.open("#/coflows?sample=cluster&coflows=5");
  assert.match(await page.getByTestId("trace-summary").textContent(), /^5 coflows.*sampled from 100 coflows and 3,000 flows$/);

  await upload(page, scratchFile("mine.csv", "coflow,src,dst,size\na,0,1,60\n"));
  await page.waitForURL(/name=mine\.csv/);
  await page.reload();
  assert.equal(await menu(page, "Trace").locator(":checked").textContent(), "mine.csv");

  await setField(page, "Core 2", "");
  assert.match(await page.getByRole("alert").textContent(), /“Core 2”/);
  assert.equal(await page.getByRole("textbox", { name: /^Core \d/ }).count(), 3);
});

test("the explorer fits a small screen in Spanish, with a rival", async () => {
  for (const [width, height] of [[1024, 768], [390, 844]]) {
    const page = await site.open("#/coflows?sample=classroom&versus=paper-reserve&lang=es", { viewport: { width, height } });
    await page.getByTestId("scatter").locator("svg").waitFor();
    const outside = await page.locator(".side-panel > .segmented > *, .schedule :is(select, button, .ok)").evaluateAll((controls) =>
      controls.filter((control) => control.getBoundingClientRect().right > innerWidth || control.scrollWidth > control.clientWidth + 1).map((control) => control.textContent),
    );
    assert.deepEqual([...outside, ...(await faults(page))], []);
  }
});

test("Step by step keeps the names and badges of 12 coflows on 6 ports, on a phone and on paper", async () => {
  const flows = Array.from({ length: 24 }, (_, nth) => `${"ABCDEFGHIJKL"[nth >> 1]},${nth % 6},${((nth * 5) >> 2) % 6},${120 + 30 * (nth % 5)}`);
  const trace = encodeURIComponent(["coflow,src,dst,size", ...flows].join("\n"));
  const legible = (figure) =>
    figure.locator("text").evaluateAll((texts) => {
      const large = texts.filter((text) => text.getAttribute("font-size") * text.getScreenCTM().a >= 6.5);
      const badges = large.filter((text) => text.getAttribute("fill") === "var(--on-ink)");
      return [badges.length, large.filter((text) => /^[A-L]( →|$)/.test(text.textContent)).length];
    });

  const phone = await site.open(`#/explain?trace=${trace}&step=9999`, { viewport: { width: 390, height: 844 }, before: recordCanvasText });
  // So many marks are painted partly on a canvas. Each card has the numbers 1 to 3 twice as ports.
  const written = await (await stageAt(phone)).evaluate((stage) => [
    ...[...stage.querySelectorAll("canvas")].flatMap((canvas) => canvas.texts ?? []).filter(({ top, bottom }) => bottom - top >= 5).map(({ words }) => words),
    ...[...stage.querySelectorAll("text")].filter((text) => text.getAttribute("font-size") >= 6.5).map((text) => text.textContent),
  ]);
  const count = (pattern) => written.filter((words) => pattern.test(words)).length;
  assert.deepEqual([count(/^[1-3]$/) - 12 * 2 * 3, count(/^[A-L]( →|$)/)], [24, 24 + 12]);

  const paper = await site.open(`#/print/explain?trace=${trace}&from=9999`, { until: ".paper svg" });
  assert.deepEqual(await legible(paper.locator(".paper svg").last()), [24, 24 + 12]);
});
