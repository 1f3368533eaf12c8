import { type PhraseParams, phrase } from '../../../coach/advice.ts';
import type { RuleOfThumb, Slip } from '../../../core/evaluator.ts';
import { taking, type TakeDie } from '../types.ts';
import { largestGain, swingOf, type Prospect } from './prospects.ts';

export const OPPOSITES = [
  ['missesFerry', 'rushesFerry'],
  ['buildsEarly', 'skipsHouse'],
  ['missesStreet', 'grabsPoints'],
  ['missesBuyOut', 'overpays'],
  ['leavesStreetOpen', 'buildsEarly'],
] as const;

function habitOf(better: Prospect, worse: Prospect): Slip['habit'] {
  if (better.effect === 'ferry') return 'missesFerry';
  if (worse.effect === 'ferry') return 'rushesFerry';
  if (worse.effect === 'house' && better.gain > 0) return 'buildsEarly';
  if (better.next.buyOuts && better.guards > Math.max(1, worse.guards) && worse.effect !== 'house')
    return 'leavesStreetOpen';
  if (better.effect === 'buyOut' && worse.effect !== 'buyOut') return 'missesBuyOut';
  if (worse.effect === 'buyOut' && better.effect !== 'buyOut') return 'overpays';
  if (better.effect === 'house' && worse.gain > 0) return 'skipsHouse';
  if (worse.toll > better.toll && worse.gain === 0) return 'paysTolls';
  if (better.effect === 'take' && worse.effect !== 'take' && better.gain >= worse.gain) return 'missesTake';
  if (better.gain > worse.gain) return 'missesStreet';
  if (better.leavesGain < worse.leavesGain || (worse.leavesFerry && !better.leavesFerry)) return 'leavesGoodDice';
  if (better.gain < worse.gain) return 'grabsPoints';
  return better.room > worse.room || better.withOneMore > worse.withOneMore ? 'startsCramped' : 'stopsBadly';
}

export function classify(better: Prospect, worse: Prospect): Slip {
  return {
    habit: habitOf(better, worse),
    figures: { gain: worse.gain, betterGain: better.gain },
    outline: [
      better.next.coins.length,
      better.effect,
      better.gain,
      worse.effect,
      worse.gain,
      better.next.turnsLeft >> 4,
      ...(better.next.buyOuts ? ['buyOuts'] : []),
    ],
  };
}

const CLEARLY_MORE = 5;
const CLEAR_SWING = 3;

export function ruleOfThumb(options: Prospect[]): RuleOfThumb<TakeDie> | undefined {
  if (options.length === 1) return undefined;
  const rule = <Of extends RuleOfThumb['code']>(
    { face }: Prospect,
    code: Of,
    ...params: PhraseParams<Of>
  ): RuleOfThumb<TakeDie> => ({
    ...phrase(code, ...params),
    step: taking(face),
  });
  const [first, second] = options.toSorted((a, b) => b.gain - a.gain);
  const ferry = options.find(({ effect }) => effect === 'ferry');
  if (ferry) {
    const others = largestGain(options);
    return others === 0 || ferry.leavesGain > others ? rule(ferry, 'takeTheFerry') : undefined;
  }
  if (first.next.buyOuts) {
    const [most] = options.toSorted((a, b) => swingOf(b) - swingOf(a));
    const isClear = options.every(
      (other) => other === most || swingOf(most) >= swingOf(other) + other.guards + CLEAR_SWING,
    );
    return isClear && most.gain > 0 ? rule(most, 'swingMost', { count: CLEAR_SWING }) : undefined;
  }
  if (first.gain >= second.gain + CLEARLY_MORE) return rule(first, 'joinPlots', { count: CLEARLY_MORE });
  if (first.effect === 'take' && first.gain > second.gain) return rule(first, 'takeLonePlot');
  const leavesNoMore = options.every(({ leavesGain }) => leavesGain >= first.leavesGain);
  return first.gain > second.gain && leavesNoMore && options.every(({ effect }) => effect !== 'take')
    ? rule(first, 'scoreAndLeaveLeast')
    : undefined;
}
