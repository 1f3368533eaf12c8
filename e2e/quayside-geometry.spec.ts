import { SeededRandom } from '../engine/core/random.ts';
import { sized } from '../engine/testing.ts';
import { tinyTexts } from './legible.ts';
import { atRest, atStep } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';
import { clippedTexts } from './text-faults.ts';

const NAMES = [
  'Wolfeschlegelsteinhausen Bergerdorff Sr.',
  'Maximiliana Wilhelmina Featherstonehaugh',
  'Bartholomew Montgomery-Cholmondeley, Jr.',
  'Anastasia Konstantinovna Rozhdestvenskiy',
];

/** Fewer seats are drawn larger, and two are larger still in a larger window, so the long run tries those too. */
const TABLES = sized(
  [{ count: 4 }],
  [...Array(6).fill({ count: 4 }), { count: 3 }, { count: 2 }, { count: 2, size: [1120, 720] }],
);

/** Runs in the page. Lists the things on the table that overlap, or that leave the part of the table that is theirs. */
function misplaced() {
  const board = document.querySelector('.board');
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...board.querySelectorAll(selector)].filter(isSeen);
  const PICTURES = `.token svg, .face svg, .place svg, .mark, .sign, .street, [data-seat], .portrait, .ferry svg,
    .lighthouse, .boat, .flag, .changes svg, .leaves svg, .talk q, kbd`;
  const things = all(PICTURES).map((element) => ({ element, box: element.getBoundingClientRect() }));
  const walker = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const range = new Range();
    range.selectNode(node);
    // A line's box is taller than its letters, by a share of the font's size.
    for (const { x, y, width, height } of node.data.trim() && isSeen(node.parentElement) ? range.getClientRects() : [])
      things.push({ element: node, box: new DOMRect(x, y + height / 5, width, 0.6 * height) });
  }

  const nameOf = (node) =>
    node.data ?? `${node.parentElement.className} ${node.getAttribute('class') ?? node.localName}`;
  const shared = (a, b) => ({
    width: Math.min(a.right, b.right) - Math.max(a.left, b.left),
    height: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  });
  const overlap = (a, b) => Math.min(...Object.values(shared(a, b))) > 1;
  const holds = (outer, box) => shared(outer, box).width > box.width - 1 && shared(outer, box).height > box.height - 1;
  const stretches = all('.stretch').map((stretch) => stretch.getBoundingClientRect());

  return things.flatMap(({ element, box }, index) => {
    const parent = element.parentElement;
    const homes = parent.closest('.token, .face')
      ? stretches
      : [parent.closest('.lines, .score, .effect, .street, [data-square], .middle, .board').getBoundingClientRect()];
    const covered = things
      .slice(index + 1)
      .filter((other) => !element.contains(other.element) && overlap(box, other.box))
      .map((other) => `${nameOf(element)} overlaps ${nameOf(other.element)}`);
    return homes.some((home) => holds(home, box)) ? covered : [...covered, `${nameOf(element)} is out of its place`];
  });
}

/** Beside the table, a result and a review shorten long names on purpose. Nothing on the table does. */
const isShortenedName = (fault) => /does not fit \S+\.clip$/.test(fault);

async function expectClear(page, where, isExcused = () => false) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const faults = [await page.evaluate(misplaced), await page.evaluate(clippedTexts), await tinyTexts(page)];
  expect(
    faults.flat().filter((fault) => !isExcused(fault)),
    where,
  ).toEqual([]);
}

/** Plays on without drawing the moves. Half the dice are taken at random, and half for the most gain. */
async function playTo(app, gameId, round, random) {
  let { state } = await app.call('play.open', { gameId });
  while (state.next !== 'end' && (state.view.round < round || state.next !== 'choice')) {
    const { revision, prompt } = state;
    const moves = prompt.moves?.toSorted((a, b) => b.gain - a.gain);
    const pick = Math.max(0, random.die(revision) - 3);
    const action = moves
      ? { kind: 'choose', step: { kind: 'take', face: moves[pick % moves.length].face } }
      : { kind: 'skip' };
    ({ state } = await app.call('play.act', { gameId, revision, action }));
  }
}

for (const [rule, houseRules] of Object.entries({ plain: {}, 'buy-outs': { buyOuts: true } }).slice(sized(1, 0)))
  test(`nothing covers or cuts anything at a ${rule} table of four in the smallest window`, async ({ app }) => {
    test.slow(sized(false, true));
    const page = await sitDown(app, 'quayside', { speed: 'instant' });
    const show = (path) => page.evaluate((hash) => (location.hash = hash), path);
    expect(NAMES.map(({ length }) => length)).toEqual([40, 40, 40, 40]);

    for (const [game, { count, size = [960, 640] }] of TABLES.entries()) {
      await app.resize(...size);
      const seats = NAMES.slice(0, count).map((name) => ({ kind: 'guest', name }));
      const seed = `${rule} ${game}`;
      const gameId = await app.call('play.create', { game: 'quayside', seats, drawSeating: false, houseRules, seed });
      const random = new SeededRandom(`picks ${seed}`);
      for (const round of sized([1, 14], [1, 2, 6, 9, 12, 15])) {
        await show('/settings');
        await page.locator('.board').waitFor({ state: 'detached' });
        await playTo(app, gameId, round, random);
        await show(`/table/${gameId}`);
        await atRest(page);
        await page.mouse.move(0, 0);
        const left = (count === 2 ? 21 : 16) - round;
        await expect(page.locator('.crossing')).toContainText(left === 1 ? 'Last round' : `${left} rounds left`);
        await expectClear(page, `${seed}, round ${round}`);
        for (const landing of await page.locator('[data-landing]').all()) {
          await landing.hover();
          await expectClear(page, `${seed}, round ${round}, pointing`);
        }
        // This key brings the explanation of the mover's square.
        await page.keyboard.press('b');
        await page.locator('.tooltip').waitFor();
        await expectClear(page, `${seed}, round ${round}, explained`);
      }

      await show('/settings');
      await page.locator('.board').waitFor({ state: 'detached' });
      await playTo(app, gameId, Infinity, random);
      await show(`/table/${gameId}`);
      await page.locator('.flag').waitFor();
      await expect(page.locator('.fireworks')).toBeVisible();
      await expect(page.locator('.sign')).toHaveCount(0);
      await expectClear(page, `${seed}, counted`, isShortenedName);

      const step = count === 4 ? 100 : 80;
      await show(`/games/${gameId}?step=${step}`);
      await atStep(page, step);
      await page.mouse.move(0, 0);
      await page.locator('.board .mark').first().waitFor();
      await expectClear(page, `${seed}, in review`, isShortenedName);
    }
  });
