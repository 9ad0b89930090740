// What can be measured of whether a page is readable: nothing scrolls, is clipped, or is written over something else.

export function faults(page) {
  return page.evaluate(() => {
    const found = [];
    for (const box of [document.documentElement, ...document.querySelectorAll("main, .run, .slide, .verdicts, .narration")]) {
      if (box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 1) found.push(`${box.className} overflows`);
    }
    for (const figure of document.querySelectorAll(".figure")) {
      const edge = figure.getBoundingClientRect();
      const texts = [...figure.querySelectorAll("g:not([opacity='0']) > text")].map((text) => {
        // A text's box is taller than its ink.
        const { left, right, top, bottom, height } = text.getBoundingClientRect();
        return { words: text.textContent, left: left + 1, right: right - 1, top: top + 0.25 * height, bottom: bottom - 0.25 * height };
      });
      for (const [place, a] of texts.entries()) {
        const outside = Math.max(edge.left - a.left, a.right - edge.right, edge.top - a.top, a.bottom - edge.bottom);
        if (edge.width > 0 && outside > 6) found.push(`“${a.words}” is outside its figure`);
        const under = texts.slice(0, place).find((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
        if (under) found.push(`“${a.words}” is over “${under.words}”`);
      }
    }
    return found.slice(0, 2);
  });
}
