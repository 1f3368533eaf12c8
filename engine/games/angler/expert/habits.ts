import { type PhraseParams, phrase } from '../../../coach/advice.ts';
import type { RuleOfThumb, Slip } from '../../../core/evaluator.ts';
import type { Rank } from '../../cards/deck.ts';
import { catchSize, GOLDEN_HOOK } from '../../cards/row.ts';
import { playing, type AnglerView, type PlayCard } from '../types.ts';
import { playableCards } from './chances.ts';
import { isCountedOut } from './counted-out.ts';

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

const LARGE_CATCH = 3;
const JACK_GAIN = { play: 5, save: 1 };

export function ruleOfThumb(view: AnglerView): RuleOfThumb<PlayCard> | undefined {
  if (isCountedOut(view)) return undefined;
  const rule = <Of extends RuleOfThumb['code']>(
    card: Rank,
    code: Of,
    ...params: PhraseParams<Of>
  ): RuleOfThumb<PlayCard> => ({
    ...phrase(code, ...params),
    step: playing(card),
  });
  const hand = playableCards(view);
  const plain = hand.filter((card) => card !== GOLDEN_HOOK);
  const most = Math.max(0, ...plain.map((card) => catchSize(view.row, card)));
  const [largest] = plain.filter((card) => catchSize(view.row, card) === most);
  if (plain.length < hand.length && plain.length > 0) {
    const extra = catchSize(view.row, GOLDEN_HOOK) - most;
    if (extra >= JACK_GAIN.play) return rule(GOLDEN_HOOK, 'jackOnLongRow', { count: JACK_GAIN.play });
    return most > 0 && extra <= JACK_GAIN.save ? rule(largest, 'saveTheJack', { count: JACK_GAIN.save }) : undefined;
  }
  // A catch can often wait if the other cannot have its rank.
  const isContested = view.unseen.some(({ rank, count }) => rank === largest && count > 0);
  return most >= LARGE_CATCH && isContested ? rule(largest, 'takeTheCatch', { count: LARGE_CATCH }) : undefined;
}
