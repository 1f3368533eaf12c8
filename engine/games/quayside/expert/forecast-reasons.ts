// When no single fact separates two moves, the coach compares what will come of them: who gets the plots, and the coins.
import { strongest } from '../../../coach/advice.ts';
import { mean } from '../../../coach/chances.ts';
import type { Reason } from '../../../core/evaluator.ts';
import { farForecastOf } from './far-forecast.ts';
import { plotsChanged, type Forecast } from './forecast.ts';
import { forecastOf } from './model.ts';
import { leadGainOf, placeOf, type Arguments, type Prospect, type Say } from './prospects.ts';

const MOST_NAMED = 3;
/** A plot can wait if the player gets it this often anyway, and it may not last if they keep it less often than this. */
const LIKELY = { anyway: 0.65, kept: 0.55 };
/** A plot is named only if the seat then has this chance of it, since the table may be shading it as another's. */
const IN_REACH = 0.45;
const CLEARLY_SAFER = 0.1;
/** A smaller difference in coins is mostly the forecast's own error, so it is not rounded up and quoted. */
const LEAST_COINS = 1;

const nearEndOf = ({ next, left }: Prospect): Forecast => forecastOf(next, left);
const endOf = ({ next, left }: Prospect): Forecast => farForecastOf(next, left);

/** The plot that the worse move wins is worth less than it looks if it would come anyway, or is often lost again. */
export function aboutTheOtherPlot(better: Prospect, worse: Prospect, say: Say): Arguments {
  if (worse.gain === 0) return [];
  const [anyway, kept] = [better, worse].map((option) => nearEndOf(option).owners[worse.square][worse.seat]);
  const told = (chance: number): { place: string; chance: number } => ({
    place: placeOf(worse),
    chance: 5 * Math.round(20 * chance),
  });
  // It would be no argument if the better move's own plot were as easily lost.
  const isOwnSafer = better.gain === 0 || nearEndOf(better).owners[better.square][better.seat] >= kept + CLEARLY_SAFER;
  const mayNotLast = kept < LIKELY.kept && isOwnSafer && leadGainOf(worse) > leadGainOf(better);
  const weight = leadGainOf(worse) - leadGainOf(better);
  return [
    anyway >= LIKELY.anyway && [say('plotCanWait', told(anyway)), 0.5 + weight * anyway, () => 0],
    mayNotLast && [say('plotMayNotLast', told(kept)), 0.5 + weight * (1 - kept), () => 0],
  ];
}

/** Names the plots that a seat is clearly likelier to own after one move than another. The table lights these. */
function naming(seat: number, one: Prospect, other: Prospect): { places: string[]; count: number; likelier: number } {
  const plots = plotsChanged(seat, nearEndOf(one), nearEndOf(other))
    .filter(({ chance, otherChance }) => chance > Math.max(otherChance, IN_REACH))
    .slice(0, MOST_NAMED);
  // `likelier` is not worded. The sweep checks it against rollouts.
  const likelier = mean(plots.map(({ chance, otherChance }) => chance - otherChance));
  return { places: plots.map(placeOf), count: plots.length, likelier };
}

/** A lap's coins count too. What a ferry gains depends on the die to come, so it is never said to gain less. */
const gainsLessNow = (one: Prospect, other: Prospect): boolean =>
  one.effect !== 'ferry' && leadGainOf(one) + one.pay < leadGainOf(other) + other.pay;

/** Returns a sentence on where the difference comes from and one on its size, if the forecast finds one. */
export function byForecast(
  better: Prospect,
  worse: Prospect,
  faulted: Prospect[],
  say: Say,
): { source?: Reason; size: Reason } | undefined {
  const { seat } = better;
  const [end, otherEnd] = [better, worse].map(endOf);
  const rivals = end.scores.map((score, other) => (other === seat ? -Infinity : score + otherEnd.scores[other]));
  const rival = rivals.indexOf(Math.max(...rivals));
  const leadIn = (figures: number[]): number => figures[seat] - figures[rival];
  const pointsOf = (option: Prospect): number => Math.round(leadIn(endOf(option).scores) - leadIn(otherEnd.scores));
  const exactCoinsOf = (option: Prospect): number => leadIn(endOf(option).coins) - leadIn(otherEnd.coins);
  const coinsOf = (option: Prospect): number => Math.round(exactCoinsOf(option));
  const [points, coins] = [pointsOf(better), coinsOf(better)];
  if (points <= 0 || faulted.some((option) => pointsOf(option) > points)) return undefined;

  const [gained, kept] = [naming(seat, better, worse), naming(rival, worse, better)];
  const table = { rival, seats: rivals.length };
  // Plots can be seen on the table, so they are named before coins, which their tolls bring in any case. But it
  // says little that a move makes its own plot likelier to be the player's.
  const isOnlyItsOwn = gained.places.join() === placeOf(better);
  // With buy-outs and more than two seats, rollouts do not bear out the forecast's differences in coins.
  const mayQuoteCoins = exactCoinsOf(better) >= LEAST_COINS && !(better.next.buyOuts && rivals.length > 2);
  const all: Arguments = [
    gained.count > 0 && [say('plotsToCome', { ...table, ...gained }), isOnlyItsOwn ? 1.5 : 4, pointsOf],
    kept.count > 0 && [say('plotsKeptFrom', { ...table, ...kept }), 3, pointsOf],
    mayQuoteCoins && [say('coinsToCome', { ...table, coins }), 2 * coins >= points ? 2 : 1 / 2, coinsOf],
    points > coins && [say('streetsToCome', table), 1, (option) => pointsOf(option) - coinsOf(option)],
  ];
  const now = gainsLessNow(better, worse) ? 'behind' : 'level';
  return { source: strongest(all, better, faulted)?.[0], size: say('inAll', { ...table, points, now }) };
}
