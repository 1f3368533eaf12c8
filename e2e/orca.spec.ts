// Orca reads the real window, and each key is chosen from what it has said. Only `npm run test:long` runs this.
import { writeFileSync } from 'node:fs';
import { sized } from '../engine/testing.ts';
import { LinuxDesktop } from './linux-desktop.ts';
import { Listener, RESULT } from './listener.ts';
import { Orca } from './orca.ts';
import { expect, testAlone } from './test.ts';

const HOME = /What shall we play, Mei\?/;
const ANY_MOVE = /\w (goes|plays|throws|pays|bets) |Skipped/;
const OFFER_OR_THROW = /Y: .+ N: |N declines|press Space|S to skip/;
const or = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);

/** Gives a standing order the second time that a question comes, and answers by key before that and if it is held. */
function answerOffers(orders) {
  const asked = new Set();
  return (mei, heard, next) => {
    if (!/N: /.test(heard)) return mei.press('s', next);
    const [question, order] = orders.find(([pattern]) => pattern.test(heard));
    if (asked.has(question) && !/held back|not enough/.test(heard)) return mei.choose(order, next);
    asked.add(question);
    return mei.press('n', next);
  };
}
const answerCasinoOffer = answerOffers([[/, buy /, /Never buy/]]);

/** `question` is how a game says that it waits. `moves` finds each move in the speech and in the saved steps. */
const GAMES = {
  'Golden Hook Fishing': {
    question: /press Space|S to skip/,
    answer: (mei, heard, next, turn) => mei.press(turn < 4 && /press Space/.test(heard) ? 'space' : 's', next),
  },
  Quayside: {
    question: /type a die’s face\. Take the \d/,
    moves: [/(?:Mei|Otter|Crab) goes (\d)/g, /take (\d)/g],
    // The last die that is named is often a poor one, which gives the review and the drills something to say.
    answer: (mei, heard, next) => mei.press(allOf(heard, /Take the (\d):/g).at(-1), next),
  },
  Angler: {
    question: /The arrows pick a card, and Enter plays it/,
    moves: [/(?:Mei|Otter|Crab) plays (\w+)/g, /play (\w+)/g],
    async answer(mei, _, next) {
      await mei.press('Right', /Play the \w+.* button/);
      await mei.press('Return', next);
    },
  },
  'Land Monopoly': {
    question: OFFER_OR_THROW,
    answer: answerOffers([
      [/N: Throw/, /Never two dice/],
      [/, buy /, /Always buy/],
      [/, raise /, /Never upgrade/],
      [/, pay bail/, /Never pay bail/],
    ]),
  },
  'Casino Monopoly': {
    question: OFFER_OR_THROW,
    async answer(mei, heard, next) {
      const balance = /You have \$([\d,]+)\. Type a sum/.exec(heard)?.[1].replaceAll(',', '');
      if (!balance) return answerCasinoOffer(mei, heard, next);
      // Betting everything keeps the game short.
      await mei.type(balance);
      await mei.hear(/This is all you have/);
      await mei.press('g', next);
    },
  },
};

async function sailFirstHarbour(mei) {
  const GUIDED = /Take the (\d)\. Mei, type a die’s face/;
  let [, face] = await mei.choose(/Learn it/, GUIDED);
  const [wrong] = await mei.hear(new RegExp(`(?<=Take the )[^${face}](?=:)`));
  for (let tries = 0; tries < 2; tries++) await mei.press(wrong, /follow the guide/);
  while (face) [, face] = await mei.press(face, or(GUIDED, RESULT));
  await mei.hear(/Mei wins!.* Now you know enough to play/);
  await mei.choose(/Leave table/, /heading level 1/);
  await mei.choose(/Play link/, HOME);
}

async function playWholeGame(mei, app, name) {
  const { question, moves, answer } = GAMES[name];
  const { orca } = mei;
  const start = orca.transcript.length;
  await mei.choose(new RegExp(`${name} link`), new RegExp(`${name} heading level 1`));
  await mei.choose(/Start game/, question);
  let { heard } = orca;
  // The speed is kept for the games that follow.
  if (app.gameId === 1) for (const speed of [/Speed . Fast/, /Speed . Instant/]) await mei.press('plus', speed);
  for (let turn = 0; !RESULT.test(heard); turn++) {
    await answer(mei, heard, or(question, RESULT), turn);
    ({ heard } = orca);
  }
  await mei.hearOut();

  const [game, afterwards, ...again] = orca.heardSince(start).split(RESULT);
  expect(again, 'The result is said once').toEqual([]);
  expect(afterwards, 'No move follows the result').not.toMatch(ANY_MOVE);
  if (moves) expect(allOf(game, moves[0]), 'Each move is said').toEqual(allOf(app.steps().join(), moves[1]));
}

async function review(mei) {
  await mei.choose(/Review/, /Round 1\. .*as played: .* to win/);
  expect(mei.orca.heard).not.toContain('no graded choice');
  for (let choices = 0; choices < 2; choices++) await mei.press('Down', /Round \d\. .*as played: .* to win/);
  await mei.choose(/All games/, /History heading/, 'shift+Tab');
  await mei.choose(/Play link/, HOME, 'shift+Tab');
}

async function drill(mei) {
  const { question, answer } = GAMES.Quayside;
  await mei.choose(/Start link/, question);
  await answer(mei, mei.orca.heard, /(Right|Not this one).* comes back/);
  await mei.press('space', or(question, /right region/));
  await mei.choose(/Leave drills/, HOME, 'shift+Tab');
}

testAlone('Orca plays a harbour, a whole game of each kind, a review and a drill', async ({ app }, testInfo) => {
  testAlone.skip(sized(true, false) || process.platform !== 'linux');
  const desktop = new LinuxDesktop();
  const orca = new Orca(desktop);
  try {
    await desktop.open();
    await orca.start();
    const mei = new Listener(orca, await app.open(desktop.env));
    await mei.watch();
    await mei.hear(/Name entry/);
    await mei.type('Mei');
    await mei.press('Return', HOME);
    for (const name of Object.keys(GAMES)) {
      if (name === 'Quayside') await sailFirstHarbour(mei);
      await playWholeGame(mei, app, name);
      if (name === 'Quayside') for (const lesson of [review, drill]) await lesson(mei);
      else await mei.choose(/Leave table/, HOME);
    }
    await mei.hearOut();
  } finally {
    writeFileSync(testInfo.outputPath('transcript.txt'), String(orca));
    await app.close();
    await desktop.close();
  }
});
