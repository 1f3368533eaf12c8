// How strongly someone played one game, and a rating from a run of games. Both are on Elo's scale.
import type { RatingScale } from '../core/evaluator.ts';
import { sum } from './chances.ts';
import type { GradedChoice } from './graded-choice.ts';

/** What one seat's choices gave away, and how much chance they had to give it away. */
export interface Evidence {
  lost: number;
  exposure: number;
}

/** One game's part in a rating. A game of the usual length and closeness has a weight of 1. */
export interface Performance {
  strength: number;
  weight: number;
}

/** The margin is two standard deviations. */
export interface Rating {
  rating: number;
  margin: number;
}

/** A game fades from the rating once its chances are about this near to 0 or 1. */
const NEARLY_DECIDED = 0.003;
/** One slip in an ending that is counted out can lose every chance, and must not outweigh a whole game. */
const LARGEST_LOSS = 1;

/** A loss of chance in log-odds, so that it counts the same against a weak opponent as against a strong one. */
function inLogOdds(chance: number, loss: number): number {
  const middle = chance - loss / 2;
  return Math.min(LARGEST_LOSS, loss / (middle * (1 - middle) + NEARLY_DECIDED));
}

/** From all of one seat's choices. Giving up is left out: like abandoning, it only ends the evidence. */
export function evidenceIn(choices: GradedChoice[]): Evidence {
  const answers = choices.filter(({ prompt }) => prompt);
  const openRounds = answers
    .filter(({ round }, index) => round !== answers[index - 1]?.round)
    .map(({ best: { chance } }) => (chance * (1 - chance)) / (chance * (1 - chance) + NEARLY_DECIDED));
  const atStake = answers.map(({ best, worstLoss }) => inLogOdds(best.chance, worstLoss));
  return {
    lost: sum(answers.map(({ best, loss }) => inLogOdds(best.chance, loss))),
    // The stakes alone would flatter a style that meets many easy choices, and the rounds alone are noisier.
    exposure: Math.sqrt(sum(openRounds) * sum(atStake)),
  };
}

/** Null if nothing was at stake. */
export function performanceOf({ lost, exposure }: Evidence, scale: RatingScale): Performance | null {
  if (exposure === 0) return null;
  return {
    strength: scale.flawless - scale.slope * (lost / exposure) ** scale.power,
    weight: exposure / scale.usualExposure,
  };
}

const LOWEST_SHOWN = 100;

/** A strength or a rating as a player sees it. */
export const rounded = (rating: number): number => Math.max(LOWEST_SHOWN, Math.round(rating));

/** What is assumed of a newcomer, as a mean and a standard deviation. */
export function priorOf({ characters }: RatingScale): { mean: number; deviation: number } {
  return { mean: (characters.minnow + characters.octopus) / 2, deviation: 400 };
}

/** A player's skill is taken to move by this share of one game's noise in each game. So the latest dozen count most. */
const SKILL_CHANGE = 0.08;

/** The bots that a scale is fitted on are more alike than players are. Other styles stray by about this much. */
const LEAST_STYLE_ERROR = 50;

/** The rating after each game, by a Kalman filter: each moves it towards that game's strength. */
export function ratingsAfter(games: Performance[], scale: RatingScale): Rating[] {
  const prior = priorOf(scale);
  const styleError = Math.max(scale.styleError, LEAST_STYLE_ERROR);
  let [mean, variance] = [prior.mean, prior.deviation ** 2];
  return games.map(({ strength, weight }) => {
    variance += weight * (SKILL_CHANGE * scale.noise) ** 2;
    const gain = variance / (variance + scale.noise ** 2 / weight);
    mean += gain * (strength - mean);
    variance *= 1 - gain;
    return { rating: rounded(mean), margin: Math.round(2 * Math.sqrt(variance + styleError ** 2)) };
  });
}
