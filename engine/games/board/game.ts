import { TableGame, type GameTypes } from '../../core/game.ts';
import type { SeededRandom } from '../../core/random.ts';
import { FACES, isQuit, isRoll, type Quit, type Roll, type Step } from '../../core/step.ts';
import type { View } from '../../core/view.ts';
import type { BoardView, Landing } from './types.ts';

export interface BoardTypes extends GameTypes {
  view: BoardView;
}

/** BoardGame keeps the order of turns, and who is still in, for the games played round a ring of squares. */
export abstract class BoardGame<T extends BoardTypes> extends TableGame<T> {
  abstract readonly players: readonly unknown[];
  #gaveUp: readonly number[] = [];

  /** Returns the most that the seat on turn could be forced to pay between now and the end of its next turn. */
  abstract exposure(): number;
  abstract override preview(): Landing[];
  protected abstract play(step: T['step']): void;
  protected abstract repossess(seat: number): void;
  /** Ends the mover's turn, even if the turn is not complete. */
  protected abstract endTurn(): void;

  override forcedStep(random: SeededRandom): Roll {
    return { kind: 'roll', face: random.die(this.diceThrown) };
  }

  override clone(): TableGame<T> {
    const copy = super.clone() as BoardGame<T>;
    copy.#gaveUp = this.#gaveUp;
    return copy;
  }

  protected override commonView(): Omit<View, 'game'> {
    return Object.assign(super.commonView(), { gaveUp: this.#gaveUp });
  }

  protected isIn(seat: number): boolean {
    return seat < this.players.length && !this.out.includes(seat);
  }

  protected override mayGiveUp(seat: number): boolean {
    return this.isIn(seat);
  }

  protected take(step: T['step'] | Quit): void {
    if (!isQuit(step)) return this.play(step);
    this.#gaveUp = [...this.#gaveUp, step.seat];
    if (this.putOut(step.seat, 'quit') && step.seat === this.mover) this.endTurn();
  }

  /** Puts a seat out, and returns whether the game goes on. If the game ends, the seat's squares stay on the board. */
  protected putOut(seat: number, ending: 'quit' | 'ruin'): boolean {
    this.out = [...this.out, seat];
    if (this.out.length === this.players.length - 1) {
      this.finish(this.nextSeat(), ending);
      return false;
    }
    this.repossess(seat);
    this.emit({ type: 'out', seat, gaveUp: this.#gaveUp.includes(seat) });
    return true;
  }

  protected nextSeat(): number {
    let seat = this.mover;
    do seat = (seat + 1) % this.players.length;
    while (!this.isIn(seat));
    return seat;
  }

  protected passTurn(): void {
    const next = this.nextSeat();
    if (next < this.mover) this.round++;
    this.mover = next;
  }
}

export function isDie(step: Step): boolean {
  return isRoll(step) && FACES.includes(step.face);
}

export function boardStanding({ scores, positions }: BoardView): object {
  return { money: scores, positions };
}
