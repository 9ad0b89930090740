// The main paths of both halves in Firefox and WebKit: from a server, from one file, and in a sandboxed frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { firefox, webKit } from "./other-browsers.js";
import { ONE_FILE, lockstep, lockstepJson, startSite } from "./site.js";
import { scratchFile } from "./traces.js";

const WALKER = `<script>onmessage = async ({ data }) => parent.postMessage(await (${walk})(...data).catch(String), "*");</script>`;
const extraFiles = { "host.html": "<!doctype html><body>", "walker.html": readFileSync(new URL(ONE_FILE), "utf8") + WALKER };
const site = await startSite({ extraFiles });
after(site.stop);

const FLOWS = 20_000;
const TRACE = lockstep("generate", "--coflows", "60", "--ports", "40", "--flows", String(FLOWS));
const OBJECTIVE = lockstepJson("schedule", scratchFile("other.txt", TRACE), "--release", "zero").weighted_completion;

/** It runs in the page, and so can use nothing from this file. */
async function walk(trace, flows) {
  async function see(selector) {
    for (let tries = 0; tries < 1200; tries++) {
      const found = document.querySelector(selector);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`no ${selector} in: ${document.body.innerText.slice(0, 300)}`);
  }
  const seen = {};

  await see("main");
  location.hash = "#/sort/bitonic-hypercube";
  for (let step = 0; step <= 10; step++) {
    await see(`[data-testid=stage][data-step="${step}"] > svg`);
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", code: "PageDown" }));
  }
  seen.isSorted = /Sorted/.test((await see("[data-testid=narration]")).textContent);
  const style = getComputedStyle(await see(".figure"));
  seen.selection = style.webkitUserSelect ?? style.userSelect;

  location.hash = "#/write?example=polite&keys=9,4,7,2,8,3&step=2";
  await see(`.code-editor`);
  await see(`[data-testid=stage][data-step="2"] > svg`);
  location.hash = "#/lessons/coflows?slide=9";
  await see("[data-testid=slide] svg");
  location.hash = "#/practice/sort/sample";
  (await see(".choices button")).click();
  await see(".choices .right");

  location.hash = "#/coflows?sample=classroom&release=zero";
  await see("[data-testid=gantt][data-circuits]");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([trace], "trace.txt"));
  Object.assign(await see("input[type=file]"), { files: dataTransfer.files }).dispatchEvent(new Event("change", { bubbles: true }));
  const canvas = await see(`[data-testid=gantt][data-circuits="${flows}"] canvas`);
  seen.objective = Number((await see("[data-testid=weighted-completion]")).dataset.value);
  await see("[data-testid=ratio]");

  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  seen.isInked = new Set(new Uint32Array(data.buffer)).size > 16;
  seen.alert = document.querySelector("[role=alert]")?.textContent ?? "";
  return seen;
}

/** Neither driver can enter a sandboxed frame, so the page in it walks when it is asked to. */
function walkInSandbox(...args) {
  const frame = Object.assign(document.createElement("iframe"), { src: "walker.html", sandbox: "allow-scripts", width: 1400, height: 800 });
  // WebKit says that it has loaded again at each change of its address.
  frame.addEventListener("load", () => frame.contentWindow.postMessage(args, "*"), { once: true });
  document.body.append(frame);
  return new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data)));
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  describe(name, { skip: process.platform !== "linux" }, () => {
    let browser;
    before(async () => (browser = await start()));
    after(() => browser?.stop());

    async function check(script, expected) {
      const result = await browser.run(script, TRACE, FLOWS);
      assert.equal(typeof result, "object", result);
      const { alert, ...seen } = result;
      assert.deepEqual(seen, { isSorted: true, selection: "none", objective: OBJECTIVE, isInked: true });
      assert.match(alert, expected);
    }

    for (const [where, address] of Object.entries({ "a server": site.address, "one file": ONE_FILE })) {
      test(`both halves work from ${where}`, async () => {
        await browser.go(address);
        await check(walk, /^$/);
      });
    }

    test("both halves work in a frame that may only run scripts", async () => {
      await browser.go(`${site.address}host.html`);
      // It has no storage, and may by now have said that it cannot keep the trace.
      await check(walkInSandbox, /^$|trace\.txt” will be gone/);
    });
  });
}
