import type { GameEvent } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { opensTurn } from '../../engine/core/prompt.ts';
import { applySteps } from '../../engine/core/turns.ts';
import type { Frame, Viewer } from '../../engine/core/view.ts';
import type { PlaybackOpening, Scene, TimelinePoint } from '../contract/index.ts';
import { replayStored, type StoredGame } from '../database/load-game.ts';

const STEPS_PER_CHECKPOINT = 200;
/** More than a chart has pixels for. */
const MOST_POINTS = 1500;
const STEPS_IN_LOG = 40;

/** Whatever a seat still had when it left the others to play on is out of the game, and is not charted. */
function standingsOf(game: TableGame): (number | null)[] {
  // The one whose leaving ended the game keeps its last figure.
  const gone = game.out.slice(0, game.scores().length - 2);
  return (game.worth?.() ?? game.scores()).map((figure, seat) => (figure !== 0 && gone.includes(seat) ? null : figure));
}

/** A saved game that can be shown at any step. Checkpoints make that as quick at the end as at the start. */
export class Playback {
  readonly id: number;
  readonly #stored: StoredGame;
  /** Hands stay hidden for as long as the game, or a copy of it, could go on. */
  readonly #viewer: Viewer;
  readonly #checkpoints: TableGame[] = [];
  readonly #timeline: TimelinePoint[] = [];

  constructor(stored: StoredGame) {
    this.id = stored.id;
    this.#stored = stored;
    this.#viewer = stored.status === 'finished' ? 'all' : 'onlooker';
    const turnsPerPoint = Math.ceil(stored.record.steps.length / MOST_POINTS / 2) || 1;
    const visit = (game: TableGame, last = false): void => {
      const { stepCount: step, turn, round } = game;
      if (step % STEPS_PER_CHECKPOINT === 0) this.#checkpoints[step / STEPS_PER_CHECKPOINT] = game.clone();
      const previous = this.#timeline.at(-1)?.turn ?? -Infinity;
      if (last || (opensTurn(game.prompt) && turn >= previous + turnsPerPoint)) {
        this.#timeline.push({ step, turn: Math.max(turn, previous + 1), round, scores: standingsOf(game) });
      }
    };
    visit(replayStored(stored, { beforeStep: (_step, game) => visit(game) }), true);
  }

  opening(): PlaybackOpening {
    const { seats, record } = this.#stored;
    return { game: record.game, seats, stepCount: record.steps.length, timeline: this.#timeline };
  }

  /** The table after so many steps, with what led up to it. */
  sceneAt(step: number): Scene {
    const past: GameEvent[] = [];
    const game = this.#gameAt(Math.max(0, step - STEPS_IN_LOG));
    applySteps(game, this.#stored.record.steps.slice(game.stepCount, step), {
      event: (event) => past.push(game.seenBy(event, this.#viewer)),
    });
    return { view: game.view(this.#viewer), past };
  }

  /** What the next step shows. */
  framesAfter(step: number): Frame[] {
    const frames: Frame[] = [];
    applySteps(this.#gameAt(step), this.#stored.record.steps.slice(step, step + 1), {
      event: (event, game) => frames.push(game.frame(event, this.#viewer)),
    });
    return frames;
  }

  #gameAt(step: number): TableGame {
    const checkpoint = Math.min(Math.floor(step / STEPS_PER_CHECKPOINT), this.#checkpoints.length - 1);
    const game = this.#checkpoints[checkpoint].clone();
    applySteps(game, this.#stored.record.steps.slice(game.stepCount, step));
    return game;
  }
}
