import { optionsAt, optionsOfGivingUp, type Options } from '../../engine/coach/options.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, opensTurn } from '../../engine/core/prompt.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { isQuit, parseStep, type Step } from '../../engine/core/step.ts';
import { applySteps } from '../../engine/core/turns.ts';
import type { Frame, Viewer } from '../../engine/core/view.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import type { PlaybackOpening, Scene, Seat, ShownLines, TableOpening, TimelinePoint } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { gameSummary } from '../database/history.ts';
import { readingGame, replayingStored, type StoredGame } from '../database/load-game.ts';
import { replaying, type Sliced } from '../database/slices.ts';
import { readAnswer } from './answer.ts';
import { Exploration } from './exploration.ts';
import { showingLines } from './lines.ts';
import { PAST_EVENTS_SHOWN } from './live-game.ts';
import { unsavedState } from './position.ts';

const STEPS_PER_CHECKPOINT = 200;
/** The timeline is thinned to about this many points, which is more than a chart has pixels for. */
const MOST_POINTS = 1500;
const STEPS_IN_LOG = 40;
/** No more throws than this follow a choice within its turn. */
const MOST_THROWS = 2;

/** A seat that left while others played on gets null on the chart, unless its score is zero. */
function standingsOf(game: TableGame): (number | null)[] {
  // The seat whose leaving ended the game is not counted as gone, so its last score stays on the chart.
  const gone = game.out.slice(0, game.scores().length - 2);
  return (game.worth?.() ?? game.scores()).map((figure, seat) => (figure !== 0 && gone.includes(seat) ? null : figure));
}

export const isReviewable = (db: Database, id: number): boolean => gameSummary(db, id).countsFor.review === 'now';

/** Sets up a table, which is no saved game, at the choice where a record ends, as the seat on turn sees it. */
export function* openingPosition(record: GameRecord, seats: Seat[]): Sliced<TableOpening> {
  const past: GameEvent[] = [];
  const game = yield* replaying(record, { event: (event) => past.push(event) });
  return {
    state: unsavedState(game),
    frames: [],
    unseen: past.slice(-PAST_EVENTS_SHOWN).map((event) => game.seenBy(event, game.mover)),
    seats,
    houseRules: record.houseRules ?? {},
  };
}

/** A Playback keeps copies of a saved game along the way, so it shows a late step as quickly as an early one. */
export class Playback {
  readonly id: number;
  readonly #stored: StoredGame;
  readonly #isReviewable: boolean;
  readonly #viewer: Viewer;
  readonly #checkpoints: TableGame[] = [];
  readonly #timeline: TimelinePoint[] = [];

  static *loading(db: Database, id: number): Sliced<Playback> {
    const playback = new Playback(yield* readingGame(db, id), isReviewable(db, id));
    yield* playback.#charting();
    return playback;
  }

  private constructor(stored: StoredGame, reviewable: boolean) {
    this.id = stored.id;
    this.#stored = stored;
    this.#isReviewable = reviewable;
    this.#viewer = reviewable ? 'all' : 'onlooker';
  }

  *#charting(): Sliced<void> {
    const stored = this.#stored;
    const turnsPerPoint = Math.ceil(stored.record.steps.length / MOST_POINTS / 2) || 1;
    const visit = (game: TableGame, last = false): void => {
      const { stepCount: step, turn, round } = game;
      if (step % STEPS_PER_CHECKPOINT === 0) this.#checkpoints[step / STEPS_PER_CHECKPOINT] = game.clone();
      const previous = this.#timeline.at(-1)?.turn ?? -Infinity;
      if (last || (opensTurn(game.prompt) && turn >= previous + turnsPerPoint)) {
        this.#timeline.push({ step, turn: Math.max(turn, previous + 1), round, scores: standingsOf(game) });
      }
    };
    visit(yield* replayingStored(stored, { beforeStep: (_step, game) => visit(game) }), true);
  }

  opening(): PlaybackOpening {
    const { seats, record } = this.#stored;
    return { game: record.game, seats, stepCount: record.steps.length, timeline: this.#timeline };
  }

  /** Gives the table after `step` steps, with the latest events before it for the log. */
  sceneAt(step: number): Scene {
    const past: GameEvent[] = [];
    const game = this.#gameAt(Math.max(0, step - STEPS_IN_LOG));
    applySteps(game, this.#stored.record.steps.slice(game.stepCount, step), {
      event: (event) => past.push(game.seenBy(event, this.#viewer)),
    });
    return { view: game.view(this.#viewer), prompt: game.prompt, preview: game.preview?.(this.#viewer), past };
  }

  /** Gives the frames that animate the step which follows the first `step` steps. */
  framesAfter(step: number): Frame[] {
    const frames: Frame[] = [];
    applySteps(this.#gameAt(step), this.#stored.record.steps.slice(step, step + 1), {
      event: (event, game) => frames.push(game.frame(event, this.#viewer)),
    });
    return frames;
  }

  /** Gives the coach's options at a choice, and grades the step that was played, or `tried` in its place. */
  optionsAt(step: number, tried?: Step): Options | null {
    const { record } = this.#reviewable();
    const [game, coach] = [this.#gameAt(step), coachOf(record)];
    const played = this.#playedAt(game, tried);
    if (!coach || !played) return null;
    if (isQuit(played)) return optionsOfGivingUp(coach, game, played);
    return isChoice(game.prompt) ? optionsAt(coach, game, game.prompt, played) : null;
  }

  positionAt(step: number): Sliced<TableOpening> {
    const { record, seats } = this.#reviewable();
    if (!isChoice(this.#gameAt(step).prompt)) throw new Refusal('badCall');
    return openingPosition({ ...record, steps: record.steps.slice(0, step) }, seats);
  }

  linesAt(step: number, tried?: Step): Sliced<ShownLines> {
    const game = this.#gameAt(step);
    const played = this.#playedAt(game, tried);
    const coach = this.#coachFor(game, played && isQuit(played) ? played.seat : game.mover);
    if (!played) throw new Refusal('badCall');
    return showingLines(coach, game, played, Boolean(tried));
  }

  explore(step: number, moves: Step[]): Exploration {
    const game = this.#gameAt(step);
    return new Exploration(this.#coachFor(game, game.mover), game, moves);
  }

  // Lists what came of each step from `first` up to `last`: its own events and those of the throws that follow it in
  // its turn. The list is keyed by step, and has only the choices.
  resultsOf(first: number, last: number): Record<number, GameEvent[]> {
    const results: Record<number, GameEvent[]> = {};
    const game = this.#gameAt(first);
    let open: { turn: number; events: GameEvent[] } | undefined;
    applySteps(game, this.#stored.record.steps.slice(first, last + 1 + MOST_THROWS), {
      beforeStep(_step, { prompt, stepCount, turn }) {
        if (isChoice(prompt)) open = stepCount > last ? undefined : { turn, events: (results[stepCount] = []) };
      },
      event: (event) => game.turn === open?.turn && open.events.push(game.seenBy(event, 'onlooker')),
    });
    return results;
  }

  #playedAt(game: TableGame, tried?: Step): Step | undefined {
    return tried ? readAnswer(game, tried) : parseStep(game.notation, this.#stored.record.steps[game.stepCount] ?? '');
  }

  /** Gives the coach only where the review grades this seat: not in copied steps, nor once it was played out. */
  #coachFor(game: TableGame, seat: number): Evaluator {
    const { record, copiedSteps } = this.#reviewable();
    const [coach, step] = [coachOf(record), game.stepCount];
    const isGraded = step >= copiedSteps && step < (record.playedOutFrom?.[seat] ?? Infinity);
    if (!coach || !isGraded || isOver(game.prompt)) throw new Refusal('badCall');
    return coach;
  }

  #reviewable(): StoredGame {
    if (!this.#isReviewable) throw new Refusal('stillPlaying');
    return this.#stored;
  }

  #gameAt(step: number): TableGame {
    const checkpoint = Math.min(Math.floor(step / STEPS_PER_CHECKPOINT), this.#checkpoints.length - 1);
    const game = this.#checkpoints[checkpoint].clone();
    applySteps(game, this.#stored.record.steps.slice(game.stepCount, step));
    return game;
  }
}
