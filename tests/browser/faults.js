// What can be measured of whether a page is readable: nothing scrolls, is clipped, or is written over something else.

/** Leaves on each canvas the boxes of the texts that it was last painted with, in its own pixels. */
export function recordCanvasText(page) {
  return page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = context;
    context.clearRect = function (...area) {
      this.canvas.texts = [];
      clearRect.apply(this, area);
    };
    context.fillText = function (words, x, y) {
      const ink = this.measureText(words);
      const [left, right] = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight];
      const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
      if (this.globalAlpha > 0 && words.trim()) this.canvas.texts.push({ words, left, right, top, bottom });
      fillText.call(this, words, x, y);
    };
  });
}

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
      for (const canvas of figure.querySelectorAll("canvas")) {
        const { x, y } = canvas.getBoundingClientRect();
        for (const { words, left, right, top, bottom } of canvas.texts ?? []) {
          texts.push({ words, left: x + left + 1, right: x + right - 1, top: y + top + 1, bottom: y + bottom - 1 });
        }
      }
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
