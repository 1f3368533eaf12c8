// `npm run drills` mines the drills that every profile starts with. The result is the same every time.
import { writeFileSync } from 'node:fs';
import { rankSteps } from '../../engine/coach/advice.ts';
import { drillKeyOf } from '../../engine/coach/drills.ts';
import { gradeChoice, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import { isGood } from '../../engine/coach/grades.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Evaluator, Starter } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { GAMES } from '../../engine/games/index.ts';
import { playBotGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import { STARTER_TABLES } from '../bench/subjects.ts';

const STARTERS = 20;
const GAMES_SEARCHED = 150;
/** Clear enough that a beginner can see why, and that a better coach would agree. */
const LEAST_LOSS = 0.02;

/** A wrong answer in a game that is still open, if the coach can say what is wrong with it. */
function trapIn(coach: Evaluator, game: TableGame, pick: number): GradedChoice | undefined {
  const { prompt } = game;
  if (!isChoice(prompt)) return undefined;
  const ranked = rankSteps(coach, prompt, game.view(prompt.seat), coach.shortlist?.(prompt));
  const wrong = ranked.filter(({ chance }) => !isGood(ranked[0].chance - chance));
  if (wrong.length === 0 || Math.abs(ranked[0].chance - 0.5) > 0.35) return undefined;
  const trap = gradeChoice(coach, game, prompt, wrong[pick % wrong.length].step);
  return trap.loss >= LEAST_LOSS && trap.reason.code !== 'manyThings' ? trap : undefined;
}

/** Each habit has its turn, so every kind of choice is covered, and with both answers. */
function mine(id: GameId, tables: Omit<Starter, 'seed' | 'step'>[]): Starter[] {
  const byHabit = new Map<string, Starter[]>();
  const seen = new Set<string>();
  for (let number = 0; number < GAMES_SEARCHED; number++) {
    const table = { ...tables[number % tables.length], seed: `drill-${number}` };
    const { record } = playBotGame(id, table.bots, table.seed, table.houseRules);
    const coach = coachOf(record);
    replay(record, {
      beforeStep(_step, game) {
        const slip = coach && trapIn(coach, game, number)?.slip;
        if (!slip || seen.has(drillKeyOf(slip))) return;
        const found = byHabit.get(slip.habit) ?? [];
        if (found.at(-1)?.seed === table.seed) return;
        seen.add(drillKeyOf(slip));
        byHabit.set(slip.habit, [...found, { ...table, step: game.stepCount }]);
      },
    });
  }
  const turns = Array.from({ length: STARTERS }, (_, turn) => [...byHabit.values()].flatMap((all) => all[turn] ?? []));
  return turns.flat().slice(0, STARTERS);
}

for (const [id, pairs] of STARTER_TABLES) {
  const rules = [GAMES[id].quick, GAMES[id].quick, undefined];
  const starters = mine(
    id,
    rules.flatMap((houseRules) => pairs.map((bots) => ({ bots, houseRules }))),
  );
  writeFileSync(`engine/games/${id}/expert/starters.json`, `${JSON.stringify(starters)}\n`);
}
