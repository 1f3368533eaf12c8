import { playBotGame } from '../engine/records/arena.ts';
import { review } from '../engine/records/review.ts';
import { sized } from '../engine/testing.ts';
import { everythingStored, goToStep, importGame, scrollingParts } from './analysis-board.ts';
import { ANGLER, clickCard, handButtons, handOf } from './angler-player.ts';
import { takeFirstHint } from './ask-coach.ts';
import { expectNoViolations } from './axe.ts';
import { atRest, atStep, button, link, moves, options, press, signIn, startGame } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const FACE_DOWN = Array(4).fill('Face down');

const coach = (page) => page.getByRole('region', { name: 'Coach' });
const marks = (page) => page.locator('main .mark');
const currentMove = (page) => moves(page).and(page.locator('[aria-current=step]'));
const cardsMarked = (page, kind) =>
  page.locator(`[data-hand] > li:has(.mark${kind})`).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
const cardOf = (step) => step.replace('play ', '');

/** Imports a game in which A, who moves first, plays at random against B. */
async function openGame(app, game, rival, houseRules) {
  const { record } = playBotGame(game, ['random', rival], 'pupil 0', houseRules);
  await importGame(app, record);
  const { choices } = review(record);
  const slips = choices.filter(({ seat, grade }) => seat === 0 && !['best', 'good'].includes(grade));
  expect(slips.length).toBeGreaterThan(2);
  return { record, choices, slips };
}

test('the table, the graph and the moves stay in step, by keys and by mouse', async ({ app, page }) => {
  const { record, choices, slips } = await openGame(app, 'angler', 'careful');
  const graph = page.getByRole('slider', { name: 'Place in the game' });
  const expectAt = async ({ step, round }) => {
    const card = cardOf(record.steps[step]);
    await atStep(page, step);
    await expect(graph).toHaveValue(String(step));
    await expect(page.locator('header')).toContainText(`Round ${round} of`);
    await expect(currentMove(page)).toContainText(new RegExp(`^${round}\\s*[AB]Play the ${card}`));
    await expect(currentMove(page)).toBeInViewport();
    await expect(options(page).filter({ hasText: 'Played' })).toContainText(`Play the ${card}`);
    await expect.poll(() => cardsMarked(page, '.played')).toEqual([card]);
  };

  await expectAt(choices[0]);
  await expect(button(page, 'Previous slip')).toBeDisabled();
  const [first, second] = slips.filter(({ step }) => step > 0);
  for (const [key, choice] of [
    ['ArrowRight', choices[1]],
    ['ArrowDown', choices[2]],
    ['ArrowUp', choices[1]],
    ['ArrowLeft', choices[0]],
    ['n', first],
    ['n', second],
    ['p', first],
  ]) {
    await page.keyboard.press(key);
    await expectAt(choice);
  }
  await button(page, 'Next slip').click();
  await expectAt(second);
  await page.keyboard.press('End');
  await atStep(page, record.steps.length);
  await expect(marks(page)).toHaveCount(0);
  await expect(button(page, 'Next slip')).toBeDisabled();
  await page.keyboard.press('Home');
  await expectAt(choices[0]);

  await moves(page).nth(3).click();
  await expectAt(choices[3]);

  const plot = await graph.boundingBox();
  const xOf = (step) => plot.x + (plot.width * step) / record.steps.length;
  await expect(page.locator('.slip')).toHaveCount(slips.length);
  const slip = page.getByTitle(`A, round ${second.round}:`);
  expect((await slip.boundingBox()).x).toBeCloseTo(xOf(second.step), -1);
  await slip.click();
  await expectAt(second);

  // The drag runs along the top of the graph, where no marker of a mistake can catch the pointer.
  await page.mouse.move(xOf(1), plot.y + 2);
  await page.mouse.down();
  await page.mouse.move(xOf(31), plot.y + 2, { steps: 5 });
  await page.mouse.up();
  await expectAt(choices[31]);
});

test('Angler shows what the mover saw, with every option marked, and a try stores nothing', async ({ app, page }) => {
  await signIn(page);
  const { record, slips } = await openGame(app, 'angler', 'careful');
  const dealt = [record.setup.deck.slice(4, 8), record.setup.deck.slice(8, 12)];
  const hands = async () => [await handOf(page, 'A'), await handOf(page, 'B')];

  await expect.poll(hands).toEqual([dealt[0], FACE_DOWN]);
  await expect(options(page)).toHaveCount(new Set(dealt[0]).size);
  expect(await cardsMarked(page, '')).toEqual([...new Set(dealt[0])]);
  const chances = (await options(page).allTextContents()).map((text) => Number(/(\d+)%/.exec(text)[1]));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  await page.keyboard.press('ArrowDown');
  await expect.poll(hands).toEqual([FACE_DOWN, dealt[1]]);
  await page.getByRole('switch', { name: 'Show every hand' }).check();
  await page.keyboard.press('Home');
  await expect.poll(hands).toEqual(dealt);

  const { step, best } = slips.find((slip) => slip.step > 0);
  const advised = best.step.card;
  await page.keyboard.press('n');
  await expect.poll(() => cardsMarked(page, '.advised')).toEqual([advised]);
  const hand = await handOf(page, 'A');
  const before = everythingStored(app);

  await page.keyboard.press('t');
  await atRest(page);
  await expect(options(page)).toHaveCount(0);
  await expect(marks(page)).toHaveCount(0);
  await expect(currentMove(page)).not.toContainText('Play the');
  expect(await hands()).toEqual([hand, FACE_DOWN]);
  await expectNoViolations(page, 'trying');
  await handButtons(page).nth(hand.indexOf(advised)).click();
  await expect(options(page).first()).toContainText(`Play the ${advised}TriedAdvised`);
  await expect(marks(page).filter({ hasText: 'Tried' })).toHaveClass(/advised/);
  await atStep(page, step);

  await button(page, 'Try again').click();
  await atRest(page);
  await button(page, 'Show the answer').click();
  await expect.poll(() => cardsMarked(page, '.played')).toEqual([cardOf(record.steps[step])]);
  expect(everythingStored(app)).toEqual(before);

  await button(page, 'Play on from here').click();
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  expect((await atRest(page)).revision).toBe(step);
  expect(await handOf(page, 'Mei')).toEqual(hand);
  expect([app.steps(1), app.steps(2)]).toEqual([record.steps, record.steps.slice(0, step)]);
});

test('in the smallest window the slips of each game are shown whole, and axe finds no violation', async ({
  app,
  page,
}) => {
  await app.resize(960, 640);
  for (const [game, rival, theme, houseRules] of [
    ['angler', 'careful', 'dark'],
    ['land', 'steady', 'light', { landCounts: true, rounds: 50 }],
    ['casino', 'steady', 'dark'],
    ['quayside', 'keen', 'light', { buyOuts: true }],
  ].slice(sized(2, 0))) {
    const { slips } = await openGame(app, game, rival, houseRules);
    await app.call('settings.change', { theme });
    const kinds = new Map(slips.map(({ step, slip, followsRule }) => [`${slip?.habit} ${followsRule}`, step]));
    for (const step of sized(
      [...kinds.values()],
      slips.map((slip) => slip.step),
    )) {
      await goToStep(page, step);
      await expect(options(page).filter({ hasText: 'Played' })).toContainText(/Inaccuracy|Mistake|Blunder/);
      await expect(marks(page).filter({ hasText: 'Played' })).toBeVisible();
      expect.soft(await scrollingParts(page), `${game}, step ${step}`).toEqual([]);
    }
    await expectNoViolations(page, game);
    await button(page, /^Lesson/).click();
    await expect(page.locator('.summary .picture svg').first()).toBeVisible();
    expect.soft(await scrollingParts(page), `${game}, the lesson`).toEqual([]);
    await button(page.locator('.summary'), /^Round/)
      .first()
      .click();
    await expect(page.locator('.reason')).toBeInViewport({ ratio: 1 });
  }
});

test('a hint marks its card or square, and the board tells nothing of a game that can go on', async ({ app }) => {
  const page = await sitDown(app, 'land', { speed: 'instant' });
  const expectNoGrades = async () => {
    await page.evaluate((hash) => (location.hash = hash), `/games/${app.gameId}`);
    await expect(page.locator('.summary').getByText('The coach goes over a game once it has ended.')).toBeVisible();
    await atStep(page, 0);
    await expect(page.getByRole('list', { name: 'Latest moves' })).toBeAttached();
    for (const part of [coach, moves, marks, () => button(page, /slip|Try again|Play on from here|Show me|Explore/)])
      await expect(part(page)).toHaveCount(0);
  };

  const { question } = await press(page, 'n');
  await expect(marks(page)).toHaveCount(0);
  await takeFirstHint(page);
  await expect(options(page).first()).toContainText(/^BuyAdvised/);
  await expect(marks(page)).toHaveText('Buy');
  await expect(page.locator('[data-square].asked')).toHaveAccessibleName(
    new RegExp(`^${/buy (.+)\?/.exec(question)[1]}`),
  );
  await press(page, 'y');
  await expect(marks(page)).toHaveCount(0);
  await expectNoGrades();

  await link(page, 'All games').click();
  await link(page, 'Play').click();
  await startGame(page, ANGLER);
  await atRest(page);
  await takeFirstHint(page);
  const advised = await options(page).first().locator('strong').first().innerText();
  expect(await cardsMarked(page, '.advised')).toEqual([advised.replace('Play the ', '')]);
  await clickCard(page);
  await expect(marks(page)).toHaveCount(0);
  await expectNoGrades();
  await expect.poll(() => handOf(page, 'Mei')).toEqual(FACE_DOWN);
  expect(await handOf(page, 'Crab')).toEqual(FACE_DOWN);
  await expect(page.getByRole('switch', { name: 'Show every hand' })).toHaveCount(0);
  await expectNoViolations(page, 'unfinished');
});
