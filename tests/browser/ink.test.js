// The pixels of the Gantt chart, on the screen and in saved files.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { lockstep, startSite } from "./site.js";
import { saved, scheduled, scratchFile, upload } from "./traces.js";

const site = await startSite();
afterEach(site.closePages);
after(site.stop);

/** One short flow each half minute, on ports of its own, so that no two marks touch on a linear axis. */
function sparseTrace(coflows) {
  const rows = Array.from({ length: coflows }, (_, nth) => `c${nth},${(nth * 37) % 120},${nth % 120},10,${nth * 30_000}`);
  return scratchFile(`sparse-${coflows}.csv`, ["coflow,src,dst,size,release", ...rows].join("\n"));
}

/**
 * Runs in the page. Circuits and coflows are the only things in colour, so it finds each patch of
 * coloured pixels. It returns the share of the picture that they cover, and each one's best contrast.
 */
async function measureInk(source) {
  const picture = typeof source === "string" ? Object.assign(new Image(), { src: source }) : source;
  await picture.decode?.();
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  const stage = typeof source === "string" ? "#fff" : getComputedStyle(source).getPropertyValue("--stage");
  context.fillStyle = stage;
  context.fillRect(0, 0, width, height);
  const stageColour = context.getImageData(0, 0, 1, 1).data;
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);

  const linear = Array.from({ length: 256 }, (_, level) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4));
  const luminance = (bytes, at) => 0.2126 * linear[bytes[at]] + 0.7152 * linear[bytes[at + 1]] + 0.0722 * linear[bytes[at + 2]] + 0.05;
  const contrastAt = (pixel) => Math.exp(Math.abs(Math.log(luminance(data, 4 * pixel) / luminance(stageColour, 0))));
  const isInColour = (at) => Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]) > 34;
  const unvisited = new Uint8Array(width * height).map((_, pixel) => isInColour(4 * pixel));

  const patches = [];
  let inked = 0;
  for (let first = 0; first < unvisited.length; first++) {
    if (!unvisited[first]) continue;
    let contrast = 1;
    unvisited[first] = 0;
    for (const stack = [first]; stack.length > 0; inked++) {
      const pixel = stack.pop();
      contrast = Math.max(contrast, contrastAt(pixel));
      for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width].filter((next) => unvisited[next])) {
        unvisited[next] = 0;
        stack.push(next);
      }
    }
    patches.push(contrast);
  }
  return { share: inked / unvisited.length, patches };
}

/** The chart in both themes, and in each kind of file. */
async function inkOf(link, file, flags) {
  const inks = {};
  for (const colorScheme of ["dark", "light"]) {
    const page = await site.open(link, { colorScheme });
    await scheduled(page);
    if (file) {
      await upload(page, file);
      await page.waitForURL(/file=|name=/);
      await scheduled(page);
      for (const [name, value] of Object.entries(flags.menus ?? {})) await page.getByRole("combobox", { name, exact: true }).selectOption(value);
    }
    inks[colorScheme] = await page.getByTestId("gantt").locator("canvas").evaluate(measureInk);
    if (colorScheme === "dark") continue;

    const save = (kind) => saved(page, page.locator(".overview").getByRole("button", { name: `Save as ${kind}` }));
    const files = {
      svg: ["svg+xml", await save("SVG")],
      png: ["png", await save("PNG")],
      "--svg": ["svg+xml", Buffer.from(lockstep("schedule", ...flags.command, "--svg", "-"))],
    };
    for (const [name, [type, bytes]] of Object.entries(files)) {
      inks[name] = await page.evaluate(measureInk, `data:image/${type};base64,${bytes.toString("base64")}`);
    }
  }
  return Object.entries(inks);
}

const strong = ({ patches }) => patches.filter((contrast) => contrast >= 3).length;

for (const [drawnAs, coflows] of [["shapes", 120], ["pixels", 640]]) {
  test(`each circuit of a sparse trace is a mark of 3:1, drawn as ${drawnAs}`, async () => {
    const file = sparseTrace(coflows);
    const flags = { menus: { Time: "linear", Track: "none" }, command: [file, "--axis", "linear", "--track", "none"] };
    for (const [where, ink] of await inkOf("#/coflows?sample=three-coflows&bound=quick", file, flags)) {
      // A file's key has a few patches of its own.
      assert.ok(strong(ink) >= coflows && ink.patches.length <= coflows + 3, `${where}: ${strong(ink)} of ${ink.patches.length}`);
    }
  });
}

test("a dense trace and a tiny one fill a good part of their pictures", async () => {
  for (const [sample, least] of [["cluster", 0.3], ["three-coflows", 0.1]]) {
    for (const [where, ink] of await inkOf(`#/coflows?sample=${sample}`, null, { command: [`sample:${sample}`] })) {
      assert.ok(ink.share > least, `${sample}, ${where}: ${ink.share}`);
    }
  }
});

test("with real arrivals, the view that is picked shows what a linear axis would hide", async () => {
  const page = await site.open("#/coflows?sample=cluster&release-scale=10000&track=none");
  await scheduled(page);
  const share = async () => (await page.getByTestId("gantt").locator("canvas").evaluate(measureInk)).share;
  assert.match(await page.getByTestId("look").textContent(), /olour is slowdown; idle time is folded/);
  const folded = await share();

  await page.getByRole("combobox", { name: "Time", exact: true }).selectOption("linear");
  await page.waitForURL(/axis=linear/);
  const linear = await share();
  assert.ok(folded > 0.1 && folded > linear && linear > 0.01, `${folded}, ${linear}`);
});

test("the minimap marks a lone circuit at 3:1 in both themes", async () => {
  const trace = encodeURIComponent("coflow,src,dst,size,release\na,0,0,1,0\nb,1,1,1,500000\nc,2,2,1,1000000");
  for (const colorScheme of ["light", "dark"]) {
    const page = await site.open(`#/coflows?trace=${trace}&rates=10&axis=linear`, { colorScheme });
    await scheduled(page);
    const [colours, link] = await page.getByTestId("minimap").locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(200, 8, canvas.width - 400, 36);
      const pixels = [...new Uint32Array(data.buffer)].filter((pixel) => pixel !== 0);
      const hex = (pixel) => `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("")}${pixel >>> 24}`;
      return [pixels.map(hex), getComputedStyle(canvas).getPropertyValue("--link")];
    });
    // That colour's contrast is tested beside the tokens.
    assert.ok(colours.length >= 2 && colours.every((colour) => colour === `${link}255`), colours.join());
  }
});
