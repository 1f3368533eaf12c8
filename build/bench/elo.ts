// Bots are rated by their results against the characters. On Elo's scale, 400 points mean odds of ten to one.
import { sum } from '../../engine/coach/chances.ts';
import { adviceAt, gradeChoice, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import { evidenceIn, type Evidence } from '../../engine/coach/rating.ts';
import { OPPONENTS, type Opponent } from '../../engine/core/bot.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, type Entrant } from '../../engine/records/arena.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';

export type Kind = Pick<GameRecord, 'game' | 'houseRules'>;
export type Characters = Record<Opponent, number>;

export const expectedScore = (rating: number, rival: number): number => 1 / (1 + 10 ** ((rival - rating) / 400));

/** A rating is judged by its error after this many games. */
export const GAMES_IN_A_RUN = 10;

export const nearestTo = (rating: number, characters: Characters): Opponent =>
  OPPONENTS.toSorted((a, b) => Math.abs(characters[a] - rating) - Math.abs(characters[b] - rating))[0];

function botOf({ game, houseRules = {} }: Kind, opponent: Opponent): string {
  return GAMES[game].play?.characters(houseRules)[opponent] ?? opponent;
}

/** Plays one game of a series against a character, and returns the bot's seat and score. A draw scores a half. */
export function playAgainst(
  kind: Kind,
  bot: Entrant,
  opponent: Opponent,
  seed: string,
  index: number,
): { record: GameRecord; seat: number; score: number } {
  const { record, victor } = arenaGame(kind.game, [bot, botOf(kind, opponent)], seed, index, kind.houseRules);
  return { record, seat: index % 2, score: victor === null ? 0.5 : 1 - victor };
}

function meanScore(kind: Kind, bot: Entrant, opponent: Opponent, seed: string, games: number): number {
  const scores = Array.from({ length: games }, (_, index) => playAgainst(kind, bot, opponent, seed, index).score);
  return sum(scores) / games;
}

/** Finds the rating whose expected total score equals the real one. Each rival must be played equally often. */
function performance(rivals: number[], scores: number[]): number {
  let [low, high] = [0, 4000];
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (sum(rivals.map((rival) => expectedScore(middle, rival))) < sum(scores)) low = middle;
    else high = middle;
  }
  return low;
}

/** The other characters never change, so they keep their ratings, and the scale with them. The Octopus earns its own. */
export function rateOctopus(kind: Kind, characters: Characters, seed: string, games: number): Characters {
  const others = OPPONENTS.filter((opponent) => opponent !== 'octopus');
  const octopus = performance(
    others.map((opponent) => characters[opponent]),
    others.map((opponent) => meanScore(kind, botOf(kind, 'octopus'), opponent, seed, games)),
  );
  return { ...characters, octopus: Math.round(octopus) };
}

/** Rates the characters by their games against each other, given the Octopus's rating. */
export function rateBelowOctopus(kind: Kind, octopus: number, seed: string, games: number): Characters {
  const scores = OPPONENTS.map(() => OPPONENTS.map(() => 0.5));
  OPPONENTS.forEach((first, row) =>
    OPPONENTS.slice(0, row).forEach((second, column) => {
      scores[row][column] = meanScore(kind, botOf(kind, first), second, seed, games);
      scores[column][row] = 1 - scores[row][column];
    }),
  );
  let ratings = OPPONENTS.map(() => octopus);
  for (let pass = 0; pass < 200; pass++) ratings = scores.map((own) => performance(ratings, own));
  const shift = octopus - ratings[OPPONENTS.indexOf('octopus')];
  return Object.fromEntries(OPPONENTS.map((name, at) => [name, Math.round(ratings[at] + shift)])) as Characters;
}

export function trueRating(kind: Kind, bot: Entrant, characters: Characters, seed: string, games: number): number {
  return performance(
    OPPONENTS.map((opponent) => characters[opponent]),
    OPPONENTS.map((opponent) => meanScore(kind, bot, opponent, `${seed} ${opponent}`, games)),
  );
}

const GAMES_IN_A_BATCH = 40;
/** A bot that hardly ever wins would take far more games than this to rate closely. */
const MOST_GAMES = 16_000;
/** A game against the Octopus takes about this many times as long as one against another character. */
const OCTOPUS_COST = 10;

// Finds what `trueRating` does, to within a standard error, in less time. Each batch of games goes to the character
// against whom it narrows the error most for its cost.
export function ratingWithin(error: number, kind: Kind, bot: Entrant, characters: Characters, seed: string): number {
  const tallies = OPPONENTS.map((opponent) => ({ opponent, games: 0, score: 0 }));
  type Tally = (typeof tallies)[number];
  function playBatch(tally: Tally): void {
    for (let game = 0; game < GAMES_IN_A_BATCH; game++)
      tally.score += playAgainst(kind, bot, tally.opponent, `${seed} ${tally.opponent}`, tally.games++).score;
  }
  // Half a win and half a loss are added, so that a clean sweep of a few games does not pass for certainty.
  const varianceOf = ({ score, games }: Tally): number => ((score + 0.5) * (games - score + 0.5)) / (games + 1) ** 3;
  const gainOf = (tally: Tally): number =>
    varianceOf(tally) / tally.games / (tally.opponent === 'octopus' ? OCTOPUS_COST : 1);
  const rivals = OPPONENTS.map((opponent) => characters[opponent]);
  tallies.forEach(playBatch);
  for (;;) {
    const rating = performance(
      rivals,
      tallies.map(({ score, games }) => score / games),
    );
    const slope = sum(rivals.map((rival) => expectedScore(rating + 0.5, rival) - expectedScore(rating - 0.5, rival)));
    if (Math.sqrt(sum(tallies.map(varianceOf))) <= error * slope) return rating;
    if (sum(tallies.map(({ games }) => games)) >= MOST_GAMES) return rating;
    playBatch(tallies.reduce((best, tally) => (gainOf(tally) > gainOf(best) ? tally : best)));
  }
}

/** Gathers the same evidence for a seat's rating as a review does, but faster, by skipping the other seat and luck. */
export function evidenceAt(coach: Evaluator, record: GameRecord, seat: number): Evidence {
  const choices: GradedChoice[] = [];
  replay(record, {
    beforeStep(step, game) {
      const { prompt } = game;
      if (isChoice(prompt) && prompt.seat === seat)
        choices.push(gradeChoice(adviceAt(coach, game, prompt, step), game, step));
    },
  });
  return evidenceIn(choices);
}
