// Benchmarks of a first visit: a cold cache, a gzipping host and a slow line.

import { follow } from "../site.js";
import { fiveRuns, inFreshBrowser, percentile, row } from "./measures.js";

const BYTES_A_SECOND = 10e6 / 8;
const ROUND_TRIP_MS = 40;

const STAGE = "[data-testid=stage] > svg";
const GANTT = "[data-circuits]";

/** A link to each page that opens on a figure, and how to find that figure. */
const FIRST_FIGURES = {
  "#/": ".thumbnail svg",
  "#/sort": STAGE,
  "#/sort/quicksort-mesh?preset=worst&n=256": STAGE,
  "#/compare": STAGE,
  "#/cost": ".chart .figure > svg polyline",
  "#/coflows": GANTT,
  "#/coflows?sample=datacenter": GANTT,
  "#/explain": STAGE,
  "#/lessons/quicksort?slide=1": STAGE,
  "#/practice/sort": STAGE,
  "#/print/sort": ".paper svg",
};

/** Slows the page's line, and returns a function that says how many bytes have crossed it. */
async function slowLine(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });

  let bytes = 0;
  devTools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  return () => bytes;
}

/** Runs in the page. The figure counts once the frame that has it has been painted. */
function noteFirstFigure(figure) {
  const look = () => {
    if (document.querySelector(figure)) setTimeout(() => (window.figureAt = performance.now()));
    else requestAnimationFrame(look);
  };
  look();
}

async function firstVisit(site, link) {
  async function before(page) {
    await slowLine(page);
    await page.addInitScript(noteFirstFigure, FIRST_FIGURES[link]);
  }
  const page = await site.open(link, { before });
  await page.waitForFunction(() => window.figureAt, null, { polling: 250 });

  return page.evaluate(() => ({
    shell: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
    figure: window.figureAt / 1000,
  }));
}

async function bytesForBothHalves(site) {
  let bytesSoFar;
  const page = await site.open("#/", { before: async (page) => (bytesSoFar = await slowLine(page)) });
  for (const link of ["#/sort", "#/coflows"]) {
    await follow(page, link);
    await page.waitForSelector(FIRST_FIGURES[link]);
  }
  await page.evaluate(() => document.fonts.ready);
  return bytesSoFar();
}

export async function firstVisits() {
  // This also has the server compress each file, so that no timed visit waits for that.
  const bytes = await inFreshBrowser(bytesForBothHalves, { gzips: true });
  row("Download for both halves, gzipped", `${(bytes / 1e6).toFixed(2)} MB`);

  const shells = [];
  for (const link of Object.keys(FIRST_FIGURES)) {
    const visits = await fiveRuns(() => inFreshBrowser((site) => firstVisit(site, link), { gzips: true }));
    shells.push(...visits.map((visit) => visit.shell));
    row(`First figure of \`${link}\``, `${percentile(visits.map((visit) => visit.figure), 0.5).toFixed(2)} s`);
  }
  row("The shell, over all those visits", `median ${percentile(shells, 0.5).toFixed(2)} s, worst ${Math.max(...shells).toFixed(2)}`);
}
