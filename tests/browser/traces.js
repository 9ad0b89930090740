// Traces for the tests, and the page's ways of taking them.

import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { ROOT, lockstep } from "./site.js";

export const SCRATCH = mkdtempSync(path.join(tmpdir(), "lockstep-"));
export const LARGE_FLOWS = 706397;

export function scratchFile(name, content) {
  writeFileSync(path.join(SCRATCH, name), content);
  return path.join(SCRATCH, name);
}

/** The Facebook trace where it lies beside the checkout, or else a generated one of the same size. */
export function largeTrace() {
  const facebook = path.join(ROOT, "../shared/traces/FB2010-1Hr-150-0.txt");
  const generate = () => lockstep("generate", "--ports", "150", "--coflows", "526", "--flows", String(LARGE_FLOWS));
  return existsSync(facebook) ? facebook : scratchFile("large.txt", generate());
}

export async function upload(page, file) {
  await page.locator("input[type=file]").first().setInputFiles(file);
}

export async function drop(page, name, text) {
  await page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const target = document.querySelector("dialog") ?? document.body;
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, text]);
}

/** Waits until the page has drawn a schedule and has no work left, and returns its objective. */
export async function scheduled(page, circuits) {
  const count = circuits === undefined ? "" : `="${circuits}"`;
  await page.waitForSelector(`[data-testid=gantt][data-circuits${count}]`, { timeout: 90_000 });
  await page.waitForSelector("[data-testid=progress]", { state: "detached", timeout: 90_000 });
  await page.waitForSelector("[data-testid=bounding]", { state: "detached", timeout: 90_000 });
  return Number(await page.getByTestId("weighted-completion").getAttribute("data-value"));
}

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), button.click()]);
  return readFileSync(await download.path());
}

export async function setField(page, name, text) {
  const field = page.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
}
