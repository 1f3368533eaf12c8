/** Each text on screen that is drawn under 11 pixels high. */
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

/** Each text that does not fit its place: a shortened one, or one that spills from its square. */
export function cutTexts(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.clip, h1, [data-square]')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.innerText.replaceAll('\n', ' ')),
  );
}
