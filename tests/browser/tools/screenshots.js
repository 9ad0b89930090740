// Takes the pictures in docs/ from the release build.

import path from "node:path";

import { ROOT, lockstep, startSite } from "../site.js";
import { measure } from "../tables.js";

const PICTURES = [
  ["sorting", "#/sort/bitonic-hypercube?step=8&beat=compute", "[data-testid=stage] > svg"],
  ["writing", "#/write?example=polite&keys=9,4,7,2,8,3&step=2", "[data-testid=stage] > svg"],
  ["measuring", "#/measure", ".measured .figure > svg"],
  ["coflows", "#/coflows?sample=cluster&release=zero&versus=paper-reserve", "[data-testid=score]:last-child [data-testid=ratio]"],
  ["lesson", "#/lessons/quicksort?slide=11&step=10&present=1", "[data-testid=stage] > svg", { width: 1024, height: 768 }],
];

lockstep("sort", "bitonic-hypercube", "--figure", "machine,idea", "--gif", path.join(ROOT, "docs/sorting.gif"));

const site = await startSite();
for (const [name, link, ready, viewport] of PICTURES) {
  const page = await site.open(link, viewport && { viewport });
  if (name === "measuring") await measure(page);
  await page.waitForSelector(ready);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: path.join(ROOT, `docs/${name}.png`) });
}
await site.stop();
