import type { StaticLandGame } from '../static/game.ts';
import { OVER, THROWING, TWO_DICE_ASKED } from '../static/phase.ts';
import type { Policy } from '../static/simulate.ts';
import { isNearTheEnd, knownChance } from './endgame.ts';
import { ONE_DIE, TWO_DICE_ODDS, type Estimator } from './features.ts';

/** A Lookahead plays out the rest of a turn in every way, and estimates the chance to win after each. */
export class Lookahead {
  readonly #game: StaticLandGame;
  readonly #estimate: Estimator;
  /** The depth is how many further turns may be played out when the game is near its end. */
  #depth: number;
  /** A seat that has a policy here is assumed to follow it, and not to choose its best answer. */
  habits: (Policy | undefined)[] = [];

  constructor(game: StaticLandGame, estimate: Estimator, depth = 2) {
    this.#depth = depth;
    this.#game = game;
    this.#estimate = estimate;
  }

  /** Returns the mover's chance to win after this answer to the open question, and leaves the game as it was. */
  afterAnswer(yes: boolean): number {
    return this.#tryOut(() => this.#game.answer(yes));
  }

  judge(): number {
    const game = this.#game;
    const known = knownChance(game);
    if (known !== undefined) return known;
    if (this.#depth === 0 || !isNearTheEnd(game)) return this.#estimate(game);
    this.#depth--;
    const chance = this.afterBestAnswer();
    this.#depth++;
    return chance;
  }

  afterBestAnswer(): number {
    const habit = this.habits[this.#game.mover];
    if (habit) return this.afterAnswer(habit(this.#game));
    const no = this.afterAnswer(false);
    return this.#game.canPay() ? Math.max(no, this.afterAnswer(true)) : no;
  }

  #chanceOf(seat: number): number {
    const game = this.#game;
    if (game.phase === OVER) return game.winner === null ? 0.5 : Number(game.winner === seat);
    if (game.phase === THROWING) return this.#afterThrow();
    if (game.phase !== TWO_DICE_ASKED) return this.afterBestAnswer();
    return game.mover === seat ? this.judge() : 1 - this.judge();
  }

  #afterThrow(): number {
    const game = this.#game;
    const odds = game.diceLeft === 1 ? ONE_DIE : TWO_DICE_ODDS;
    let chance = 0;
    for (let points = 1; points < odds.length; points++) {
      if (odds[points] === 0) continue;
      // Only the total of a throw matters, so the search throws the total as if it were one die.
      game.diceLeft = 1;
      game.points = 0;
      // The odds are summed as whole thirty-sixths, so that throws which all win add up to exactly 1.
      chance += Math.round(36 * odds[points]) * this.#tryOut(() => game.throwDice(points));
    }
    return chance / 36;
  }

  /** Finds the mover's chance after a step, and undoes it. Only the turn, players and mover's square can change. */
  #tryOut(step: () => void): number {
    const game = this.#game;
    const { mover, round, phase, players } = game;
    const { money, position, numRoundsInJail } = players[mover];
    const { money: otherMoney, position: otherPosition, numRoundsInJail: otherRounds } = players[1 - mover];
    const land = game.lands[position];
    const owner = land?.owner ?? null;
    const level = land?.level ?? 0;

    step();
    const chance = this.#chanceOf(mover);

    game.mover = mover;
    game.round = round;
    game.phase = phase;
    players[mover].standAt(money, position, numRoundsInJail);
    players[1 - mover].standAt(otherMoney, otherPosition, otherRounds);
    if (land) {
      land.owner = owner;
      land.level = level;
    }
    return chance;
  }
}
