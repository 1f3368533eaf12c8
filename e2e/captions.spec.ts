// These tests check that no number on a table is cut off in the smallest window, with long names, in any language.
import { LOCALES } from '../electron/locales/languages.ts';
import { sized } from '../engine/testing.ts';
import { seatShape } from '../renderer/ui/art/shapes.ts';
import { atRest, heard, signIn, takeChips } from './player.ts';
import { expect, test } from './test.ts';

const NAMES = ['Wolfgang Amadeus Mozart', '歐陽司馬諸葛上官夏侯東方皇甫尉遲', 'Christopher', 'Wilhelmina Willoughby'];

/** Lists the texts with a number that are clipped by an enclosing box, or that overlap another such text. */
function spoiledFigures(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
    const walker = document.createTreeWalker(document.querySelector('.area'), NodeFilter.SHOW_TEXT);
    const lines = [];
    for (let node; (node = walker.nextNode());) {
      const element = node.parentElement;
      if (!node.data.trim() || !element.checkVisibility() || element.closest('.unseen, svg, .tooltip, .travel'))
        continue;
      const range = new Range();
      range.selectNode(node);
      for (const box of range.getClientRects()) lines.push({ text: node.data.trim(), element, box });
    }
    // A line's box is a little taller than its letters.
    const SLACK = 3;
    function isCut({ element, box }) {
      for (let around = element; around; around = around.parentElement) {
        if (getComputedStyle(around).overflow === 'visible' && !around.matches('.landing')) continue;
        const { left, right, top, bottom } = around.getBoundingClientRect();
        if (box.left < left - 1 || box.right > right + 1 || box.top < top - SLACK || box.bottom > bottom + SLACK)
          return true;
      }
      return false;
    }
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    const meet = (a, b) => shared(a, b, 'left', 'right') > 1 && shared(a, b, 'top', 'bottom') > 2 * SLACK;
    const captions = lines.filter(({ element }) => element.closest('.middle') && !element.closest('.clip'));
    const collides = (line) =>
      captions.includes(line) && captions.some((other) => other !== line && meet(line.box, other.box));
    const pills = [...document.querySelectorAll('.street strong')].map((pill) => pill.getBoundingClientRect());
    const isCovered = ({ element, box }) =>
      element.closest('.landing') &&
      pills.some((pill) => shared(box, pill, 'left', 'right') > 1 && shared(box, pill, 'top', 'bottom') > 1);
    return lines
      .filter((line) => /\d/.test(line.text) && (isCut(line) || collides(line) || isCovered(line)))
      .map(({ text }) => text);
  });
}

/** Plays through the bridge until `isWanted` holds of the state, and opens the game there. */
async function openAt(app, game, seatCount, isWanted) {
  const seats = NAMES.slice(0, seatCount).map((name) => ({ kind: 'guest', name }));
  for (let attempt = 0; attempt < 8; attempt++) {
    const gameId = await app.call('play.create', { game, seats, drawSeating: false, seed: `captions ${attempt}` });
    let update = await app.call('play.open', { gameId });
    while (update.state.next !== 'end' && !isWanted(update)) {
      expect(update.state.revision).toBeLessThan(400);
      const { next, revision, prompt } = update.state;
      const step =
        prompt.kind === 'take'
          ? { kind: 'take', face: prompt.moves[0].face }
          : {
              kind: 'answer',
              question: prompt.question,
              yes: /buy|upgrade/.test(prompt.question) && prompt.affordable,
            };
      const action = next === 'choice' ? { kind: 'choose', step } : { kind: 'go' };
      update = await app.call('play.act', { gameId, revision, action });
    }
    if (update.state.next !== 'end') return app.page.evaluate((id) => (location.hash = `/table/${id}`), gameId);
  }
  throw new Error('No game reached the position.');
}

async function inEachLanguage(app, check) {
  for (const language of LOCALES) {
    await app.call('settings.change', { language, speed: 'instant' });
    await app.page.reload();
    await atRest(app.page);
    await check(language);
  }
}

test.beforeEach(async ({ app, page }) => {
  await app.resize(960, 640);
  await signIn(page);
});

for (const seats of sized([2], [2, 4]))
  test(`${seats} at Quayside: a die that wins a plot and passes the start shows both figures`, async ({
    app,
    page,
  }) => {
    const isLong = ({ effect, pay, street }) =>
      pay > 0 && (seats === 2 ? effect === 'take' : effect === 'claim' && street > 1);
    await openAt(app, 'quayside', seats, ({ state }) => state.prompt.moves?.some(isLong));
    await inEachLanguage(app, async (language) => {
      await expect(page.locator('.dice')).toContainText('+5');
      for (const die of await page.locator('.dice button').all()) {
        await die.focus();
        expect([language, await spoiledFigures(page)]).toEqual([language, []]);
      }
    });

    // The captions are checked again on the analysis screen, which draws the table at its smallest.
    const [{ gameId }, step] = [app, app.steps().length];
    await app.playOut();
    await app.call('settings.change', { language: 'en' });
    await page.evaluate((hash) => (location.hash = hash), `/games/${gameId}?step=${step}`);
    await page.reload();
    await expect(page.locator('.dice')).toContainText('+5');
    await page.locator('.dice button').first().focus();
    expect(await spoiledFigures(page)).toEqual([]);
  });

for (const [game, seats] of sized(
  [
    ['land', 4],
    ['casino', 2],
  ],
  ['land', 'casino'].flatMap((id) => [2, 3, 4].map((count) => [id, count])),
))
  test(`${seats} at ${game}: the last turn and a skip are told with every figure`, async ({ app, page }) => {
    const paysPlayer = ({ event }) => event.type === 'money' && event.other !== null;
    await openAt(app, game, seats, ({ frames }) => frames.some(paysPlayer));
    await inEachLanguage(app, async (language) => {
      expect([language, await spoiledFigures(page)]).toEqual([language, []]);
    });
    if (game !== 'casino') return;
    await expect(page.locator('.news')).toBeVisible();
    await page.keyboard.press('s');
    await page.locator('.note').waitFor();
    await atRest(page);
    expect(await spoiledFigures(page)).toEqual([]);
  });

/** Returns how far the middle's contents spill out of it, in pixels. */
const spill = (page) => page.locator('.middle').evaluate((middle) => middle.scrollHeight - middle.clientHeight);

test('four at a Casino: the bet fits, and each boat is as far along the course as its money', async ({ app, page }) => {
  let view;
  await openAt(app, 'casino', 4, ({ state }) => (view = state.view).round > 3 && state.prompt.kind === 'bet');
  await inEachLanguage(app, async (language) => {
    await takeChips(page, 1);
    expect([language, await spoiledFigures(page), await spill(page)]).toEqual([language, [], 0]);
  });
  const course = await page.locator('.course').boundingBox();
  for (const [seat, balance] of view.scores.entries()) {
    const { x, width } = await page.locator(`[data-boat="${seat}"]`).boundingBox();
    expect((x + width / 2 - course.x) / course.width).toBeCloseTo(balance / 15_000, 2);
  }
});

test('in Land, a dear stretch is marked and said once, and a tower with less money holds less gold', async ({
  app,
  page,
}) => {
  let view;
  await openAt(
    app,
    'land',
    2,
    ({ state }) => (view = state.view).dearAhead[view.mover].length > 0 && state.prompt.opensTurn,
  );
  await atRest(page);
  const marked = await page
    .locator('.dear')
    .evaluateAll((squares) => squares.map(({ dataset }) => Number(dataset.square)));
  expect(new Set(marked)).toEqual(new Set(view.dearAhead[view.mover]));
  await expect.poll(async () => (await heard(page)).match(/Dear land ahead/g) ?? []).toHaveLength(1);
  expect([await spoiledFigures(page), await spill(page)]).toEqual([[], 0]);
  const [first, second] = await page
    .locator('.gold')
    .evaluateAll((towers) => towers.map((gold) => gold.getBoundingClientRect().top));
  expect(Math.sign(second - first)).toBe(Math.sign(view.scores[0] - view.scores[1]));
});

for (const game of sized(['quayside'], ['land', 'casino', 'quayside']))
  test(`four at ${game}: each owned square has its owner’s shape, within reach too`, async ({ app, page }) => {
    let owners;
    await openAt(app, game, 4, ({ state: { view, next, prompt } }) => {
      owners = (view.plots ?? view.squares).map((square) => square?.owner ?? null);
      const reach = [1, 2, 3, 4, 5, 6].map((ahead) => owners[(view.positions[view.mover] + ahead) % owners.length]);
      return (
        (next === 'go' || (next === 'choice' && prompt.opensTurn)) &&
        reach.includes(view.mover) &&
        reach.some((owner) => (owner ?? view.mover) !== view.mover)
      );
    });
    await atRest(page);
    if (game !== 'quayside') await expect(page.locator('.owned.within').first()).toBeVisible();
    for (const [index, owner] of owners.entries()) {
      if (owner === null) continue;
      const square = page.locator(`[data-square="${index}"]`);
      const shape = await square.locator(`path[d="${seatShape(owner)}"]`).boundingBox();
      const { x, width } = await square.boundingBox();
      expect([index, shape.width > 5, shape.x >= x, shape.x + shape.width <= x + width]).toEqual([
        index,
        true,
        true,
        true,
      ]);
    }
  });
