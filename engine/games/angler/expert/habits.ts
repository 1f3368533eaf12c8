import type { Slip } from '../../../core/evaluator.ts';
import type { Rank } from '../../cards/deck.ts';
import { catchSize, GOLDEN_HOOK } from '../../cards/row.ts';
import type { AnglerView } from '../types.ts';
import { isCountedOut } from './endgame.ts';

function habitOf(view: AnglerView, better: Rank, worse: Rank): Slip['habit'] {
  if (isCountedOut(view)) return 'miscounts';
  if (worse === GOLDEN_HOOK) return 'spendsJack';
  const more = catchSize(view.row, better) - catchSize(view.row, worse);
  if (more === 0) return 'laysBait';
  if (more < 0) return 'grabsCatch';
  return better === GOLDEN_HOOK ? 'hoardsJack' : 'missesCatch';
}

export function classify(view: AnglerView, better: Rank, worse: Rank): Slip {
  const [betterCatch, caught] = [better, worse].map((card) => catchSize(view.row, card));
  return {
    habit: habitOf(view, better, worse),
    figures: { caught, betterCatch },
    outline: [view.row.length, caught, betterCatch, Math.floor(view.stock / 10)],
  };
}
