import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { Harbour, Lesson } from '../../engine/voyage/harbour.ts';
import { indexesInTry, positionOf } from '../../engine/voyage/positions.ts';
import { RIGHT_FOR_STARS, starsForLesson } from '../../engine/voyage/stars.ts';
import type { HarbourCard, LessonAnswer, ShownLines, TableOpening } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import type { Sliced } from '../database/slices.ts';
import { countTry, loadProgress, saveVisit } from '../database/voyages.ts';
import type { Names } from './challenge.ts';
import { judgeAnswer, openingQuestion, showingAnswer } from './question.ts';
import { cardOf, harbourOf, nextHarbour } from './voyage.ts';

/** A try at a lesson lives only in memory. It is counted as it starts, so that leaving it gives other positions. */
export class LessonTry {
  readonly card: HarbourCard;
  readonly #db: Database;
  readonly #profileId: number;
  readonly #harbour: Harbour & Lesson;
  readonly #positions: GameRecord[];
  readonly #answers: { step: Step; isRight: boolean }[] = [];

  constructor(db: Database, profileId: number, id: string) {
    const harbour = harbourOf(id);
    if (harbour.kind !== 'lesson') throw new Refusal('badCall');
    [this.#db, this.#profileId, this.#harbour] = [db, profileId, harbour];
    this.#positions = indexesInTry(countTry(db, profileId, id)).map((index) => positionOf(harbour, index));
    this.card = cardOf(harbour, loadProgress(db, profileId));
  }

  get length(): number {
    return this.#positions.length;
  }

  /** Only the first unanswered position can be opened or answered, so each gets one answer. */
  #asked(place: number): GameRecord {
    if (!this.#db.sqlite.open) throw new Refusal('dataClosed');
    if (place !== this.#answers.length || place >= this.length) throw new Refusal('badCall');
    return this.#positions[place];
  }

  opening(place: number, names: Names): Sliced<TableOpening> {
    return openingQuestion(this.#db, this.#asked(place), this.#profileId, names);
  }

  *answering(place: number, step: Step): Sliced<LessonAnswer> {
    const judged = yield* judgeAnswer(this.#asked(place), step);
    this.#asked(place);
    this.#answers.push({ step, isRight: judged.isRight });
    if (this.#answers.length < this.length) return judged;

    const [db, profileId] = [this.#db, this.#profileId];
    const stars = starsForLesson(this.#answers.filter(({ isRight }) => isRight).length);
    saveVisit(db, profileId, this.#harbour.id, stars);
    const harbour = cardOf(this.#harbour, loadProgress(db, profileId));
    const met = RIGHT_FOR_STARS.map((_, star) => star < stars);
    return { ...judged, result: { harbour, met, next: nextHarbour(db, profileId) } };
  }

  /** Lines give the answer away, so only an answered position has them. */
  showingLines(place: number): Sliced<ShownLines> {
    const answer = this.#answers.at(place);
    if (!answer) throw new Refusal('badCall');
    return showingAnswer(this.#positions[place], answer.step);
  }
}
