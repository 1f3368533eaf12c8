// In a card game, each move is played through many imagined deals, and the line shows the one that ends nearest to
// their mean. Each seat chooses from its own view, so neither knows the other's imagined hand.
import type { Dealer } from '../../core/evaluator.ts';
import type { TableGame } from '../../core/game.ts';
import { isOver } from '../../core/prompt.ts';
import type { Step } from '../../core/step.ts';
import { mean } from '../chances.ts';
import { afterSteps, leadIn, leastBy, turnsShown, TYPICAL_LUCK, type Finding, type Opening, type Way } from './way.ts';

const DEALS = 24;

/** Returns the table with one deal of the cards that the seat on turn cannot see, which is always the same one. */
export const dealtAfresh = (dealer: Dealer, game: TableGame): TableGame =>
  dealer.deals(game, DEALS)[(7 * game.stepCount) % DEALS];

interface Trial {
  start: TableGame;
  steps: Step[];
  end: TableGame;
  /** This is the chooser's chance where the trial ends. */
  chance: number;
}

function trialOf(dealer: Dealer, start: TableGame, opening: Opening): Trial {
  const steps = [...opening.steps];
  const end = afterSteps(start, steps);
  for (let { prompt } = end; ; { prompt } = end) {
    if (isOver(prompt)) return { start, steps, end, chance: Number(prompt.winner === start.mover) };
    const { step, chance } = dealer.glance(end.view(prompt.seat));
    const isLongEnough = !opening.isExact && end.turn >= start.turn + turnsShown(start);
    if (isLongEnough && prompt.seat === start.mover) return { start, steps, end, chance };
    steps.push(step);
    end.apply(step);
  }
}

const meanOf = (trials: Trial[]): number => mean(trials.map(({ chance }) => chance));
const luckOf = ({ chance }: Trial, among: Trial[]): number => chance - meanOf(among);
const mostTypical = (trials: Trial[]): Trial => leastBy(trials, (trial) => Math.abs(luckOf(trial, trials)));
const wayOf = (kind: Way['kind'], { start, steps }: Trial, share = 1): Way => ({ kind, start, steps, share });

function waysAmong(trials: Trial[], { forcedWinner }: Opening, sharedDeal?: number): Way[] {
  // The cards are on the side of the defence: a forced win is shown in the deal where it is narrowest.
  if (forcedWinner !== undefined)
    return [
      wayOf(
        'forced',
        leastBy(trials, ({ end }) => leadIn(end, forcedWinner)),
      ),
    ];
  const typical = sharedDeal === undefined ? mostTypical(trials) : trials[sharedDeal];
  if (Math.abs(luckOf(typical, trials)) <= TYPICAL_LUCK) return [wayOf('typical', typical)];
  return (['well', 'badly'] as const).map((kind) => {
    const alike = trials.filter((trial) => luckOf(trial, trials) > 0 === (kind === 'well'));
    return wayOf(kind, mostTypical(alike), alike.length / trials.length);
  });
}

/** Finds a deal that is typical of every move and favours none of them, since lines are best compared on one deal. */
function dealForAll(byMove: Trial[][]): number | undefined {
  function unevenness(deal: number): number {
    const lucks = [0, ...byMove.map((trials) => luckOf(trials[deal], trials))];
    return Math.max(...lucks) - Math.min(...lucks);
  }
  const deal = leastBy([...byMove[0].keys()], unevenness);
  return unevenness(deal) <= TYPICAL_LUCK ? deal : undefined;
}

export function* dealtWays(dealer: Dealer, game: TableGame, openings: Opening[]): Finding<Way[][]> {
  const byMove = openings.map((): Trial[] => []);
  for (const start of dealer.deals(game, DEALS)) {
    openings.forEach((opening, move) => byMove[move].push(trialOf(dealer, start, opening)));
    yield;
  }
  const sharedDeal = dealForAll(byMove);
  return openings.map((opening, move) => waysAmong(byMove[move], opening, sharedDeal));
}
