// The pages whose results save as a table.

import { saved } from "./traces.js";

/** Runs the lab that the page has open. */
export async function measure(page, until = ".measured") {
  await page.getByRole("button", { name: "Measure", exact: true }).click();
  await page.waitForSelector(until, { timeout: 120_000 });
}

/** Each row by its headings, with numbers as numbers. */
export async function savedTable(page) {
  const text = String(await saved(page, page.getByRole("button", { name: "Save the table" })));
  const [headings, ...rows] = text.trim().split("\n").map((line) => line.split(","));
  const value = (cell) => (cell === "" || isNaN(cell) ? cell : Number(cell));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, place) => [headings[place], value(cell)])));
}
