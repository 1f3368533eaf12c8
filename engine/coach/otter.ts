// The Otter plays at any rating. It draws each move by how tempting it looks and by how good the coach finds it, and
// its rating sets how much the second counts. Like any bot, it has only its own seat's view.
import type { Bot } from '../core/bot.ts';
import type { Evaluator, OtterCurve, Temptation } from '../core/evaluator.ts';
import type { GameTypes } from '../core/game.ts';
import type { Draw } from '../core/random.ts';
import { isSameStep } from './advice.ts';
import { sum } from './chances.ts';
import { expertStep } from './expert.ts';
import { isGood } from './grades.ts';

// From `careful` up, a growing share of the moves are the Octopus's own, and at `highest` all are. From `careless` down,
// the Otter lets a growing share of small gains go by, because no player who takes them all is as weak as random play.
// From `sound` down, it sinks faster at the stages of a game that forgive more.
export const LEVELS = { lowest: -5, careless: -3, sound: 1.5, careful: 3.5, highest: 5.5 };
/** A step is obvious beside another whose lure is this much less. */
const OBVIOUS_LURE = { usually: 4, whenCareless: 6 };
/** This keeps log-odds finite. It is tiny, so that the Otter still tells moves apart when the game is all but won. */
const LEAST_CHANCE = 1e-9;
/** No gap counts for more than this, since a solved ending would otherwise make the Otter flawless there. */
const WIDEST_GAP = 2;
/** A gap is divided by this power of the choice's stake, so that the Otter errs in large choices as well as small. */
const STAKE_POWER = 0.75;
/** A preferred step leads by this much, which is about one point of chance in a level game. */
const PREFERENCE = 0.04;
const DRAW_RANGE = 2 ** 24;

const logOdds = (chance: number): number => Math.log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE));
const fraction = (draw: Draw): number => draw(DRAW_RANGE) / DRAW_RANGE;

interface Option<Own> extends Temptation<Own> {
  /** The gap is how far the step falls short of the best one, in log-odds, which count alike ahead and behind. */
  gap: number;
}

/** Lists the steps that a person would think of, and the best one, which a strong player finds anyway. */
function optionsAt<T extends GameTypes>(
  evaluator: Evaluator<T>,
  choice: T['choice'],
  view: T['view'],
): Option<T['step']>[] {
  const tempting = evaluator.temptations(choice, view);
  const others = evaluator.candidates(choice, view).filter((step) => !tempting.some((t) => isSameStep(t.step, step)));
  const all = [...tempting, ...others.map((step) => ({ step, lure: 0 }))];
  const steps = all.map(({ step }) => step);
  const weighed = (evaluator.weighQuickly ?? evaluator.weigh)(choice, view, steps);
  const chances = weighed.map((each) => Math.min(1, Math.max(0, each[choice.seat])));
  const most = Math.max(...chances);
  // As in the coach's advice, a preferred step counts as the best whenever it is graded Good.
  const odds = chances.map((chance, at) =>
    evaluator.isPreferred?.(steps[at]) && chance > 0 && isGood(most - chance)
      ? logOdds(most) + PREFERENCE
      : logOdds(chance),
  );
  const best = Math.max(...odds);
  return all
    .map((option, at) => ({ ...option, gap: Math.min(WIDEST_GAP, best - odds[at]) }))
    .filter((_, at) => at < tempting.length || at === odds.indexOf(best));
}

// An obvious step is passed up only for one that is better, or still more tempting. The `plain` step counts as obvious
// however small its lead.
function withoutOversights<Own>(options: Option<Own>[], lead: number, plain?: Option<Own>): Option<Own>[] {
  const outshines = (one: Option<Own>, other: Option<Own>): boolean =>
    one !== other && one.gap <= other.gap && one.lure - other.lure >= (one === plain ? 0 : lead);
  return options.filter((option) => !options.some((other) => outshines(other, option)));
}

function drawByPull<Item>(items: Item[], pulls: number[], draw: Draw): Item {
  const weights = pulls.map((pull) => Math.exp(pull - Math.max(...pulls)));
  let left = fraction(draw) * sum(weights);
  return items.find((_, at) => (left -= weights[at]) < 0) ?? items[0];
}

// At level 0 the Otter goes by first sight alone, and above that it sees more and more of what follows. Below 0 it
// walks into traps: of the moves that look alike, it leans to the one that turns out worse.
export function otterAtLevel<T extends GameTypes>(evaluator: Evaluator<T>, level: number): Bot<T> {
  const expertShare = (level - LEVELS.careful) / (LEVELS.highest - LEVELS.careful);
  const shortfall = Math.max(0, LEVELS.sound - level);
  return (choice, look, draw) => {
    const [view, whim] = [look(), fraction(draw)];
    if (whim < expertShare) return expertStep(evaluator, choice, view);
    const options = optionsAt(evaluator, choice, view);
    const stake = Math.max(...options.map(({ gap }) => gap));
    // When the result is settled the Otter plays on as a person would, since a drawn move would look like easing off.
    if (stake === 0) {
      const free = options.find(({ step }) => evaluator.isFree?.(step));
      return (free ?? options.reduce((most, each) => (each.lure > most.lure ? each : most))).step;
    }
    const levelNow = level - shortfall * ((evaluator.forgiveness?.(view) ?? 1) - 1);
    const carelessShare = (LEVELS.careless - levelNow) / (LEVELS.careless - LEVELS.lowest);
    const plain = options.find(({ step }) => evaluator.isObvious?.(choice, view, step));
    const open =
      whim < carelessShare
        ? withoutOversights(options, OBVIOUS_LURE.whenCareless)
        : withoutOversights(options, OBVIOUS_LURE.usually, plain);
    const focus = Math.sinh(Math.max(levelNow + (evaluator.difficulty?.(view) ?? 0), LEVELS.careless));
    const pulls = open.map(({ lure, gap }) => lure - (focus * gap) / stake ** STAKE_POWER);
    return drawByPull(open, pulls, draw).step;
  };
}

export interface OtterRange {
  least: number;
  most: number;
}

export const rangeOf = ({ otterCurve }: Pick<Evaluator, 'otterCurve'>): OtterRange => ({
  least: otterCurve[0].rating,
  most: otterCurve[otterCurve.length - 1].rating,
});

export const withinRange = (rating: number, { least, most }: OtterRange): number =>
  Math.min(most, Math.max(least, Math.round(rating)));

/** A player who has no rating yet is offered the Crab's, since the Crab plays much as a beginner does. */
export const newcomersRating = ({ ratingScale }: Evaluator): number => ratingScale.characters.crab;

export function levelFor(curve: OtterCurve, rating: number): number {
  const next = curve.findIndex((point) => point.rating >= rating);
  if (next <= 0) return curve[next < 0 ? curve.length - 1 : 0].level;
  const [low, high] = [curve[next - 1], curve[next]];
  return low.level + ((high.level - low.level) * (rating - low.rating)) / (high.rating - low.rating);
}

/** A rating beyond the range plays as the nearer end, so that a saved game outlives a change to the range. */
export const otterOf = <T extends GameTypes>(evaluator: Evaluator<T>, rating: number): Bot<T> =>
  otterAtLevel(evaluator, levelFor(evaluator.otterCurve, rating));
