// These functions run in the page. While a dialog is open they read only the dialog.

/** Lists every text that a person can see or hear, with the labels, tooltips and placeholders, but no key's name. */
export function allTexts() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt', 'label'];
  const texts = [root, ...root.querySelectorAll(':not(kbd)')].flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])),
    ...attributes.flatMap((name) => element.getAttribute(name) ?? []),
  ]);
  return [document.title, ...texts];
}

/** Lists the texts that are cut, shortened, outside their box or outside the window, and any sideways scroll bar. */
export function clippedTexts() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const page = document.documentElement;
  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
  const isPainted = (style) => style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.borderLeftWidth !== '0px';

  /** Follows one line of text out through the boxes around it, and names the first that it does not fit. */
  function tooSmallFor(line, parent) {
    // A line's box is taller than its letters, by a share of the font's size.
    const slack = line.height / 5;
    const fitsAcross = ({ left, right }) => line.left >= left - 1 && line.right <= right + 1;
    const fitsDown = ({ top, bottom }) => line.top >= top - slack && line.bottom <= bottom + slack;
    let isInFlow = true;
    let canScrollTo = false;
    for (let element = parent; element !== page; element = element.parentElement) {
      const style = getComputedStyle(element);
      if (style.display === 'inline' || style.display === 'contents') continue;
      const box = element.getBoundingClientRect();
      const cuts = style.overflow !== 'visible';
      canScrollTo ||= scrolls(style.overflowY);
      if ((cuts || isInFlow) && !fitsAcross(box)) return nameOf(element);
      if ((cuts || (isInFlow && isPainted(style))) && !canScrollTo && !fitsDown(box)) return nameOf(element);
      if (style.textOverflow === 'ellipsis' && element.scrollWidth > element.clientWidth) return nameOf(element);
      if (style.position === 'fixed') break;
      // A badge or a caption may be placed outside its parent on purpose.
      if (style.position === 'absolute') isInFlow = false;
    }
    const window = { left: 0, right: page.clientWidth, top: -scrollY, bottom: page.scrollHeight - scrollY };
    return fitsAcross(window) && (canScrollTo || fitsDown(window)) ? undefined : 'the window';
  }

  const faults = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    const isSeen = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!node.data.trim() || !isSeen || parent.closest('.unseen')) continue;
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const box = [...range.getClientRects()].map((line) => tooSmallFor(line, parent)).find(Boolean);
    if (box) faults.push(`"${node.data.trim()}" does not fit ${box}`);
  }
  for (const element of [page, root, ...root.querySelectorAll('*')])
    if ((element === page || scrolls(getComputedStyle(element).overflowX)) && element.scrollWidth > element.clientWidth)
      faults.push(`${nameOf(element)} scrolls sideways`);
  return [...new Set(faults)];
}

/** Lists the words and figures that are broken across two lines. A hash, a code or a path may be. */
export function brokenWords() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (node.parentElement.closest('.unseen, .path')) continue;
    const range = new Range();
    for (const { 0: word, index } of node.data.matchAll(
      /[\p{sc=Latin}\p{sc=Cyrillic}]{2,}|\d[\d,.\u00a0\u202f]*[\d%$]/gu,
    )) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + first.height / 2)) faults.add(`"${word}" is broken across lines`);
    }
  }
  return [...faults];
}
