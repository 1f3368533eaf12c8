// This file estimates a player's strength in one game, and a rating from a series of games. Both are on Elo's scale.
import type { RatingScale } from '../core/evaluator.ts';
import { sum } from './chances.ts';
import type { GradedChoice } from './graded-choice.ts';

/** `lost` is how much one seat's choices gave away, and `exposure` is how much opportunity it had to do so. */
export interface Evidence {
  lost: number;
  exposure: number;
}

/** A Performance is one game's part in a rating. A game of the usual length and closeness has a weight of 1. */
export interface Performance {
  strength: number;
  weight: number;
}

/** The rating's margin of error is two standard deviations. */
export interface Rating {
  rating: number;
  margin: number;
}

/** Choices count for less and less in the rating once the chance to win is about this close to 0 or 1. */
const NEARLY_DECIDED = 0.003;
/** One loss is capped, since a slip in a solved ending can lose every chance and would outweigh a whole game. */
const LARGEST_LOSS = 1;

/** Losses are taken in log-odds, so that a slip counts the same against a weak opponent as against a strong one. */
function inLogOdds(chance: number, loss: number): number {
  const middle = chance - loss / 2;
  return Math.min(LARGEST_LOSS, loss / (middle * (1 - middle) + NEARLY_DECIDED));
}

/** Sums up one seat's choices in a game. Giving up is not counted as a loss, just as abandoning a game is not. */
export function evidenceIn(choices: GradedChoice[]): Evidence {
  const answers = choices.filter(({ prompt }) => prompt);
  const openRounds = answers
    .filter(({ round }, index) => round !== answers[index - 1]?.round)
    .map(({ best: { chance } }) => (chance * (1 - chance)) / (chance * (1 - chance) + NEARLY_DECIDED));
  const atStake = answers.map(({ best, worstLoss }) => inLogOdds(best.chance, worstLoss));
  return {
    lost: sum(answers.map(({ best, loss }) => inLogOdds(best.chance, loss))),
    // Exposure is the geometric mean of the undecided rounds and the stakes. The stakes alone would flatter a player
    // who meets many easy choices, and the rounds alone are noisier.
    exposure: Math.sqrt(sum(openRounds) * sum(atStake)),
  };
}

/** Returns null if nothing was at stake in the game. */
export function performanceOf({ lost, exposure }: Evidence, scale: RatingScale): Performance | null {
  if (exposure === 0) return null;
  return {
    strength: scale.flawless - scale.slope * (lost / exposure) ** scale.power,
    weight: exposure / scale.usualExposure,
  };
}

const LOWEST_SHOWN = 100;

export const rounded = (rating: number): number => Math.max(LOWEST_SHOWN, Math.round(rating));

/** Returns the rating that is assumed for a player with no games, as a mean and a standard deviation. */
export function priorOf({ characters }: RatingScale): { mean: number; deviation: number } {
  return { mean: (characters.minnow + characters.octopus) / 2, deviation: 400 };
}

/** Skill is assumed to change each game by this share of a game's noise, so the last dozen games count most. */
const SKILL_CHANGE = 0.08;

/** The error from playing style is at least this, since the bots behind a scale are more alike than people are. */
const LEAST_STYLE_ERROR = 50;

/** Returns the rating after each game. A Kalman filter moves the rating towards the strength shown in that game. */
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

/** By this many games, a rating's margin of error has come most of the way down to where it settles. */
export const GAMES_TO_SETTLE = 5;

/** A margin cannot tell a young rating, since in some games the error from playing style keeps it wide for ever. */
export const isProvisional = (gamesRated: number): boolean => gamesRated < GAMES_TO_SETTLE;
