// `npm run drills [-- GAME]` finds the drills that come with the app. The result is the same every time.
import { writeFileSync } from 'node:fs';
import { drillKeyOf } from '../../engine/coach/drills.ts';
import { adviceAt, gradeChoice, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Starter } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { variantOf } from '../../engine/core/variants.ts';
import { GAMES } from '../../engine/games/index.ts';
import { playBotGame } from '../../engine/records/arena.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { coachOf, starterRecord } from '../../engine/records/review.ts';
import { STARTER_TABLES, type DrillSource } from '../bench/subjects.ts';

const STARTERS = 20;
const OF_EACH_HABIT = 7;
const GAMES_SEARCHED = 600;
/** A wrong answer must lose this much chance, so that a beginner can see why and a better coach would agree. */
const LEAST_LOSS = 0.015;

/** Grades the answer that a careless player would give at the game's open choice. */
function trapIn(record: GameRecord, game: TableGame, { lure }: DrillSource): GradedChoice | undefined {
  const [{ prompt }, coach] = [game, coachOf(record)];
  if (!coach || !isChoice(prompt)) return undefined;
  const advice = adviceAt(coach, game, prompt);
  const step = lure?.(prompt) ?? advice.rivalOf()?.step;
  return step && gradeChoice(advice, game, step);
}

/** Finds positions, by habit, in which the game is still open and the coach can explain why the habit is wrong. */
function mine(id: GameId, source: DrillSource, taken: readonly Starter[]): Starter[][] {
  const offeredFirst = variantOf(GAMES[id])?.rules;
  const rules = [offeredFirst, offeredFirst, undefined];
  const tables = rules.flatMap((houseRules) => source.pairs.map((bots) => ({ bots, houseRules })));
  const byHabit = new Map<string, Starter[]>();
  const seen = new Set<string>();
  for (let number = 0; number < GAMES_SEARCHED; number++) {
    const table = { ...tables[number % tables.length], seed: `drill-${number}` };
    const { record } = playBotGame(id, table.bots, table.seed, table.houseRules);
    replay(record, {
      beforeStep(_step, game) {
        const trap = trapIn(record, game, source);
        if (!trap?.slip || trap.loss < LEAST_LOSS || Math.abs(trap.best.chance - 0.5) > 0.35) return;
        const { slip, step, reason } = trap;
        const found = byHabit.get(slip.habit) ?? [];
        const isTaken = taken.some((starter) => starter.seed === table.seed && starter.step === step);
        if (reason.code === 'manyThings' || isTaken || seen.has(drillKeyOf(slip)) || found.at(-1)?.seed === table.seed)
          return;
        // Some habits have few kinds of position, so in the second half of the search a kind may be used again.
        if (number < GAMES_SEARCHED / 2) seen.add(drillKeyOf(slip));
        byHabit.set(slip.habit, [...found, { ...table, step, habit: slip.habit }]);
      },
    });
    if (number === GAMES_SEARCHED / 2) seen.clear();
  }
  return [...byHabit.values()];
}

/** Picks from each habit in turn, to cover them all. No game is used twice, since its log would reveal answers. */
function inTurn(byHabit: Starter[][]): Starter[] {
  const picked: Starter[] = [];
  for (let turn = 0; turn < STARTERS; turn++)
    for (const all of byHabit)
      picked.push(...all.filter(({ seed }) => picked.every((other) => other.seed !== seed)).slice(0, 1));
  return picked;
}

for (const [id, source] of STARTER_TABLES) {
  if (process.argv.length > 2 && !process.argv.includes(id)) continue;
  const { drills, opposites = [] } = GAMES[id].play ?? {};
  // Starter drills that have been released are kept, because players' profiles hold practice schedules for them.
  const released = (drills?.starters ?? []).map((starter) => {
    const record = starterRecord(id, starter);
    return { ...starter, habit: trapIn(record, replay(record), source)?.slip?.habit };
  });
  const byHabit = mine(id, source, released);
  const starters = [...released, ...inTurn(byHabit)].slice(0, STARTERS);
  const lookAlikes = byHabit
    .filter(([{ habit }]) => opposites.flat().some((each) => each === habit))
    .flatMap((all) => all.filter((drill) => !starters.includes(drill)).slice(0, OF_EACH_HABIT));
  writeFileSync(`engine/games/${id}/expert/drills.json`, `${JSON.stringify({ starters, lookAlikes })}\n`);
}
