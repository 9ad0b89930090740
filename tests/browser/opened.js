// What no link leads to: dialogs, panels, and the results of files. Each is a link and what to do there.

import { lockstep, stageAt } from "./site.js";
import { drop, saved, scheduled, setField } from "./traces.js";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

const dialogOf = (name) => async (page) => {
  await button(page, name).press("Enter");
  await page.getByRole("dialog").waitFor();
};

const panelOf = (name) => async (page) => {
  await stageAt(page);
  await button(page, name).click();
};

async function sweepTable(page) {
  await drop(page, "barrido.csv", lockstep(..."sweep sample:classroom --methods paper,online --vary delta=2,8 --seeds 2".split(" ")));
  await page.waitForSelector(".charts[data-done=true]");
}

async function importDialog(page) {
  await scheduled(page);
  await drop(page, "tabla.csv", "1,2,60\n2,3,30\n3,1,30\n");
  await page.getByRole("dialog").getByRole("table").first().waitFor();
}

async function gradebook(page) {
  await setField(page, "Your student id", "7");
  const answers = await saved(page, button(page, "Save my answers"));
  await page.getByRole("status").filter({ hasText: /sent to nobody.*no answer yet/ }).waitFor();
  await button(page, "Marking").click();
  await drop(page, "7.json", String(answers));
  await page.getByTestId("gradebook").waitFor();
}

async function checkedProgram(page) {
  await stageAt(page);
  await button(page, "Check").click();
  await page.waitForSelector("[data-result=proved]");
}

export const OPENED = {
  "help": ["#/sort/bubble", dialogOf("Help")],
  "sharing": ["#/sort/odd-even", dialogOf("Share")],
  "saving a figure": ["#/sort/shearsort", dialogOf("More ways to save")],
  "the notes": ["#/sort/sample", panelOf("Notes")],
  "a figure's table": ["#/sort/radix?step=2", panelOf("Table")],
  "the gallery": ["#/write", dialogOf("Gallery")],
  "a checked program": ["#/write?example=odd-even", checkedProgram],
  "pasting a trace": ["#/coflows?sample=cluster", dialogOf("Paste")],
  "reading a table": ["#/coflows?sample=classroom", importDialog],
  "a sweep's table": ["#/experiments", sweepTable],
  "a gradebook": ["#/lessons/bitonic?slide=fix", gradebook],
};
