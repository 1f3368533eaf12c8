// The curve from a rate of loss to a rating is fitted on the game's bots, and on mixtures of each with the expert.
import { mean, sum } from '../../engine/coach/chances.ts';
import { otterOf } from '../../engine/coach/otter.ts';
import type { Evidence } from '../../engine/coach/rating.ts';
import type { Bot } from '../../engine/core/bot.ts';
import type { Evaluator, RatingScale } from '../../engine/core/evaluator.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame } from '../../engine/records/arena.ts';
import { fail } from '../setup/run.ts';
import {
  evidenceAt,
  GAMES_IN_A_RUN,
  nearestTo,
  playAgainst,
  rateBelowOctopus,
  rateOctopus,
  trueRating,
  type Characters,
  type Kind,
} from '../bench/elo.ts';
import { rootMeanSquare } from '../bench/measure.ts';

/** Each of these numbers counts the games that are played against one character. */
const GAMES_PLAYED = { byCharacters: 1000, forTrueRating: 300, graded: 240 };
/** A bot below this rating is left out, as it wins too rarely to be rated and would distort the curve for people. */
const WEAKEST_FITTED = 1000;
const POWERS = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

function botsToFit(own: Record<string, Bot>): [name: string, bot: Bot][] {
  const mixtures = Object.entries(own)
    .filter(([name]) => name !== 'expert')
    .map(([name, bot]): [string, Bot] => [
      `~${name}`,
      (choice, look, draw) => (draw(10) < 3 ? bot : own.expert)(choice, look, draw),
    ]);
  return [...Object.entries(own), ...mixtures];
}

interface Sample {
  name: string;
  rating: number;
  games: Evidence[];
}

/** Fits the scale by least squares, forcing the curve through the rating of the Octopus, the expert bot. */
function fitWithPower(samples: Sample[], characters: Characters, power: number): RatingScale {
  const badnessOf = ({ lost, exposure }: Evidence): number => (lost / exposure) ** power;
  const bots = samples.map((sample) => {
    const exposures = sample.games.map(({ exposure }) => exposure);
    return { ...sample, badness: sum(sample.games.map((game) => game.exposure * badnessOf(game))) / sum(exposures) };
  });
  const least = bots.find(({ name }) => name === 'expert')?.badness ?? 0;
  const slope =
    sum(bots.map(({ badness, rating }) => (badness - least) * (characters.octopus - rating))) /
    sum(bots.map(({ badness }) => (badness - least) ** 2));
  const flawless = characters.octopus + slope * least;
  const usualExposure = mean(bots.flatMap(({ games }) => games.map(({ exposure }) => exposure)));
  const strays = bots.flatMap(({ games, badness }) =>
    games.map((game) => (badnessOf(game) - badness) * Math.sqrt(game.exposure / usualExposure)),
  );
  return {
    characters,
    flawless: Math.round(flawless),
    slope: Math.round(slope),
    power,
    usualExposure: Number(usualExposure.toPrecision(3)),
    noise: Math.round(slope * rootMeanSquare(strays)),
    styleError: Math.round(rootMeanSquare(bots.map(({ badness, rating }) => flawless - slope * badness - rating))),
  };
}

/** Picks the power that gives the least error after a run of games, from a bot's style and from noise together. */
function fitScale(samples: Sample[], characters: Characters): RatingScale {
  const scales = POWERS.map((power) => fitWithPower(samples, characters, power));
  const errorOf = ({ styleError, noise }: RatingScale): number => styleError ** 2 + noise ** 2 / GAMES_IN_A_RUN;
  return scales.reduce((best, scale) => (errorOf(scale) < errorOf(best) ? scale : best));
}

export interface Fitting extends Kind {
  /** `twins` names the bots to leave out because they play exactly like another of the game's bots. */
  twins?: string[];
  /** If this is true, the Octopus has its rating under the standard rules, and the others are placed below it. */
  sharesOctopus?: boolean;
  /** If this is true, each bot is graded against the Otter of its own rating, and not against the nearest character. */
  meetsOtter?: boolean;
}

export function fitRatingScale({ twins = [], sharesOctopus, meetsOtter, ...kind }: Fitting): RatingScale {
  const { play } = GAMES[kind.game];
  const coachFor = (rules: Kind['houseRules'] = {}): Evaluator =>
    play?.evaluator(rules, 2) ?? fail('This game has no coach.');
  const coach = coachFor(kind.houseRules);
  const characters = sharesOctopus
    ? rateBelowOctopus(kind, coachFor().ratingScale.characters.octopus, 'rating', GAMES_PLAYED.byCharacters)
    : rateOctopus(kind, coach.ratingScale.characters, 'rating', GAMES_PLAYED.byCharacters);
  console.log(`${kind.game}: ${JSON.stringify(characters)}`);
  const own = Object.entries(play?.bots ?? {}).filter(([name]) => !twins.includes(name));
  const bots = botsToFit(Object.fromEntries(own)).flatMap(([name, bot]) => {
    const rating =
      name === 'expert'
        ? characters.octopus
        : trueRating(kind, bot, characters, `rating ${name}`, GAMES_PLAYED.forTrueRating);
    console.log(`${kind.game}: ${name} plays at ${Math.round(rating)}`);
    if (rating < WEAKEST_FITTED) return [];
    // A player mostly meets an opponent of their own strength, and a lopsided game makes the same play look a little worse.
    const opponent = nearestTo(rating, characters);
    const games = Array.from({ length: GAMES_PLAYED.graded }, (_, index) => {
      const seed = `graded ${name}${opponent}`;
      const { record } = meetsOtter
        ? arenaGame(kind.game, [bot, otterOf(coach, rating)], seed, index, kind.houseRules)
        : playAgainst(kind, bot, opponent, seed, index);
      return evidenceAt(coach, record, index % 2);
    }).filter(({ exposure }) => exposure > 0);
    return { name, rating, games };
  });
  return fitScale(bots, characters);
}
