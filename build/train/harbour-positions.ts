// This file says which positions suit a lesson or a finish, and searches seeded games for them.
import type { Advice, WeighedStep } from '../../engine/coach/advice.ts';
import { acceptanceOf, isFairDrill } from '../../engine/coach/fair-drills.ts';
import { adviceAt } from '../../engine/coach/graded-choice.ts';
import type { Evaluator, Reason } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, type Choice } from '../../engine/core/prompt.ts';
import { SeededRandom, shuffled } from '../../engine/core/random.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import type { Finish, Harbour, Lesson } from '../../engine/voyage/harbour.ts';
import { sourceGame, type Place } from '../../engine/voyage/positions.ts';

const POSITIONS = 30;
const MOST_GAMES = 20_000;
/** At most this share of a position's options may be right, so that guessing does not pass. */
const MOST_RIGHT = 1 / 3;
/** A finish starts with the player's chance in this range, at a choice that can lose at least `stake` of it. */
const OPEN = { least: 0.42, most: 0.6, stake: 0.03 };
/** In a forced win, a player who guesses every move wins at most this often. */
const MOST_BY_GUESSING = 0.1;
const SURE = 1 - 1e-9;

/** Returns the index of the first of the `wanted` cases of a lesson that a position turns on, or -1. */
export function caseOf(
  { cases, gap, isStrict }: Lesson,
  advice: Advice,
  wanted = (index: number) => index >= 0,
): number {
  const { evaluator, choice, view, best, ranked } = advice;
  const right = ranked.filter((option) => acceptanceOf(advice, option) !== 'wrong');
  const tempting = advice.rivalOf();
  if (!tempting || right.length > MOST_RIGHT * ranked.length || advice.lossOf(tempting) < gap) return -1;
  const { habit } = evaluator.classify(choice, view, best.step, tempting.step);
  const appeal = ({ step }: WeighedStep): number => evaluator.appeal?.(view, step) ?? 0;
  const rivals = isStrict ? ranked.filter((each) => each !== best && appeal(each) >= appeal(tempting)) : [tempting];
  // The reason must come first, since a later sentence is only a detail.
  const isAmong = (reasons: string[], { code, also }: Reason): boolean => reasons.includes(code) && !(isStrict && also);
  return cases.findIndex(
    ([wantedHabit, ...reasons], index) =>
      wanted(index) &&
      habit === wantedHabit &&
      rivals.every((rival) => isAmong(reasons, advice.reason(rival))) &&
      isFairDrill(advice, tempting),
  );
}

/** Returns the chance that a seat wins by guessing each move, when the other defends as the coach advises. */
function chanceByGuessing(coach: Evaluator, game: TableGame, seat: number): number {
  const { prompt } = game;
  if (!isChoice(prompt)) return Number(isOver(prompt) && prompt.winner === seat);
  const { ranked, best } = adviceAt(coach, game, prompt);
  const chances = (prompt.seat === seat ? ranked : [best]).map(({ step }) => {
    const next = game.clone();
    next.apply(step);
    return chanceByGuessing(coach, next, seat);
  });
  return chances.reduce((sum, chance) => sum + chance) / chances.length;
}

export function startsFinish({ isForced }: Finish, advice: Advice, game: TableGame): boolean {
  const { evaluator, choice, view, best, ranked } = advice;
  if (evaluator.isObvious?.(choice, view, best.step)) return false;
  if (!isForced) {
    const stake = advice.lossOf(ranked[ranked.length - 1]);
    return best.chance >= OPEN.least && best.chance <= OPEN.most && stake >= OPEN.stake;
  }
  return (
    ranked.filter(({ chance }) => chance > SURE).length === 1 &&
    Boolean(evaluator.isExact?.(view, best.step, true)) &&
    chanceByGuessing(evaluator, game, game.mover) <= MOST_BY_GUESSING
  );
}

/** No game gives two positions, since the log of one would give away the answer to the other. */
export function findPlaces(harbour: Harbour & (Lesson | Finish)): Place[] {
  const places: Place[] = [];
  const room = harbour.kind === 'lesson' ? harbour.cases.map(() => POSITIONS / harbour.cases.length) : [POSITIONS];
  function fit(coach: Evaluator, game: TableGame, choice: Choice): number {
    if (harbour.startsAt?.(game.view()) === false) return -1;
    if (harbour.kind === 'lesson') return caseOf(harbour, adviceAt(coach, game, choice), (index) => room[index] > 0);
    return startsFinish(harbour, adviceAt(coach, game, choice), game) ? 0 : -1;
  }

  for (let number = 0; places.length < POSITIONS; number++) {
    if (number > MOST_GAMES) throw new Error(`Only ${places.length} positions were found for ${harbour.id}.`);
    const record = sourceGame(harbour, number);
    const coach = coachOf(record);
    replay(record, {
      beforeStep(_step, game) {
        const { prompt } = game;
        const index = coach && isChoice(prompt) && places.at(-1)?.[0] !== number ? fit(coach, game, prompt) : -1;
        if (index < 0) return;
        room[index]--;
        places.push([number, game.stepCount]);
      },
    });
  }
  // The rarest case is found last, and must not fill the last tries.
  return shuffled(places, new SeededRandom(harbour.id).draws('setup'));
}
