/** Lists the texts on screen that are drawn under 11 pixels high. */
export function tinyTexts(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')].flatMap((element) => {
      const text = [...element.childNodes]
        .flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data.trim() : []))
        .join('');
      if (!text || !element.checkVisibility() || element.closest('.unseen')) return [];
      const matrix = element.getScreenCTM?.();
      const size = parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      return size < 10.95 ? `${text} (${size.toFixed(1)})` : [];
    }),
  );
}

/** Lists the texts that do not fit: those that are shortened, and those that spill from their squares. */
export function cutTexts(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.clip, h1, [data-square]')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.innerText.replaceAll('\n', ' ')),
  );
}
