import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import type { ShownLines } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import type { DrillSet } from '../database/drills.ts';
import type { Sliced } from '../database/slices.ts';
import { loadingPosition } from './drill-session.ts';
import { showingAnswer } from './question.ts';

type Drill = DrillSet & { drillKey: string };

const idOf = ({ profileId, game, drillKey }: Drill): string => `${profileId} ${game} ${drillKey}`;

/** Lines give a drill's answer away, so they are shown only for the drill that has just been answered. */
export class DrillLines {
  #answered?: { id: string; step: Step };

  noteAnswer(drill: Drill, step: Step): void {
    this.#answered = { id: idOf(drill), step };
  }

  forget(): void {
    this.#answered = undefined;
  }

  *showing(db: Database, drill: Drill): Sliced<ShownLines> {
    const answered = this.#answered;
    if (answered?.id !== idOf(drill)) throw new Refusal('badCall');
    const { drillKey, ...drillSet } = drill;
    const record = yield* loadingPosition(db, drillSet, drillKey);
    if (!record) throw new Refusal('noDrill');
    return yield* showingAnswer(record, answered.step);
  }
}
