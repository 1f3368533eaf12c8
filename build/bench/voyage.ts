// Otters from the bottom, middle and top of the range sail every harbour, and so does a player who only guesses.
import { mean } from '../../engine/coach/chances.ts';
import { acceptanceOf } from '../../engine/coach/fair-drills.ts';
import { adviceAt, gradeChoice, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import { accuracyOf } from '../../engine/coach/graded-review.ts';
import { otterOf, rangeOf } from '../../engine/coach/otter.ts';
import { askBot, type Bot } from '../../engine/core/bot.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import { isOver, type Choice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { runTurns } from '../../engine/core/turns.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import { newRecord, replay } from '../../engine/records/record.ts';
import { COASTS } from '../../engine/voyage/coasts.ts';
import type { Finish, Harbour, Lesson, WholeGame } from '../../engine/voyage/harbour.ts';
import { indexesInTry, positionOf } from '../../engine/voyage/positions.ts';
import { starsForGame, starsForLesson, weightyIn, type Performance } from '../../engine/voyage/stars.ts';
import { gamesOr, report, SEED } from './measure.ts';

export const SAILORS = ['guesser', 'bottom', 'middle', 'top'] as const;
export type Sailor = (typeof SAILORS)[number];
export type Starred = Harbour & (Lesson | Finish | WholeGame);

export const hasStars = (harbour: Harbour): harbour is Starred => harbour.kind !== 'first';

const coachAt = ({ game, houseRules = {} }: Harbour): Evaluator =>
  GAMES[game].play?.evaluator(houseRules, 2) as Evaluator;

function botFor(harbour: Harbour, sailor: Sailor): Bot {
  if (sailor === 'guesser') return findBot(harbour.game, 'random');
  const { least, most } = rangeOf(coachAt(harbour));
  return otterOf(coachAt(harbour), { bottom: least, middle: (least + most) / 2, top: most }[sailor]);
}

function rightInLesson(harbour: Harbour & Lesson, bot: Bot, tries: number, seed: string): number {
  return indexesInTry(tries).filter((index) => {
    const game = replay(positionOf(harbour, index));
    const advice = adviceAt(coachAt(harbour), game, game.prompt as Choice);
    const step = askBot(bot, advice.choice, game, new SeededRandom(`${seed} ${index}`));
    return acceptanceOf(advice, advice.weigh(step)) !== 'wrong';
  }).length;
}

export function playHarbour(
  harbour: Harbour & (Finish | WholeGame),
  sailor: Sailor,
  tries: number,
  seed: string,
): Performance {
  const { game: id, houseRules = {} } = harbour;
  const [coach, bot, random] = [coachAt(harbour), botFor(harbour, sailor), new SeededRandom(seed)];
  const isWhole = harbour.kind === 'whole';
  const game = replay(isWhole ? newRecord(id, ['A', 'B'], seed, houseRules) : positionOf(harbour, tries));
  const seat = isWhole ? tries % 2 : game.mover;
  const rival = isWhole
    ? findBot(id, GAMES[id].play?.characters(houseRules)[harbour.opponent] ?? '')
    : otterOf(coach, harbour.otter);
  const choices: GradedChoice[] = [];
  runTurns(game, {
    random,
    choose(choice) {
      const step = askBot(choice.seat === seat ? bot : rival, choice, game, random);
      if (choice.seat === seat) choices.push(gradeChoice(adviceAt(coach, game, choice, step), game, step));
      return step;
    },
    take: (step) => game.apply(step),
  });
  const hasWon = isOver(game.prompt) && game.prompt.winner === seat;
  return { hasWon, accuracy: accuracyOf(choices), weighty: weightyIn(choices) };
}

/** Gives the stars of each of a sailor's first `count` tries at a harbour. */
export function starsIn(harbour: Starred, sailor: Sailor, count: number, series: string): number[] {
  return Array.from({ length: count }, (_, tries) => {
    const seed = `${series} ${harbour.id} ${tries}`;
    if (harbour.kind === 'lesson') return starsForLesson(rightInLesson(harbour, botFor(harbour, sailor), tries, seed));
    return starsForGame(harbour, playHarbour(harbour, sailor, tries, seed)).filter(Boolean).length;
  });
}

export function benchVoyage(): void {
  const count = gamesOr(80);
  const format = (means: number[]): string =>
    means.map((each, at) => `${SAILORS[at + 1]} ${each.toFixed(2)}`).join(', ');
  for (const { id, harbours } of COASTS.filter((coast) => coast.id === (process.env.COAST ?? coast.id))) {
    const byHarbour = harbours.filter(hasStars).map((harbour) => {
      const [guessed, ...tries] = SAILORS.map((sailor) => starsIn(harbour, sailor, count, SEED));
      const [means, share] = [
        tries.map(mean),
        (stars: number[], least: number): string =>
          `${Math.round(100 * mean(stars.map((each) => Number(each >= least))))}%`,
      ];
      report(
        `  ${harbour.id}`,
        mean(means),
        `stars (${format(means)}). Top gets 3: ${share(tries[2], 3)}. Guesser gets 2: ${share(guessed, 2)}`,
      );
      return means;
    });
    const means = byHarbour[0].map((_, at) => mean(byHarbour.map((each) => each[at])));
    report(id, mean(means), `stars a harbour (${format(means)})`);
  }
}
