// The release build, served under a sub-path and opened in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const DIST = path.join(ROOT, "dist");
export const ONE_FILE = pathToFileURL(path.join(DIST, "lockstep.html")).href;
const SUB_PATH = "/course/lockstep/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** The path of the first of these that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** The shell opens a page with a third of the work, but times are taken in the browser that people use. */
function findChromium(isTimed) {
  const whole = findProgram("chromium", "chromium-browser", "google-chrome");
  const shell = findProgram("chromium-headless-shell");
  return process.env.CHROMIUM ?? (isTimed ? (whole ?? shell) : (shell ?? whole));
}

const gzippedFiles = new Map();

async function serve(request, response, gzips, extraFiles) {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : "missing";
  const body = extraFiles[name] ?? (await readFile(path.join(DIST, name)).catch(() => null));
  if (!body) return response.writeHead(404).end();

  response.setHeader("content-type", TYPES[path.extname(name)] ?? "application/octet-stream");
  if (!gzips) return response.end(body);
  if (!gzippedFiles.has(name)) gzippedFiles.set(name, gzipSync(body));
  response.setHeader("content-encoding", "gzip").end(gzippedFiles.get(name));
}

/**
 * After 16 ms by `Date.now`, Yew puts the rest of its work off with a timer, and on a busy machine a test
 * would get in before it. With a clock that stands still while a script runs, each action is rendered whole.
 */
function holdClockWhileRendering() {
  const now = Date.now;
  let held;
  Date.now = () => {
    if (held === undefined) {
      held = now();
      queueMicrotask(() => (held = undefined));
    }
    return held;
  };
}

/**
 * With `gzips`, it compresses every file, as a static host does. `extraFiles` has more to serve, by name.
 * A site that `isTimed` leaves the page's clock alone.
 */
export async function startSite({ gzips = false, extraFiles = {}, isTimed = false } = {}) {
  const server = createServer((request, response) => serve(request, response, gzips, extraFiles));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath: findChromium(isTimed), args });

  const uncaught = [];

  /** A page in a fresh profile. `page.problems` collects console errors and any request that leaves the site. */
  async function open(fragment, { before, base = address, until = "main, [role=alert]", ...options } = {}) {
    const defaults = { viewport: { width: 1440, height: 900 }, reducedMotion: "reduce", locale: "en-GB" };
    const page = await (await browser.newContext({ ...defaults, ...options })).newPage();
    page.problems = [];
    page.on("pageerror", (error) => uncaught.push(error.message));
    page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
    page.on("request", (request) => {
      const isOurs = [address, ONE_FILE, "blob:", "data:"].some((start) => request.url().startsWith(start));
      if (!isOurs || request.method() !== "GET") page.problems.push(`${request.method()} ${request.url()}`);
    });
    if (!isTimed) await page.addInitScript(holdClockWhileRendering);
    await before?.(page);
    await page.goto(base + fragment);
    await page.waitForSelector(until);
    return page;
  }

  async function stop() {
    await browser.close();
    server.close();
  }

  /** Closes the pages of the test that has just ended, and fails it if any of them threw or panicked. */
  async function closePages() {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(uncaught.splice(0), []);
  }

  return { address, open, closePages, stop };
}

/** Follows a link inside the app, and waits until the page that was open has gone. */
export async function follow(page, fragment) {
  await page.waitForSelector("main");
  await page.evaluate(async (fragment) => {
    const old = document.querySelector("main");
    if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = fragment;
    while (old.isConnected) await new Promise((resolve) => setTimeout(resolve));
  }, fragment);
}

/** Waits until the stage has come to rest, at `step` if one is given. */
export async function stageAt(page, step) {
  const at = step === undefined ? "" : `[data-step="${step}"]`;
  await page.waitForSelector(`[data-testid=stage]${at}:not([data-moving]) > svg`);
  return page.getByTestId("stage").first();
}

export function lockstep(...args) {
  return execFileSync(path.join(ROOT, "target/release/lockstep"), args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function lockstepJson(...args) {
  return JSON.parse(lockstep(...args, "--json"));
}
