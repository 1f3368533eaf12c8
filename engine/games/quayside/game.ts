import type { OverEvent } from '../../core/events.ts';
import { TableGame, type WaitMessage } from '../../core/game.ts';
import type { SeededRandom } from '../../core/random.ts';
import { FACES, type Roll } from '../../core/step.ts';
import { pathFrom } from '../board/ring.ts';
import {
  after,
  DICE,
  diceLeft,
  has,
  lastRoundFor,
  leaderOf,
  openingPosition,
  RING_SIZE,
  scoresOf,
  SIDE,
  streetThrough,
  type Position,
} from './position.ts';
import { ask, tell } from './text.ts';
import {
  QUAYSIDE_NOTATION,
  type DiePrompt,
  type QuaysideEvent,
  type QuaysidePreview,
  type QuaysideRules,
  type QuaysideTypes,
  type QuaysideView,
  type TakeDie,
} from './types.ts';
import { describeBoard, describeMove, facesOf } from './view.ts';

export class QuaysideGame extends TableGame<QuaysideTypes> {
  readonly notation = QUAYSIDE_NOTATION;
  readonly names: readonly string[];
  /** `position.mover` changes as a move is made, but the game's `mover` only once the taken die is thrown again. */
  position: Position;
  dice: (number | null)[] = Array<null>(DICE).fill(null);
  #opensTurn = true;

  constructor(names: readonly string[], { buyOuts }: QuaysideRules) {
    super();
    this.names = names;
    this.position = openingPosition(names.length, buyOuts);
  }

  scores(): number[] {
    return scoresOf(this.position);
  }

  view(): QuaysideView {
    const { position, dice, names } = this;
    return {
      game: 'quayside',
      ...this.commonView(),
      columns: SIDE + 1,
      rows: SIDE + 1,
      ...describeBoard(position),
      dice: [...dice],
      lastRound: lastRoundFor(names.length),
      roundsLeft: Math.ceil(position.turnsLeft / names.length),
      buyOuts: position.buyOuts,
    };
  }

  override preview(): QuaysidePreview {
    const { prompt } = this;
    return (prompt.kind === 'take' ? prompt.moves : []).map((move) => {
      const next = after(this.position, move);
      const left = next.turnsLeft > 0 ? new Set(diceLeft(facesOf(this), move.face)) : [];
      return { move, leaves: [...left].sort().map((each) => describeMove(next, next.mover, each)) };
    });
  }

  override forcedStep(random: SeededRandom): Roll {
    return { kind: 'roll', face: random.die(this.diceThrown) };
  }

  tell(event: QuaysideEvent | OverEvent): string[] {
    return tell(event, this);
  }

  override ask(choice: DiePrompt): string {
    return ask(choice, this);
  }

  protected pending(): QuaysideTypes['wait'] {
    const seat = this.mover;
    if (this.dice.includes(null)) return { kind: 'roll', seat, opensTurn: false };
    const moves = [...new Set(facesOf(this))].sort().map((face) => describeMove(this.position, seat, face));
    return { kind: 'take', question: 'take', seat, opensTurn: this.#opensTurn, moves };
  }

  protected fits(step: TakeDie | Roll): boolean {
    const [kind, faces] = this.dice.includes(null) ? ['roll', FACES] : ['take', facesOf(this)];
    return step.kind === kind && faces.includes(step.face);
  }

  protected describeWait(): WaitMessage {
    return this.dice.includes(null)
      ? { waiting: 'waiting.throw' }
      : { waiting: 'waiting.take', dice: this.dice.join(' ') };
  }

  protected begin(): void {
    this.turn = 1;
  }

  protected take({ kind, face }: TakeDie | Roll): void {
    if (kind === 'roll') this.#putBack(face);
    else this.#move(face);
  }

  protected copyTable(): QuaysideGame {
    const copy = new QuaysideGame(this.names, this.position);
    copy.position = this.position;
    copy.dice = [...this.dice];
    copy.#opensTurn = this.#opensTurn;
    return copy;
  }

  #move(face: number): void {
    const { position, mover: seat } = this;
    const move = describeMove(position, seat, face);
    const next = after(position, move);
    const slot = this.dice.indexOf(face);
    this.dice[slot] = null;
    this.#opensTurn = false;
    // The token is moved first, so that the view at the `moved` event does not yet show the square's effect.
    this.position = { ...position, squares: next.squares };
    this.emit({ type: 'moved', seat, slot, face, path: pathFrom(position.squares[seat], face, RING_SIZE) });

    this.position = next;
    const isNew = move.gain > 0;
    const joins = isNew && [-1, 1].every((side) => has(position.plots[seat], move.square + side));
    const broken = isNew && move.owner !== null ? streetThrough(position.plots[move.owner], move.square) : 0;
    const fillsSide = isNew && move.street === SIDE - 1;
    this.emit({ type: 'landed', ...move, joins, broken, fillsSide, buyOuts: position.buyOuts });
    if (next.turnsLeft > 0) return;
    const [winner, scores] = [leaderOf(next), this.scores()];
    this.finish(winner, scores.lastIndexOf(scores[winner]) === winner ? 'highestScore' : 'earlierOfEquals');
  }

  #putBack(face: number): void {
    const slot = this.dice.indexOf(null);
    const isOpening = this.diceThrown <= DICE;
    this.dice[slot] = face;
    this.emit({ type: 'thrown', seat: this.mover, slot, face, isOpening });
    if (isOpening ? this.diceThrown < DICE : this.position.mover === this.mover) return;

    if (!isOpening) {
      this.turn++;
      this.mover = this.position.mover;
      if (this.mover === 0) this.round++;
    }
    this.#opensTurn = true;
    this.emit({ type: 'turn', seat: this.mover, opensLastRound: this.position.turnsLeft === this.names.length });
  }
}
