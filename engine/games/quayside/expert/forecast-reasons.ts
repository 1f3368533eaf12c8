// When no single fact separates two moves, the coach compares what will come of them: who gets the plots, and the coins.
import { strongest, type Argument, type PhraseWith } from '../../../coach/advice.ts';
import { mean } from '../../../coach/chances.ts';
import type { Reason } from '../../../core/evaluator.ts';
import { farForecastOf } from './far-forecast.ts';
import { plotsChanged, type Forecast, type PlotChange } from './forecast.ts';
import { forecastOf } from './model.ts';
import type { Prospect } from './prospects.ts';

const MOST_NAMED = 3;

/** Lists the plots that a seat is clearly likelier to own after one move than after another. The table lights these. */
const plotsGained = (seat: number, forecast: Forecast, other: Forecast): PlotChange[] =>
  plotsChanged(seat, forecast, other)
    .filter(({ chance, otherChance }) => chance > otherChance)
    .slice(0, MOST_NAMED);

const placesOf = (plots: PlotChange[]): string[] => plots.map(({ square }) => `place.quayside.${square}`);

/** `likelier` is not worded. The sweep checks it against rollouts. */
const naming = (plots: PlotChange[]): { places: string[]; count: number; likelier: number } => ({
  places: placesOf(plots),
  count: plots.length,
  likelier: mean(plots.map(({ chance, otherChance }) => chance - otherChance)),
});

export function byForecast(
  better: Prospect,
  worse: Prospect,
  faulted: Prospect[],
  say: PhraseWith<'face' | 'otherFace'>,
): Reason | undefined {
  const { seat } = better;
  const endOf = ({ next, left }: Prospect): Forecast => farForecastOf(next, left);
  const [end, otherEnd] = [better, worse].map(endOf);
  const rivals = end.scores.map((score, other) => (other === seat ? -Infinity : score + otherEnd.scores[other]));
  const rival = rivals.indexOf(Math.max(...rivals));
  const leadIn = (figures: number[]): number => figures[seat] - figures[rival];
  const pointsOf = (option: Prospect): number => Math.round(leadIn(endOf(option).scores) - leadIn(otherEnd.scores));
  const coinsOf = (option: Prospect): number => Math.round(leadIn(endOf(option).coins) - leadIn(otherEnd.coins));
  const [points, coins] = [pointsOf(better), coinsOf(better)];
  if (points <= 0) return undefined;

  const [a, b] = [better, worse].map(({ next, left }) => forecastOf(next, left));
  const [gained, lost, kept] = [plotsGained(seat, a, b), plotsGained(seat, b, a), plotsGained(rival, b, a)];
  const figures = { rival, seats: rivals.length, points };
  // Plots are named even if they bring none of the points themselves, since their tolls then bring the coins.
  const fromPlots = Math.max(points - coins, 1);
  const all: (Argument<Prospect> | false)[] = [
    gained.length > 0 && [
      say('plotsToCome', { ...figures, ...naming(gained), otherPlaces: placesOf(lost), otherCount: lost.length }),
      fromPlots,
      pointsOf,
    ],
    kept.length > 0 && [say('plotsKeptFrom', { ...figures, ...naming(kept) }), fromPlots, pointsOf],
    [say('coinsToCome', { ...figures, coins }), coins, coinsOf],
    points > coins && [
      say('streetsToCome', { ...figures, points: points - coins }),
      1 / 2,
      (option) => pointsOf(option) - coinsOf(option),
    ],
  ];
  return strongest(all, better, faulted)?.[0];
}
