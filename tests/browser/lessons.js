// Lessons and submissions for the tests.

import { readFileSync } from "node:fs";
import path from "node:path";

import { ROOT } from "./site.js";

export const LESSON_FILE = path.join(ROOT, "tests/fixtures/lesson-1.md");
export const LESSON = readFileSync(LESSON_FILE, "utf8");

const withCrlf = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
/** As Notepad saves "UTF-8 with BOM". */
export const asNotepadSaves = (text) => Buffer.from(withCrlf(text));
/** As Windows PowerShell's `>` saves. */
export const asPowerShellSaves = (text) => Buffer.from(withCrlf(text), "utf16le");

export async function slideNamed(page, title) {
  await page.getByTestId("slide").getByRole("heading", { name: title, exact: true }).waitFor();
}

export async function goToSlide(page, title) {
  const menu = page.getByRole("combobox", { name: "Slide", exact: true });
  await menu.selectOption(await menu.locator("option", { hasText: `. ${title}` }).getAttribute("value"));
  await slideNamed(page, title);
}
