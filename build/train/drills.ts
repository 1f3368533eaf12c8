// `npm run drills [-- GAME]` finds the look-alikes that come with the app. The result is the same every time.
import { writeFileSync } from 'node:fs';
import { drillKeyOf } from '../../engine/coach/drills.ts';
import { isFairDrill } from '../../engine/coach/fair-drills.ts';
import { adviceAt, gradeChoice, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { BuiltInDrill } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { variantOf } from '../../engine/core/variants.ts';
import { GAMES } from '../../engine/games/index.ts';
import { playBotGame } from '../../engine/records/arena.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { coachOf, builtInRecord } from '../../engine/records/review.ts';
import { DRILL_SOURCES, type DrillSource } from '../bench/subjects.ts';

const OF_EACH_HABIT = 7;
const GAMES_SEARCHED = 200;

/** Grades the first answer that makes a fair drill at the game's open choice, trying a careless player's first. */
function trapIn(record: GameRecord, game: TableGame, { lure }: DrillSource): GradedChoice | undefined {
  const [{ prompt }, coach] = [game, coachOf(record)];
  if (!coach || !isChoice(prompt)) return undefined;
  const advice = adviceAt(coach, game, prompt);
  const tempting = lure?.(prompt) ?? advice.rivalOf()?.step;
  const steps = [...(tempting ? [tempting] : []), ...advice.shortlist().map(({ step }) => step)];
  const step = steps.find((each) => isFairDrill(advice, advice.weigh(each)));
  return step && gradeChoice(advice, game, step);
}

/** Finds positions, by habit, in which the careless answer makes a fair drill. */
function mine(id: GameId, source: DrillSource, taken: readonly BuiltInDrill[]): BuiltInDrill[] {
  const offeredFirst = variantOf(GAMES[id])?.rules;
  const rules = [offeredFirst, offeredFirst, undefined];
  const tables = rules.flatMap((houseRules) => source.pairs.map((bots) => ({ bots, houseRules })));
  const byHabit = new Map<string, BuiltInDrill[]>();
  const seen = new Set<string>();
  for (let number = 0; number < GAMES_SEARCHED; number++) {
    const table = { ...tables[number % tables.length], seed: `drill-${number}` };
    const { record } = playBotGame(id, table.bots, table.seed, table.houseRules);
    replay(record, {
      beforeStep(_step, game) {
        const trap = trapIn(record, game, source);
        if (!trap?.slip) return;
        const { slip, step } = trap;
        const found = byHabit.get(slip.habit) ?? [];
        const isTaken = taken.some((drill) => drill.seed === table.seed && drill.step === step);
        if (isTaken || seen.has(drillKeyOf(slip)) || found.at(-1)?.seed === table.seed) return;
        // Some habits have few kinds of position, so in the second half of the search a kind may be used again.
        if (number < GAMES_SEARCHED / 2) seen.add(drillKeyOf(slip));
        byHabit.set(slip.habit, [...found, { ...table, step, habit: slip.habit }]);
      },
    });
    if (number === GAMES_SEARCHED / 2) seen.clear();
  }
  return [...byHabit.values()].flat();
}

for (const [id, source] of DRILL_SOURCES) {
  if (process.argv.length > 2 && !process.argv.includes(id)) continue;
  const { drills, opposites = [] } = GAMES[id].play ?? {};
  // Drills that have been released are kept, because players' profiles hold practice schedules for them.
  const [lookAlikes, retired] = [[] as BuiltInDrill[], [...(drills?.retired ?? [])]];
  for (const drill of drills?.lookAlikes ?? []) {
    const record = builtInRecord(id, drill);
    const habit = trapIn(record, replay(record), source)?.slip?.habit;
    (habit ? lookAlikes : retired).push({ ...drill, habit: habit ?? drill.habit });
  }
  for (const drill of mine(id, source, [...lookAlikes, ...retired]))
    if (
      opposites.flat().some((each) => each === drill.habit) &&
      lookAlikes.filter(({ habit }) => habit === drill.habit).length < OF_EACH_HABIT
    )
      lookAlikes.push(drill);
  writeFileSync(`engine/games/${id}/expert/drills.json`, `${JSON.stringify({ lookAlikes, retired })}\n`);
}
