// Each pupil plays by the lessons' advice, word for word, and by nothing else.
import { expect, test } from 'vitest';
import { answer } from '../games/board/answers.ts';
import { catchSize } from '../games/cards/row.ts';
import { GAMES } from '../games/index.ts';
import { review } from '../records/review.ts';
import { pupilGames, winRate } from '../testing.ts';

function landPupil(offer, look) {
  const { squares, scores, positions, round, lastRound } = look();
  const roundsLeft = lastRound - round + 1;
  const tolls = (ahead) =>
    ahead.reduce((sum, points) => {
      const { owner, charge } = squares[(positions[offer.seat] + points) % squares.length];
      return sum + (owner === 1 - offer.seat ? charge : 0);
    }, 0);
  const builds = lastRound
    ? roundsLeft > [25, 29, Infinity, Infinity][offer.level]
    : Math.min(...scores) > [0, 20_000, 50_000, 50_000][offer.level];
  const wanted = {
    'two-dice': tolls([1, 2, 3]) - tolls([7, 8, 9]) >= 2_000,
    bail: !lastRound && squares.filter(({ owner }) => owner === null).length >= 8,
  };
  return answer(offer, offer.affordable && (wanted[offer.question] ?? builds));
}

function casinoPupil(choice, look) {
  const other = look().scores[1 - choice.seat];
  if (choice.kind === 'offer') return answer(choice, other < 10_000 && choice.total < choice.balance / 4);
  const { balance, winningBet } = choice;
  const usual = Math.ceil(balance * (other > 2 * balance ? 2 / 3 : 1 / 2));
  return { kind: 'bet', amount: winningBet <= balance ? winningBet : usual, call: 'high' };
}

function anglerPupil({ seat }, look) {
  const { row, hands, unseen } = look();
  const dots = (card) => unseen.find(({ rank }) => rank === card).count;
  const [card] = hands[seat]
    .filter((each) => each !== 'J')
    .sort((a, b) => catchSize(row, b) - catchSize(row, a) || dots(a) - dots(b));
  const sweep = hands[seat].includes('J') ? catchSize(row, 'J') : 0;
  return { kind: 'play', card: !card || sweep >= (catchSize(row, card) > 0 ? 6 : 1) ? 'J' : card };
}

test.each([
  ['land', landPupil, 'greedy', undefined, 0.85],
  ['land', landPupil, 'steady', undefined, 0.6],
  ['land', landPupil, 'greedy', GAMES.land.quick, 0.6],
  ['land', landPupil, 'miser', GAMES.land.quick, 0.8],
  ['casino', casinoPupil, 'simple', undefined, 0.75],
  ['casino', casinoPupil, 'steady', undefined, 0.55],
  ['angler', anglerPupil, 'greedy', undefined, 0.65],
])('in %s, the advice beats the habit (%#)', (game, pupil, rival, rules, least) => {
  expect(winRate(game, pupil, rival, 300, rules)).toBeGreaterThan(least);
});

test('whoever bets by the advice is seldom told again to bet more', () => {
  const lessons = pupilGames('casino', casinoPupil, 'steady', 40).map(
    ({ record, seat }) => review(record).players[seat].lesson?.habit,
  );
  expect(lessons.filter((habit) => habit === 'betsSmall').length).toBeLessThan(12);
});
