import { expect, test } from 'vitest';
import { SeededRandom } from '../../../core/random.ts';
import { playBotGame } from '../../../records/arena.ts';
import { answer } from '../../board/answers.ts';
import { LandGame } from '../game.ts';
import { FastDice } from './fast-dice.ts';
import { StaticLandGame } from './game.ts';
import { OVER, PHASE_OF, THROWING } from './phase.ts';
import { simulate, steadyPolicy } from './simulate.ts';

/** Compares the two versions of the game with plain code, since a million calls of `expect` would take minutes. */
function agree(dynamic, fixed) {
  const { prompt } = dynamic;
  const phase = { over: OVER, roll: THROWING, offer: PHASE_OF[prompt.question] }[prompt.kind];
  const samePlayer = ({ money, position, numRoundsInJail }, seat) => {
    const twin = fixed.players[seat];
    return money === twin.money && position === twin.position && numRoundsInJail === twin.numRoundsInJail;
  };
  const sameLand = (land, index) => {
    const { owner, level } = dynamic.slots[index];
    return !land || (land.level === level && land.owner === (owner && fixed.players[owner.seat]));
  };
  const sameSeat = prompt.kind === 'over' ? prompt.winner === fixed.winner : prompt.seat === fixed.mover;
  const sameMeans = prompt.kind !== 'offer' || prompt.affordable === fixed.canPay();
  return (
    phase === fixed.phase && sameSeat && sameMeans && dynamic.players.every(samePlayer) && fixed.lands.every(sameLand)
  );
}

test('the two versions are equal after every step of 3,000 random games, of every size and length', () => {
  const dice = new FastDice('differential');
  const unaffordable = new Set();
  for (let number = 0; number < 3000; number++) {
    const [lastRound, landCounts] = [[], [], [50, true], [7]][number % 4];
    const table = [lastRound, landCounts, [2, 2, 2, 3, 4][number % 5]];
    const [dynamic, fixed] = [new LandGame(...table), new StaticLandGame(...table)];
    dynamic.start();
    fixed.start();
    for (let { prompt } = dynamic; prompt.kind !== 'over'; { prompt } = dynamic) {
      const face = dice.throw();
      // The chance of a yes varies from game to game, so that the test covers both thrifty and lavish players.
      const yes = face <= 1 + (number % 6);
      if (yes && prompt.affordable === false) unaffordable.add(prompt.question);
      dynamic.apply(prompt.kind === 'roll' ? { kind: 'roll', face } : answer(prompt, yes));
      if (prompt.kind === 'roll') fixed.throwDice(face);
      else fixed.answer(yes);
      if (!agree(dynamic, fixed)) expect.fail(`Game ${number} differs after step ${dynamic.stepCount}`);
    }
  }
  expect([...unaffordable].sort()).toEqual(['bail', 'buy', 'two-dice', 'upgrade']);
});

test('given a real game’s dice, the simulator plays that game', () => {
  const { game, winner } = playBotGame('land', ['steady', 'steady'], 'same');
  const chance = new SeededRandom('same');
  const fixed = new StaticLandGame();
  let thrown = 0;
  expect(simulate(fixed, steadyPolicy, { throw: () => chance.die(thrown++) })).toBe(winner);
  expect(fixed.players.map(({ money }) => money)).toEqual(game.scores());
});

test('the fast dice favour no pair of faces', () => {
  const dice = new FastDice('pairs');
  const counts = Array(36).fill(0);
  for (let pair = 0; pair < 36_000; pair++) counts[dice.throw() * 6 + dice.throw() - 7]++;
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
});
