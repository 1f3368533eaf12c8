import { mean } from '../../../engine/coach/chances.ts';
import type { Roll, Step } from '../../../engine/core/step.ts';
import type { Offer } from '../../../engine/games/board/types.ts';
import { CORNERS, RING_SIZE } from '../../../engine/games/casino/constants.ts';
import type { CasinoGame } from '../../../engine/games/casino/game.ts';
import type { Simulate, Trial } from '../reasons.ts';

/** What a bet brings, on one throw of the casino's die. */
function gainOn({ game, chance }: Trial, step: Step): number {
  if (step.kind !== 'bet') return 0;
  const draw = chance.draws('dice');
  const gains = Array.from({ length: 20 }, () => {
    const copy = game.clone();
    copy.apply(step);
    copy.apply({ kind: 'roll', face: 1 + draw(6) } as Roll);
    return copy.scores()[game.mover] - game.scores()[game.mover];
  });
  return mean(gains);
}

/** The rounds until a token that goes round and round has paid the square's price in fines. */
function roundsToRepay({ game, chance }: Trial): number {
  const { square, total, charge, seat } = game.prompt as Offer;
  const draw = chance.draws('dice');
  let { position } = (game as CasinoGame).players[1 - seat];
  let rounds = 0;
  for (let owed = total; owed > 0; rounds += CORNERS[position] === 'jail' ? 2 : 1) {
    position = (position + 1 + draw(6)) % RING_SIZE;
    if (position === square) owed -= charge;
  }
  return rounds;
}

export const simulateCasino: Simulate = (trial) => {
  if (trial.code === 'keepStake') return { rounds: roundsToRepay(trial) };
  return trial.code === 'betMore' ? { gain: gainOn(trial, trial.better), otherGain: gainOn(trial, trial.worse) } : {};
};
