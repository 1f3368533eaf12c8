// Each figure that a reason quotes, beside what a simulation of the same position gives.
import { rankSteps } from '../../engine/coach/advice.ts';
import { isCloseCall } from '../../engine/coach/grades.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import type { Step } from '../../engine/core/step.ts';
import { arenaGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import { forCoachedTables, SEED } from './coach.ts';
import { compare } from './measure.ts';
import type { Table } from './subjects.ts';

const GAMES_PLAYED = 400;

export interface Trial {
  code: string;
  /** A copy, at the choice. */
  game: TableGame;
  better: Step;
  worse: Step;
  /** How the expert's game against itself went on from there. */
  rest: string[];
  /** Dice that the real game never used. */
  chance: SeededRandom;
}

/** One sample of each figure that is a forecast. Prices and balances need no simulating. */
export type Simulate = (trial: Trial) => Partial<Record<string, number>>;

function checkReasons({ game: id, houseRules, simulate }: Table): void {
  if (!simulate) return;
  const sums = new Map<string, { count: number; said: number; found: number }>();
  for (let index = 0; index < GAMES_PLAYED; index++) {
    const { record } = arenaGame(id, ['expert', 'expert'], SEED, index, houseRules);
    const coach = coachOf(record);
    replay(record, {
      beforeStep(_step, game) {
        const { prompt, stepCount } = game;
        if (!coach || !isChoice(prompt)) return;
        const view = game.view(prompt.seat);
        const [best, ...others] = rankSteps(coach, prompt, view);
        const worse = others.find(({ chance }) => !isCloseCall(best.chance - chance));
        const why = worse && coach.explain(prompt, view, best.step, worse.step);
        if (!why) return;
        const chance = new SeededRandom(`trial ${index} ${stepCount}`);
        const trial = {
          code: why.code,
          game: game.clone(),
          better: best.step,
          worse: worse.step,
          rest: record.steps.slice(stepCount),
          chance,
        };
        for (const [figure, found = 0] of Object.entries(simulate(trial))) {
          const { count, said, found: before } = sums.get(`${why.code}: ${figure}`) ?? { count: 0, said: 0, found: 0 };
          const quoted = Number(why.money[figure] ?? why.params[figure]);
          sums.set(`${why.code}: ${figure}`, { count: count + 1, said: said + quoted, found: before + found });
        }
      },
    });
  }
  for (const [name, { count, said, found }] of [...sums].sort())
    compare(`${name}, in ${count} reasons`, said / count, found / count, 'said', '0.8 to 1.2');
}

export const benchReasons = (): void => forCoachedTables(checkReasons);
