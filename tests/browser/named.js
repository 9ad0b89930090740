// Whether what a step's sentence names can be seen on the stage.

/** Each processor, and each of `keys`, that the sentence names and that no figure on the stage shows uncovered. */
export function namedButUnseen(page, keys) {
  return page.evaluate((keys) => {
    const MOST_COVERED = 0.2;
    const sentence = document.querySelector("[data-testid=narration]").textContent;
    const figures = [...document.querySelectorAll(".views .figure > svg")];

    // A text's box is taller than its ink.
    const inkOf = (text) => {
      const { left, right, top, bottom, height } = text.getBoundingClientRect();
      return { left, right, top: top + 0.25 * height, bottom: bottom - 0.25 * height };
    };
    const shareUnder = (ink, box) => {
      const width = Math.min(ink.right, box.right) - Math.max(ink.left, box.left);
      const height = Math.min(ink.bottom, box.bottom) - Math.max(ink.top, box.top);
      return (Math.max(width, 0) * Math.max(height, 0)) / ((ink.right - ink.left) * (ink.bottom - ink.top));
    };
    const isShown = (element) => !element.closest("[opacity='0']");
    const isSeen = (text) => {
      const [ink, figure] = [inkOf(text), text.ownerSVGElement];
      const isPaintedLater = (shape) => text.compareDocumentPosition(shape) & Node.DOCUMENT_POSITION_FOLLOWING;
      const isOpaque = (shape) => isShown(shape) && getComputedStyle(shape).fill !== "none";
      const covers = (shape) => shareUnder(ink, shape.getBoundingClientRect()) > MOST_COVERED;
      const frames = [figure.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight)];

      const isInside = frames.every((frame) => shareUnder(ink, frame) > 1 - MOST_COVERED);
      const isCovered = [...figure.querySelectorAll("rect")].filter(isPaintedLater).filter(covers).some(isOpaque);
      return isShown(text) && isInside && !isCovered;
    };

    const texts = figures.flatMap((figure) => [...figure.querySelectorAll("text")]);
    const saying = (word) => texts.filter((text) => new RegExp(`(^|\\D)${word}(\\D|$)`).test(text.textContent));
    const labelsOf = (name) => [...saying(name), ...texts.filter((text) => text.closest(`[data-processor="${name.slice(1)}"]`))];

    const processors = sentence.match(/\bP\d+\b/g) ?? [];
    const namedKeys = (sentence.match(/(?<![\dP])\d+/g) ?? []).filter((number) => keys.includes(Number(number)));
    const unseen = [...processors.filter((name) => !labelsOf(name).some(isSeen)), ...namedKeys.filter((key) => !saying(key).some(isSeen))];
    return [...new Set(unseen)];
  }, keys);
}
