import type { Temptation } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import type { CasinoChoice, CasinoStep } from '../types.ts';

/** People like to own things, and are drawn to a timid stake or a greedy one more than to one between. */
const LURES = { buy: 1.5, noBet: 0, hundred: 1.5, quarter: 0.5, half: 0.5, all: 1.5 };

export function temptations(choice: CasinoChoice): Temptation<CasinoStep>[] {
  const declining = { step: answer(choice, false), lure: LURES.noBet };
  if (choice.kind === 'offer')
    return choice.ruinous ? [declining] : [declining, { step: answer(choice, true), lure: LURES.buy }];
  // Nobody stakes more than would win the game. Presets that come to the same stake count once.
  const stakes = new Map(
    (['quarter', 'half', 'hundred', 'all'] as const).map((size) => [
      Math.min(choice.presets[size], choice.winningBet),
      LURES[size],
    ]),
  );
  return [
    declining,
    ...[...stakes].map(([amount, lure]): Temptation<CasinoStep> => ({
      step: { kind: 'bet', amount, call: 'high' },
      lure,
    })),
  ];
}
